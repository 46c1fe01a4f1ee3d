// The message line: what is on its way, what went wrong, and the last thing that happened.

import { h, redraw, settle } from "./widgets.js";
import { _ } from "./words.js";

// A complaint outlasts the rolls that come while the Keeper is reading it.
const READING_MS = 6000;

const [toast, sending] = ["toast", "sending"].map((id) => document.getElementById(id));
const underWay = [];
let news = { change: null, latest: "" };
let trouble = null;

const onItsWay = () => (underWay.length ? _("On its way: {labels}…", { labels: underWay.join(", ") }) : "");

export const troubleLine = () => h("p", { role: "alert", class: "alarm" }, trouble?.text);
export const sendingLine = () => h("p", { class: "sending" }, onItsWay());
export const messageLines = () => [trouble && h("p", { class: trouble.class }, trouble.text), h("p", null, news.latest)].filter(Boolean);

function draw() {
  sending.textContent = onItsWay();
  settle(toast, messageLines());
  toast.scrollTo(0, 0);
}

function setTrouble(now) {
  if (now === trouble) return;
  clearTimeout(trouble?.lapse);
  trouble = now;
  draw();
  redraw();
}

/** It stays until the Keeper's next tap, or until the table has moved on. */
export const complain = (text) => setTrouble({ text, class: "alarm", at: performance.now() });
export const advise = (text) => setTrouble({ text, class: "dim", at: -Infinity });
export const forgive = () => setTrouble(null);

/** Shows the table's latest change. */
export function tell({ change, latest }) {
  if (change === news.change && latest === news.latest) return;
  news = { change, latest };
  if (trouble) trouble.lapse ??= setTimeout(forgive, Math.max(0, trouble.at + READING_MS - performance.now()));
  draw();
}

/** Names `label` as on its way for as long as `work` takes. */
export async function showingOnItsWay(label, work) {
  underWay.push(label);
  draw();
  redraw();
  try {
    return await work;
  } finally {
    underWay.splice(underWay.indexOf(label), 1);
    draw();
    redraw();
  }
}

document.getElementById("tabs").addEventListener("click", forgive);
addEventListener("reconnected", forgive);
