// A double tap counts once. Whatever the first tap brings under the finger, the second lands on a shield.

const DOUBLE_TAP_MS = 500;
// How far a second tap may land from the first.
const STRAY_PX = 24;

// A sheet is in a layer of its own, and so has its own.
const shields = document.querySelectorAll(".shield");
let handling = null;
let latest = null;
let lowering = null;

/** The tap that is being handled, if there is one. */
export const currentTap = () => handling;

/** Covers the place of that tap for a moment, unless the Keeper has moved on from it. */
export function shield(tap = handling) {
  if (!tap?.area || tap !== latest) return;
  for (const each of shields) {
    for (const [side, pixels] of Object.entries(tap.area)) each.style[side] = `${pixels}px`;
    each.hidden = false;
  }
  clearTimeout(lowering);
  lowering = setTimeout(lower, DOUBLE_TAP_MS);
}

function lower() {
  for (const each of shields) each.hidden = true;
}

function around(button, x, y) {
  const box = button?.getBoundingClientRect() ?? new DOMRect(x, y);
  const [left, top] = [Math.min(box.left, x - STRAY_PX), Math.min(box.top, y - STRAY_PX)];
  return { left, top, width: Math.max(box.right, x + STRAY_PX) - left, height: Math.max(box.bottom, y + STRAY_PX) - top };
}

function onClick(event) {
  const button = event.target.closest("button");
  if (event.target.matches(".shield") || button?.ariaBusy) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  // Neither a key nor a script has a finger.
  const byFinger = event.detail > 0;
  handling = { button, area: byFinger && around(button, event.clientX, event.clientY) };
  if (byFinger) latest = handling;
  setTimeout(() => (handling = null));
}

addEventListener("click", onClick, { capture: true });
