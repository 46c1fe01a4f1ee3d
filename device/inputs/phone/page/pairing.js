// Entering the code, and waiting for the knob.

import { claim } from "./link.js";
import { _ } from "./words.js";

const [form, entering, asking, code, number, trouble] = ["pairing", "entering", "asking", "code", "number", "pairing-trouble"].map(
  (id) => document.getElementById(id),
);

/** `stage` is "entering", "asking", or null once paired. */
export function showPairing(stage) {
  if (stage === "entering" && !asking.hidden) trouble.textContent = _("This phone was not let in. Ask for a new code.");
  form.hidden = stage === null;
  entering.hidden = stage !== "entering";
  asking.hidden = stage !== "asking";
}

async function pair(digits) {
  const answer = await claim(digits.replace(/\D/g, ""));
  trouble.textContent = answer.error ?? "";
  if (answer.error) return;
  code.value = "";
  number.textContent = answer.number;
  showPairing("asking");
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
