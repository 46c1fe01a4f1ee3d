// The keys that stay at the bottom, and the counts that show while one of them is held.

import { chip, choices, h, run, say, settle } from "./widgets.js";
import { _, mood } from "./words.js";

const HOLD_MS = 1000;

const key = (id) => document.getElementById(id);
const counts = key("counts");
let table = null;

/** The groups that the keys act on, and the argument that says so. */
export const chosenGroups = (table) => table.groups.filter((group) => !choices.group || group.players.includes(choices.group));
export const whose = () => ({ seat: choices.group });

const inDanger = () => chosenGroups(table).some((group) => group.danger);

export function drawKeys(fresh) {
  table = fresh;
  const split = table.groups.length > 1;
  if (!split || !chosenGroups(table).length) choices.group = null;
  const scopes = table.groups.map(({ players, danger }) =>
    chip((danger ? "! " : "") + players.join(", "), players.includes(choices.group), () => (choices.group = players[0])),
  );
  settle(key("scope"), split ? [chip(_("Everyone"), !choices.group, () => (choices.group = null)), ...scopes] : []);
  key("danger").setAttribute("aria-pressed", inDanger());
  for (const id of ["peek", "encounter", "rest", "danger"]) key(id).disabled = !table.darkness;
  if (!counts.hidden) showCounts();
}

function showCounts() {
  counts.hidden = false;
  counts.replaceChildren(
    ...table.groups.map(({ players, countdown, dread, danger }) =>
      h(
        "div",
        null,
        table.groups.length > 1 ? players.join(", ") : _("Countdown"),
        h("b", { class: !countdown && "alarm" }, countdown || _("NOW")),
        h("small", null, _("{mood} · dread {dread}/7", { mood: mood(danger), dread })),
      ),
    ),
  );
}

function hideCounts() {
  counts.hidden = true;
  counts.replaceChildren();
}

function whileHeld(button, begin, end) {
  let held = false;
  const set = (now) => now !== held && ((held = now) ? begin() : end());
  const isPress = (event) => [" ", "Enter"].includes(event.key);
  button.addEventListener("pointerdown", (event) => {
    if (button.disabled || event.button) return;
    // So that sliding off lets go.
    button.releasePointerCapture(event.pointerId);
    set(true);
  });
  button.addEventListener("keydown", (event) => isPress(event) && set(true));
  for (const type of ["pointerup", "pointerleave", "pointercancel", "keyup", "blur"]) button.addEventListener(type, () => set(false));
  document.addEventListener("visibilitychange", () => set(false));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}

let springing = null;
whileHeld(key("peek"), showCounts, hideCounts);
whileHeld(
  key("encounter"),
  () => {
    key("encounter").classList.add("held");
    springing = setTimeout(() => ((springing = null), run("encounter", whose())), HOLD_MS);
  },
  () => {
    key("encounter").classList.remove("held");
    if (springing) say(_("Hold Encounter for a second to spring it."));
    clearTimeout(springing);
  },
);
key("tick").onclick = () => run("tick", whose());
key("rest").onclick = () => run("rest", whose());
key("danger").onclick = () => run(inDanger() ? "safe" : "danger", whose());
key("undo").onclick = () => run("undo");
