// Entering the code, and waiting for the knob.

import { claim } from "./link.js";
import { _ } from "./words.js";

const [form, off, entering, asking, code, number, trouble] = ["pairing", "off", "entering", "asking", "code", "number", "pairing-trouble"].map(
  (id) => document.getElementById(id),
);

/** Takes what the gadget answers to a phone that is not paired. While the phone waits for the knob, that has a `number`. */
export function showPairing(answer) {
  if (!answer.number && !answer.off && !asking.hidden) trouble.textContent = _("This phone was not let in. Ask for a new code.");
  form.hidden = false;
  off.hidden = !answer.off;
  entering.hidden = Boolean(answer.number);
  asking.hidden = !answer.number;
  number.textContent = answer.number ?? "";
}

export function hidePairing() {
  form.hidden = asking.hidden = true;
  trouble.textContent = "";
}

async function pair(digits) {
  const answer = await claim(digits.replace(/\D/g, ""));
  trouble.textContent = answer.error ?? "";
  if (answer.error) return;
  code.value = "";
  showPairing(answer);
}

// The QR code puts the code after the #, which keeps it out of every request line.
function pairFromAddress() {
  const scanned = location.hash.slice(1);
  history.replaceState(null, "", "/");
  if (scanned) pair(scanned);
}

form.addEventListener("submit", (event) => (event.preventDefault(), pair(code.value)));
addEventListener("hashchange", pairFromAddress);
pairFromAddress();
