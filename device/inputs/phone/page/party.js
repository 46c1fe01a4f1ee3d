// The first tab: the next hint, the players' sheets, and who is with whom.

import { whose } from "./keys.js";
import { button, card, choices, closeSheet, dim, field, folded, h, openSheet, order, row, run, stepper, toggle } from "./widgets.js";
import { _, mood, POOLS } from "./words.js";

const leaving = new Set();

export function party(table) {
  return [hint(table), sheets(table), table.darkness && table.players.length > 1 && groups(table)];
}

function hint(table) {
  const next = table.groups.find((group) => group.players.includes(choices.group))?.hint ?? table.hint;
  const dying = table.lights.filter((light) => light.dying);
  return h(
    "section",
    { "aria-label": _("Hint") },
    next && row(h("blockquote", { class: "grow" }, next.words), order(_("Used"), "hint", { text: next.text })),
    dying.map((light) => h("p", { class: "alarm" }, _("{holder}'s {name} dies in {left}", light))),
  );
}

function columns(table) {
  const pools = table.darkness ? Object.entries(POOLS).map(([pool, label]) => [label, pool, 0, table.poolDice]) : [];
  return table.cthulhuDark ? [...pools, [table.track, "insanity", 1, 6]] : pools;
}

function troubles(player) {
  return [
    player.lastScene && _("last scene"),
    player.out && _("out of the game"),
    ...player.owes.map((debt) => _("owes {debt}", { debt })),
    ...player.faces_harm.map((severity) => _("faces harm of {severity}", { severity })),
    ...player.injuries.map((injury) => _("injury {injury}", { injury })),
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
    { "aria-label": _("Players") },
    lines.length ? h("table", null, h("thead", null, heading), h("tbody", null, lines)) : dim(_("Nobody has sat down yet.")),
    table.cthulhuDark && lines.length > 0 && row(order(_("All roll {track}", table), "horror")),
    table.freeSeats > 0 && folded(_("Someone joins"), field(_("Name"), "", join, _("Join"))),
  );
}

async function join(name, input) {
  if (await run("join", { name })) input.value = "";
}

function editor(table, seat) {
  const player = table.players.find((each) => each.seat === seat);
  if (!player) return null;
  const { name } = player;
  const change = (action, given) => run(action, { seat: name, ...given });
  const last = (label, action, given = { seat: name }) => button(label, async () => (await run(action, given)) && closeSheet());
  const listed = (text) => text.split(",").map((each) => each.trim()).filter(Boolean);
  return [
    h("h2", null, _("Seat {seat}", { seat })),
    field(_("Name"), name, (text) => change("rename", { name: text })),
    field(_("Occupation"), player.occupation, (text) => change("occupation", { occupation: text })),
    table.darkness && field(_("Traits, with commas"), player.traits.join(", "), (text) => change("traits", { traits: listed(text) })),
    h(
      "div",
      null,
      columns(table).map(([label, what, ...range]) => stepper(label, player[what], range, (value) => change("set", { what, value }))),
      row(
        table.cthulhuDark && last(_("Roll {track}", table), "horror", { seats: [name] }),
        player.owes.length + player.faces_harm.length > 0 && last(_("Waive"), "waive"),
        player.lastScene && last(_("Play on, mad"), "mad"),
        last(_("New character"), "retire"),
        last(_("Leave"), "leave"),
      ),
    ),
  ];
}

function groups(table) {
  const names = table.players.map((player) => player.name);
  const split = async () => (await run("split", { seats: names.filter((name) => leaving.has(name)) })) && leaving.clear();
  return card(
    _("Groups"),
    table.groups.map(({ players, danger, place }) =>
      h("p", { class: danger && "alarm" }, `${players.join(", ")}: ${mood(danger)}${place ? `, ${place.name}` : ""}`),
    ),
    row(order(_("A noise"), "noise", whose()), table.groups.length > 1 && order(_("All meet again"), "merge")),
    folded(
      _("Split up"),
      row(names.map((name) => toggle(name, leaving, name))),
      row(button(_("They go off"), split, { disabled: !names.some((name) => leaving.has(name)) })),
    ),
  );
}
