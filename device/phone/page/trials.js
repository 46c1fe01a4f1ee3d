// Tasks and harm, with each player's chance.

import { get } from "./link.js";
import { POOLS } from "./party.js";
import { capital, card, choices, dial, dim, h, order, redraw, row } from "./widgets.js";

let asked = null;
let odds = [];

async function refreshOdds(table) {
  const question = `task=${choices.task}&harm=${choices.harm}&edition=${table.edition}`;
  if (question === asked) return;
  asked = question;
  const answer = await get(`/api/odds?${question}`);
  if (question !== asked) return;
  odds = answer.status === 200 ? answer.body : [];
  if (answer.status === 200) redraw();
  else asked = null;
}

/** 0 and 100 are kept for what is all but certain. */
function percent(chance) {
  if (chance === undefined) return "…";
  const rounded = Math.round(100 * chance);
  return `${chance > 1e-9 && chance < 1 - 1e-9 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

const chance = (player, key) => percent(odds.find(({ name }) => name === player.name)?.[key]);

export function trials(table) {
  refreshOdds(table);
  return [table.task && inHand(table), task(table), harm(table)];
}

function inHand({ task, players }) {
  return card(
    `${task.pool ? `${capital(task.pool)} task` : "Task"} of ${task.difficulty}`,
    players.map(({ name, progress }) => h("p", null, `${name}: ${progress >= task.difficulty ? "done" : progress}`)),
    row(order("End the task", "task", "end")),
  );
}

function task(table) {
  const lines = table.players.map((player) =>
    h("tr", null, h("th", null, player.name), POOLS.map((pool) => h("td", null, chance(player, pool)))),
  );
  const setters = POOLS.map((pool) => h("th", null, order(capital(pool), "task", choices.task, pool)));
  return card(
    "Set a task",
    dial("Difficulty", "task", [5, 500, 5]),
    h(
      "table",
      null,
      h("tbody", null, lines),
      h("tfoot", null, h("tr", null, h("th", null, order("Any pool", "task", choices.task)), setters)),
    ),
    row(table.scenario.tasks.map(({ name, difficulty }) => order(`${name}, ${difficulty}`, "preset", name))),
  );
}

function harm(table) {
  return card(
    "Deal harm",
    dial("Severity", "harm", [5, 95, 5]),
    dim("With each name, the chance of soaking it all."),
    row(
      table.players.map((player) => order(`${player.name} ${chance(player, "unhurt")}`, "harm", choices.harm, player.name)),
      order("Everyone", "harm", choices.harm, table.players.filter(({ out }) => !out).map(({ name }) => name)),
    ),
  );
}
