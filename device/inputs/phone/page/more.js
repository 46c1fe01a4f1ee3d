// The roll log, and all that is needed once in an evening.

import { get, post } from "./link.js";
import { button, card, chip, dim, field, folded, h, openSheet, order, pick, pickFrom, redraw, row, run, say } from "./widgets.js";
import { _ } from "./words.js";

const LARGEST_FILE = 1024 * 1024;
const GAMES = { "cthulhu-dark": _("Cthulhu Dark"), darkness: _("Darkness"), both: _("Both") };
const NEW_EVENINGS = { same: _("Same characters"), rested: _("The same, rested"), empty: _("Empty seats") };
// The players' first, so that a slip of the thumb gives nothing away.
const EDITIONS = { players: _("For the players"), keeper: _("With every secret") };
const FORMATS = { html: [_("Web page"), "html"], markdown: ["Markdown", "md"], jsonl: ["JSON Lines", "jsonl"] };
// A Pi Zero takes its time over a long evening.
const CHRONICLE_LIMIT_MS = 120000;

let reply = [];

export function log(table) {
  return [
    card(
      _("The latest first"),
      table.canRedo && row(order(_("Redo"), "redo")),
      h("ol", null, table.log.map((sentences) => h("li", null, sentences.join("\n")))),
    ),
  ];
}

export function more(table) {
  const anew = () => pickFrom(_("Begin a new evening? This one is kept."), NEW_EVENINGS, (carry) => run("evening", { carry }));
  const turnOff = () => pick(_("Unpair every phone?"), [_("Yes")], () => run("page off"));
  return [
    scenario(table),
    card(_("Game"), row(Object.entries(GAMES).map(([game, label]) => chip(label, game === table.game, () => run("game", { game }))))),
    card(_("Any command"), field("help", "", type, _("Run"))),
    reply.length > 0 && h("section", null, reply.map((line) => dim(line)), row(button(_("Hide"), () => ((reply = []), redraw())))),
    card(_("Chronicles"), row(button(_("Choose an evening"), chooseEvening))),
    card(_("This evening"), row(button(_("New evening"), anew), button(_("Turn this page off"), turnOff))),
  ];
}

function scenario({ scenario: { title, briefing }, library }) {
  return card(
    title || _("No scenario"),
    briefing && folded(_("Briefing"), briefing.split("\n").map((paragraph) => h("p", null, paragraph))),
    row(
      button(_("Load one"), () => pick(_("Which scenario?"), library, (name) => run("scenario", { name }))),
      button(_("Upload a file"), () => document.getElementById("upload").click()),
    ),
  );
}

async function chooseEvening() {
  say(_("Reading the journal…"));
  const { status, body } = await get("/api/chronicles", CHRONICLE_LIMIT_MS);
  if (status !== 200) return say(body.error ?? _("This phone is no longer paired."), true);
  say("");
  const choice = ({ number, date, about }) => row(button([number, date, about].filter(Boolean).join(" · "), () => offerChronicle(number)));
  openSheet(() => [h("h2", null, _("Which evening?")), [...body.evenings].reverse().map(choice)]);
}

function offerChronicle(number) {
  let edition = "players";
  let progress = "";
  const fetchAs = async (format, suffix) => {
    const name = `evening-${number}-${edition}.${suffix}`;
    progress = _("Writing…");
    say("");
    const { status, text, body } = await get(`/api/chronicles/${number}?format=${format}&edition=${edition}`, CHRONICLE_LIMIT_MS);
    progress = status === 200 ? name : "";
    if (status !== 200) return say(body.error ?? _("This phone is no longer paired."), true);
    download(name, text);
    redraw();
  };
  openSheet(() => [
    h("h2", null, _("The chronicle of evening {number}", { number })),
    row(Object.entries(EDITIONS).map(([key, label]) => chip(label, key === edition, () => (edition = key)))),
    dim(_("Download it as")),
    row(Object.entries(FORMATS).map(([format, [label, suffix]]) => button(label, () => fetchAs(format, suffix)))),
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
  const tooLarge = { error: _("{name}: larger than 1 MB. Check that this is the right file.", file) };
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
