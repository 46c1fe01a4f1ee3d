// The first tab: the next hint, the players' sheets, and who is with whom.

import { whose } from "./keys.js";
import { button, capital, card, closeSheet, dim, field, folded, h, openSheet, order, row, run, stepper, toggle } from "./widgets.js";

export const POOLS = ["nerve", "stamina", "luck"];
const leaving = new Set();

export function party(table) {
  return [hint(table), sheets(table), table.darkness && table.players.length > 1 && groups(table)];
}

function hint(table) {
  const text = table.groups.find((group) => group.players.includes(whose()[0]))?.hint ?? table.hint;
  const dying = table.lights.filter((light) => light.dying);
  return h(
    "section",
    { "aria-label": "Hint" },
    text && row(h("blockquote", { class: "grow" }, text), order("Used", "hint", "used", text)),
    dying.map(({ holder, name, left }) => h("p", { class: "alarm" }, `${holder}'s ${name} dies in ${left}`)),
  );
}

function columns(table) {
  const pools = table.darkness ? POOLS.map((pool) => [capital(pool), pool, 0, table.poolDice]) : [];
  return table.cthulhuDark ? [...pools, [table.track, "insanity", 1, 6]] : pools;
}

function troubles(player) {
  return [
    player.lastScene && "last scene",
    player.out && "out of the game",
    ...player.owes.map((debt) => `owes ${debt}`),
    ...player.faces_harm.map((severity) => `faces harm of ${severity}`),
    ...player.injuries.map((injury) => `injury ${injury}`),
  ].filter(Boolean);
}

function sheets(table) {
  const lines = table.players.map((player) => [
    h(
      "tr",
      null,
      h("th", null, button(player.name, () => openSheet((now) => editor(now, player.seat)))),
      columns(table).map(([, key]) => h("td", { class: (key === "insanity" ? player[key] > 4 : !player[key]) && "alarm" }, player[key])),
    ),
    troubles(player).length > 0 && h("tr", null, h("td", { colspan: 5, class: "alarm" }, troubles(player).join("; "))),
  ]);
  const heading = h("tr", null, h("th"), columns(table).map(([label]) => h("th", null, label)));
  return h(
    "section",
    { "aria-label": "Players" },
    lines.length ? h("table", null, h("thead", null, heading), h("tbody", null, lines)) : dim("Nobody has sat down yet."),
    table.cthulhuDark && lines.length > 0 && row(order(`All roll ${table.track}`, "horror")),
    table.freeSeats > 0 && folded("Someone joins", field("Name", "", join, "Join")),
  );
}

async function join(name, input) {
  if (await run("join", name)) input.value = "";
}

function editor(table, seat) {
  const player = table.players.find((each) => each.seat === seat);
  if (!player) return null;
  const { name } = player;
  const last = (label, ...words) => button(label, async () => (await run(words)) && closeSheet());
  const listed = (text) => text.split(",").map((each) => each.trim()).filter(Boolean);
  return [
    h("h2", null, `Seat ${seat}`),
    field("Name", name, (text) => run("rename", name, text)),
    field("Occupation", player.occupation, (text) => run("occupation", name, text)),
    table.darkness && field("Traits, with commas", player.traits.join(", "), (text) => run("traits", name, listed(text))),
    h(
      "div",
      null,
      columns(table).map(([label, key, ...range]) => stepper(label, player[key], range, (to) => run("set", name, key, to))),
      row(
        table.cthulhuDark && last(`Roll ${table.track}`, "horror", name),
        player.owes.length + player.faces_harm.length > 0 && last("Waive", "waive", name),
        player.lastScene && last("Play on, mad", "mad", name),
        last("New character", "retire", name),
        last("Leave", "leave", name),
      ),
    ),
  ];
}

function groups(table) {
  const names = table.players.map((player) => player.name);
  const split = async () => (await run("split", names.filter((name) => leaving.has(name)))) && leaving.clear();
  return card(
    "Groups",
    table.groups.map(({ players, danger, place }) =>
      h("p", { class: danger && "alarm" }, `${players.join(", ")}: ${danger ? "in danger" : "at ease"}${place ? `, ${place.name}` : ""}`),
    ),
    row(order("A noise", "noise", whose()), table.groups.length > 1 && order("All meet again", "merge")),
    folded(
      "Split up",
      row(names.map((name) => toggle(name, leaving, name))),
      row(button("They go off", split, { disabled: !names.some((name) => leaving.has(name)) })),
    ),
  );
}
