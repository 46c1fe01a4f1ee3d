// The roll log, and all that is needed once in an evening.

import { get, post } from "./link.js";
import { button, card, chip, dim, field, folded, h, openSheet, order, pick, redraw, row, run, say } from "./widgets.js";

const LARGEST_FILE = 1024 * 1024;
const GAMES = { "cthulhu-dark": "Cthulhu Dark", darkness: "Darkness", both: "Both" };
const NEW_EVENINGS = { "Same characters": "same", "The same, rested": "rested", "Empty seats": "empty" };
// The players' first, so that a slip of the thumb gives nothing away.
const EDITIONS = { players: "For the players", keeper: "With every secret" };
const FORMATS = { "Web page": ["html", "html"], Markdown: ["markdown", "md"], "JSON Lines": ["jsonl", "jsonl"] };
// A Pi Zero takes its time over a long evening.
const CHRONICLE_LIMIT_MS = 120000;

let reply = [];

export function log(table) {
  return [
    card(
      "The latest first",
      table.canRedo && row(order("Redo", "redo")),
      h("ol", null, table.log.map((sentences) => h("li", null, sentences.join("\n")))),
    ),
  ];
}

export function more(table) {
  const anew = () => pick("Begin a new evening? This one is kept.", Object.keys(NEW_EVENINGS), (label) => run("evening", NEW_EVENINGS[label]));
  return [
    scenario(table),
    card("Game", row(Object.entries(GAMES).map(([game, label]) => chip(label, game === table.game, () => run("game", game))))),
    card("Any command", field("help", "", type, "Run")),
    reply.length > 0 && h("section", null, reply.map((line) => dim(line)), row(button("Hide", () => ((reply = []), redraw())))),
    card("Chronicles", row(button("Choose an evening", chooseEvening))),
    card("This evening", row(button("New evening", anew), button("Turn this page off", () => pick("Unpair every phone?", ["Yes"], () => run("page", "off"))))),
  ];
}

function scenario({ scenario: { title, briefing }, shelf }) {
  return card(
    title || "No scenario",
    briefing && folded("Briefing", briefing.split("\n").map((paragraph) => h("p", null, paragraph))),
    row(
      button("Load one", () => pick("Which scenario?", shelf, (name) => run("scenario", name))),
      button("Upload a file", () => document.getElementById("upload").click()),
    ),
  );
}

async function chooseEvening() {
  say("Reading the journal…");
  const { status, body } = await get("/api/chronicles", CHRONICLE_LIMIT_MS);
  if (status !== 200) return say(body.error ?? "This phone is no longer paired.", true);
  say("");
  const choice = ({ number, date, about }) => row(button([number, date, about].filter(Boolean).join(" · "), () => offerChronicle(number)));
  openSheet(() => [h("h2", null, "Which evening?"), [...body.evenings].reverse().map(choice)]);
}

function offerChronicle(number) {
  let edition = "players";
  let progress = "";
  const fetchAs = async ([format, suffix]) => {
    const name = `evening-${number}-${edition}.${suffix}`;
    progress = "Writing…";
    say("");
    const { status, text, body } = await get(`/api/chronicles/${number}?format=${format}&edition=${edition}`, CHRONICLE_LIMIT_MS);
    progress = status === 200 ? name : "";
    if (status !== 200) return say(body.error ?? "This phone is no longer paired.", true);
    download(name, text);
    redraw();
  };
  openSheet(() => [
    h("h2", null, `The chronicle of evening ${number}`),
    row(Object.entries(EDITIONS).map(([key, label]) => chip(label, key === edition, () => (edition = key)))),
    dim("Download it as"),
    row(Object.entries(FORMATS).map(([label, format]) => button(label, () => fetchAs(format)))),
    h("p", { class: "dim", role: "status" }, progress),
  ]);
}

// A plain link cannot carry the token.
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), CHRONICLE_LIMIT_MS);
}

document.getElementById("upload").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const tooLarge = { error: `${file.name}: larger than 1 MB. Check that this is the right file.` };
  const path = `/api/scenario?name=${encodeURIComponent(file.name)}`;
  // A copy, because a file that is edited meanwhile can no longer be sent again.
  const { error } = file.size > LARGEST_FILE ? tooLarge : await post(path, new Blob([await file.arrayBuffer()]));
  if (error) say(error, true);
  target.value = "";
});

async function type(line, input) {
  const { error, lines } = await post("/api/do", JSON.stringify({ line: line || "help" }));
  if (error) return say(error, true);
  input.value = "";
  reply = lines;
  redraw();
}
