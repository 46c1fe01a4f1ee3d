// Tasks and harm, with each player's chance.

import { get } from "./link.js";
import { POOLS } from "./party.js";
import { button, capital, card, choices, dial, dim, h, order, pick, redraw, row, run } from "./widgets.js";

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
    h("p", null, players.map(({ name, progress }) => `${name} ${progress >= task.difficulty ? "done" : progress}`).join(" · ")),
    row(order("End the task", "task", "end")),
  );
}

/** The task in hand appears at the top of the tab. */
async function begin(...words) {
  if (await run(words)) document.getElementById("cards").scrollTo(0, 0);
}

const setter = (label, ...words) => button(label, () => begin(...words));
const standing = (table) => table.players.filter(({ out }) => !out);

function task(table) {
  const lines = standing(table).map((player) =>
    h("tr", null, h("th", null, player.name), POOLS.map((pool) => h("td", null, chance(player, pool)))),
  );
  const setters = [setter("Any pool", "task", choices.task), ...POOLS.map((pool) => setter(capital(pool), "task", choices.task, pool))];
  return card(
    "Set a task",
    dial("Difficulty", "task", [5, 500, 5]),
    h(
      "table",
      { class: "chances" },
      h("thead", null, h("tr", null, setters.map((each) => h("th", null, each)))),
      h("tbody", null, lines),
    ),
    dim("Each one's chance. Tap a pool to set it."),
    table.scenario.tasks.length > 0 && row(button("One of the scenario's", () => pickPreset(table.scenario.tasks))),
  );
}

function pickPreset(tasks) {
  const byLabel = new Map(tasks.map(({ name, difficulty, pool }) => [`${name}: ${pool ? `${capital(pool)} ` : ""}${difficulty}`, name]));
  pick("Which task?", [...byLabel.keys()], (label) => begin("preset", byLabel.get(label)));
}

function harm(table) {
  const names = standing(table).map(({ name }) => name);
  return card(
    "Deal harm",
    dial("Severity", "harm", [5, 95, 5]),
    row(
      standing(table).map((player) => order(`${player.name} ${chance(player, "unhurt")}`, "harm", choices.harm, player.name)),
      names.length > 1 && order("Everyone", "harm", choices.harm, names),
    ),
    dim("Each one's chance of soaking it all."),
  );
}
