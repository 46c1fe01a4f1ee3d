// Puts the page together.

import { listenToKeyboard } from "./keyboard.js";
import { Knob } from "./knob.js";
import { openLink } from "./link.js";
import { listenToPointers } from "./pointers.js";
import { Presses } from "./presses.js";
import { show } from "./sight.js";

const NOTICE_MS = 5000;
let fading;

function notify(words) {
  const notice = document.getElementById("notice");
  notice.textContent = notice.dataset[words];
  clearTimeout(fading);
  fading = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
}

const link = openLink({ onFrame: show, onMissed: () => notify("missed") });
const presses = new Presses(link);
const button = document.getElementById("knob");
const knob = button && new Knob(button, link, presses);
listenToPointers(presses, knob);
listenToKeyboard(presses, knob, notify);

const flap = document.getElementById("flap");
flap?.addEventListener("click", () => {
  const screen = document.getElementById("pod-screen");
  screen.hidden = !screen.hidden;
  flap.setAttribute("aria-expanded", !screen.hidden);
});
