// Where the party is, what it can find there, and what it has to see by.

import { chosenGroups, whose } from "./keys.js";
import { button, capital, card, dim, folded, h, order, pick, row, run, stepper } from "./widgets.js";

const INTENSITIES = ["none", "faint", "dim", "moderate", "bright", "dazzling"];

export function scene(table) {
  return [table.darkness && location(table), clues(table), table.darkness && [lights(table), stocks(table)]];
}

function location(table) {
  const { place } = chosenGroups(table)[0];
  const scope = whose().flatMap((name) => ["for", name]);
  const relight = (intensity) => run("place", place.name, intensity, "quality", place.quality, "shadows", place.shadows, scope);
  return card(
    place?.name ?? "Nowhere special",
    place && dim(capital(place.lighting)),
    h("p", null, table.scenario.notes.find(({ name }) => name === place?.name)?.notes),
    row(
      button("Go somewhere", () => pick("Where?", table.scenario.places, (name) => run("place", name, scope))),
      place && button("Change the light", () => pick("How bright?", INTENSITIES, relight)),
    ),
  );
}

function clues(table) {
  const here = chosenGroups(table).map(({ place }) => place?.name);
  const isNear = (clue) => clue.name === table.sought || here.includes(clue.location);
  const details = (clue) => [
    clue.findings.map(({ degree, text }) => {
      const found = clue.name === table.sought && table.found.includes(degree);
      return h("p", { class: found ? "found" : "dim" }, `${degree}: ${text}`);
    }),
    table.cthulhuDark && row(order(clue.name === table.sought ? "Searching…" : "They search now", "search", clue.name)),
  ];
  const title = (clue) => [clue.name, !isNear(clue) && clue.location, clue.essential && "essential"].filter(Boolean).join(" · ");
  const all = table.scenario.clues;
  return [
    all.length > 0 &&
      card(
        "Clues",
        all.filter(isNear).map((clue) => [h("h3", null, title(clue)), details(clue)]),
        all.filter((clue) => !isNear(clue)).map((clue) => folded(title(clue), details(clue))),
      ),
    // Cthulhu Dark alone has no lighting, and so nowhere to go.
    !table.darkness && card("Locations", table.scenario.notes.map(({ name, notes }) => folded(name, h("p", null, notes)))),
  ].filter(Boolean);
}

function lights(table) {
  const toWhom = (then) => pick("To whom?", table.players.map(({ name }) => name), then);
  return card(
    "Lights",
    table.lights.map(({ name, holder, lit, left, dying, fuel, wind_up }) => [
      h("p", { class: dying && "alarm" }, `${holder}'s ${name}: ${lit ? "lit" : "out"}, ${left} left`),
      row(
        lit ? order("Put out", "douse", name) : order("Light", "light", name),
        fuel && order("Refuel", "refuel", name),
        wind_up && order("Wind", "wind", name),
        button("Pass", () => toWhom((player) => run("pass", name, player))),
        order("Lost", "drop", name),
      ),
    ]),
    row(button("Give a light", () => pick("Which light?", table.scenario.lights, (light) => toWhom((player) => run("give", player, light))))),
  );
}

function stocks({ stocks: { held, others } }) {
  return card(
    "Stocks",
    held.map(({ name, count }) => stepper(name, count, [0, 99], (to) => run("stock", name, to))),
    row(button("They find some", () => pick("What?", others, (name) => run("stock", name, 1)))),
  );
}
