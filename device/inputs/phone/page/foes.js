// Antagonists.

import { whose } from "./keys.js";
import { button, capital, card, choices, dial, dim, folded, h, order, pick, row, run, toggle } from "./widgets.js";

export function foes(table) {
  const summon = () => pick("Which one?", table.scenario.creatures, (kind) => run("summon", kind));
  return [
    table.creatures.map((creature) => foe(table, creature)),
    h(
      "section",
      null,
      table.creatures.length > 0 && dial("Number to meet", "against", [1, 30]),
      row(button("Bring one in", summon)),
    ),
  ];
}

function foe(table, creature) {
  const { name } = creature;
  const standing = table.players.filter(({ out }) => !out).map((player) => player.name);
  const traitKey = (trait) => `${name}\n${trait.name}`;
  const terms = [
    "vs",
    choices.against,
    ...creature.traits.filter((trait) => choices.traits.has(traitKey(trait))).flatMap((trait) => ["trait", trait.name]),
  ];
  const attacks = creature.attacks.map((attack) => [
    h("h3", null, `${capital(attack.name)}, ${attack.severity}`),
    row(
      standing.map((victim) =>
        button(victim, () => run("attack", name, victim, "with", attack.name, terms), { "aria-label": `${attack.name} ${victim}` }),
      ),
    ),
  ]);
  const doings = [
    row(creature.traits.map((trait) => toggle(`${trait.name} ${trait.negative ? "−2" : "+2"}`, choices.traits, traitKey(trait)))),
    attacks,
    folded(
      `${name} is struck`,
      dial("Severity", "blow", [5, 95, 5]),
      row(standing.map((player) => button(`By ${player}`, () => run("strike", player, name, choices.blow, "vs", choices.against)))),
      row(table.stocks.held.filter(({ count }) => count).map((stock) => order(`Ward with ${stock.name}`, "ward", name, stock.name))),
    ),
  ];
  return card(
    name,
    (creature.out || creature.staggered) && h("p", { class: "alarm" }, creature.out ? "Out of action" : "Staggered"),
    !creature.out && doings,
    folded(`${name}'s sheet`, Object.entries(creature.sheet).map(([piece, words]) => dim(`${capital(piece)}: ${words}`))),
    row(
      !creature.out && button("It tries", () => run("attempt", name, whose().flatMap((player) => ["near", player]), terms)),
      button("Reveal", () => pick("Show the players its", ["name", ...Object.keys(creature.sheet)], (piece) => run("reveal", name, piece))),
      order("Dismiss", "dismiss", name),
    ),
  );
}
