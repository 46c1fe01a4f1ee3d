// Antagonists.

import { order, run } from "./orders.js";
import { pick, pickFrom } from "./sheet.js";
import { button, capital, card, choices, dial, dim, folded, h, row, toggle } from "./widgets.js";
import { _ } from "./words.js";

export function foes(table) {
  const summon = () => pick(_("Which one?"), table.scenario.creatures, (kind) => run("summon", { kind }));
  return [
    table.creatures.map((creature) => foe(table, creature)),
    h(
      "section",
      null,
      table.creatures.length > 0 && dial(_("Number to meet"), "against", [1, 30]),
      row(button(_("Bring one in"), summon)),
    ),
  ];
}

function foe(table, creature) {
  const { name } = creature;
  const standing = table.players.filter(({ out }) => !out).map((player) => player.name);
  const traitKey = (trait) => `${name}\n${trait.name}`;
  const traits = creature.traits.filter((trait) => choices.traits.has(traitKey(trait))).map((trait) => trait.name);
  const attempt = { creature: name, against: choices.against, traits };
  const strike = (seat) => run("strike", { seat, creature: name, severity: choices.blow, against: choices.against });
  const ward = ({ name: stock }) => order(_("Ward with {stock}", { stock }), "ward", { creature: name, stock });
  const pieces = { name: _("name"), ...Object.fromEntries(creature.sheet.map(({ piece, label }) => [piece, label])) };
  const attacks = creature.attacks.map((attack) => [
    h("h3", null, `${capital(attack.name)}, ${attack.severity}`),
    row(
      standing.map((victim) =>
        button(victim, () => run("attack", { ...attempt, near: victim, attack: attack.name }), { "aria-label": `${attack.name} ${victim}` }),
      ),
    ),
  ]);
  const doings = [
    row(creature.traits.map((trait) => toggle(`${trait.name} ${trait.negative ? "−2" : "+2"}`, choices.traits, traitKey(trait)))),
    attacks,
    folded(
      _("{name} is struck", { name }),
      dial(_("Severity"), "blow", [5, 95, 5]),
      row(standing.map((player) => button(_("By {player}", { player }), () => strike(player)))),
      row(table.stocks.held.filter(({ count }) => count).map(ward)),
    ),
  ];
  return card(
    name,
    (creature.out || creature.staggered) && h("p", { class: "alarm" }, creature.out ? _("Out of action") : _("Staggered")),
    !creature.out && doings,
    folded(_("{name}'s sheet", { name }), creature.sheet.map(({ label, words }) => dim(`${capital(label)}: ${words}`))),
    row(
      !creature.out && button(_("It tries"), () => run("attempt", { ...attempt, near: choices.group })),
      button(_("Reveal"), () => pickFrom(_("Show the players its"), pieces, (piece) => run("reveal", { creature: name, piece }))),
      order(_("Dismiss"), "dismiss", { creature: name }),
    ),
  );
}
