// Mouse, touch and keyboard, turned into movements of the gadget's switches.

const DEGREES_A_DETENT = 18;
const WHEEL_A_DETENT = 50;
const knob = document.getElementById("knob");
const flap = document.getElementById("flap");

// One request at a time, so that a release never overtakes its press.
let queue = Promise.resolve();

function post(path) {
  // A failure needs no handling here: the page already says when the emulator has gone.
  return fetch(path + location.search, { method: "POST", keepalive: true }).catch(() => {});
}

function send(path) {
  queue = queue.then(() => post(path));
}

function move(button, down) {
  if (button.classList.contains("down") === down) return;
  button.classList.toggle("down", down);
  send(`/switch/${button.dataset.switch}/${down ? "press" : "release"}`);
}

let turned = 0;

function turn(way) {
  turned += way === "right" ? DEGREES_A_DETENT : -DEGREES_A_DETENT;
  knob.style.setProperty("--turned", `${turned}deg`);
  send(`/turn/${way}`);
}

for (const button of document.querySelectorAll("[data-switch]")) {
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    button.setPointerCapture(event.pointerId);
    move(button, true);
  });
  for (const type of ["pointerup", "pointercancel"]) button.addEventListener(type, () => move(button, false));
  // A long touch is a hold, not a request for the browser's menu.
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks with no pointer at all.
  button.addEventListener("click", (event) => {
    if (event.detail === 0 && !event.pointerType) for (const down of [true, false]) move(button, down);
  });
}

for (const button of document.querySelectorAll("[data-turn]")) {
  button.addEventListener("click", () => turn(button.dataset.turn));
}

let wheeled = 0;

knob?.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    wheeled += event.deltaY;
    if (Math.abs(wheeled) < WHEEL_A_DETENT) return;
    turn(wheeled > 0 ? "right" : "left");
    wheeled = 0;
  },
  { passive: false },
);

flap?.addEventListener("click", () => {
  const screen = document.getElementById("pod-screen");
  screen.hidden = !screen.hidden;
  flap.setAttribute("aria-expanded", !screen.hidden);
});

const shortcuts = new Map(
  [...document.querySelectorAll("[aria-keyshortcuts]")].map((button) => [
    button.getAttribute("aria-keyshortcuts").toLowerCase(),
    button,
  ]),
);
// By the physical key, since Shift or the focus may change before it comes up.
const held = new Map();

function buttonFor(event) {
  if (event.key === " " || event.key === "Enter") return event.target.closest?.("[data-switch]");
  // On some layouts the digits need Shift.
  return shortcuts.get(event.key.toLowerCase()) ?? shortcuts.get(event.code.replace("Digit", ""));
}

addEventListener("keydown", (event) => {
  const button = event.ctrlKey || event.metaKey || event.altKey ? null : buttonFor(event);
  if (!button) return;
  event.preventDefault();
  if (button.dataset.switch) {
    held.set(event.code, button);
    move(button, true);
  } else if (!event.repeat || button.dataset.turn) {
    button.click();
  }
});

addEventListener("keyup", (event) => {
  if (!held.has(event.code)) return;
  event.preventDefault();
  move(held.get(event.code), false);
  held.delete(event.code);
});

// A key that is down when the page loses the keyboard never reports coming up.
addEventListener("blur", () => document.querySelectorAll(".down").forEach((button) => move(button, false)));
addEventListener("pagehide", () => {
  document.querySelectorAll(".down").forEach((button) => post(`/switch/${button.dataset.switch}/release`));
});
