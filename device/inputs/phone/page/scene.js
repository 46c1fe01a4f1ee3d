// Where the party is, what it can find there, and what it has to see by.

import { chosenGroups } from "./keys.js";
import { order, run, tally } from "./orders.js";
import { pick, pickFrom } from "./sheet.js";
import { button, capital, card, dim, folded, h, row } from "./widgets.js";
import { _ } from "./words.js";

const INTENSITIES = { none: _("none"), faint: _("faint"), dim: _("dim"), moderate: _("moderate"), bright: _("bright"), dazzling: _("dazzling") };

export function scene(table) {
  return [table.darkness && locations(table), clues(table), table.darkness && [lights(table), stocks(table)]];
}

/** Each group of a split party has a place of its own, and so a card. */
function locations(table) {
  const shown = chosenGroups(table);
  const go = (question, seat) => pick(question, table.scenario.places, (name) => run("place", { name, seat }));
  const location = ({ place, players }) => {
    const names = table.groups.length > 1 && players.join(", ");
    const seat = names ? players[0] : null;
    const relight = (intensity) => run("place", { name: place.name, intensity, quality: place.quality, shadows: place.shadows, seat });
    return card(
      place?.name ?? _("Nowhere special"),
      names && h("p", null, names),
      place && dim(capital(place.lighting)),
      h("p", null, table.scenario.notes.find(({ name }) => name === place?.name)?.notes),
      row(
        button(_("Go somewhere"), () => go(names ? _("Where to, for {names}?", { names }) : _("Where?"), seat)),
        place && button(_("Change the light"), () => pickFrom(_("How bright is it in {name}?", place), INTENSITIES, relight)),
      ),
    );
  };
  const together = shown.length > 1 && h("section", null, row(button(_("Everyone goes somewhere"), () => go(_("Where to, for everyone?"), null))));
  return h("div", null, shown.map(location), together);
}

function clues(table) {
  const here = chosenGroups(table).map(({ place }) => place?.name);
  const isNear = (clue) => clue.name === table.sought || here.includes(clue.location);
  const details = (clue) => [
    clue.findings.map(({ degree, text }) => {
      const found = table.foundOf[clue.name].includes(degree);
      return h("p", { class: found ? "found" : "dim" }, `${degree}: ${text}`);
    }),
    clue.name === table.sought
      ? row(h("span", { class: "grow" }, _("Searching…")), order(_("End the search"), "search end"))
      : table.cthulhuDark && row(order(_("They search now"), "search", { clue: clue.name })),
  ];
  const title = (clue) => [clue.name, !isNear(clue) && clue.location, clue.essential && _("essential")].filter(Boolean).join(" · ");
  const all = table.scenario.clues;
  return [
    all.length > 0 &&
      card(
        _("Clues"),
        all.filter(isNear).map((clue) => [h("h3", null, title(clue)), details(clue)]),
        all.filter((clue) => !isNear(clue)).map((clue) => folded(title(clue), details(clue))),
      ),
    // Cthulhu Dark alone has no lighting, and so nowhere to go.
    !table.darkness && card(_("Locations"), table.scenario.notes.map(({ name, notes }) => folded(name, h("p", null, notes)))),
  ].filter(Boolean);
}

function lights(table) {
  const toWhom = (then) => pick(_("To whom?"), table.players.map(({ name }) => name), then);
  return card(
    _("Lights"),
    table.lights.map(({ name: light, holder, lit, left, dying, fuel, wind_up }) => [
      h("p", { class: dying && "alarm" }, _("{holder}'s {light}: {state}, {left} left", { holder, light, left, state: lit ? _("lit") : _("out") })),
      row(
        lit ? order(_("Put out"), "douse", { light }) : order(_("Light"), "light", { light }),
        fuel && order(_("Refuel"), "refuel", { light }),
        wind_up && order(_("Wind"), "wind", { light }),
        button(_("Pass"), () => toWhom((seat) => run("pass", { light, seat }))),
        order(_("Lost"), "drop", { light }),
      ),
    ]),
    row(button(_("Give a light"), () => pick(_("Which light?"), table.scenario.lights, (name) => toWhom((seat) => run("give", { seat, name }))))),
  );
}

function stocks({ stocks: { held, others } }) {
  return card(
    _("Stocks"),
    held.map(({ name, count }) => tally(name, count, [0, 99], "stock", { name }, "count")),
    row(button(_("They find some"), () => pick(_("What?"), others, (name) => run("stock", { name, count: 1 })))),
  );
}
