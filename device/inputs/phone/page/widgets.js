// The few things that the cards are made of. Text is only ever set as text.

import { post } from "./link.js";
import { _ } from "./words.js";

const toast = document.getElementById("toast");
const dialog = document.getElementById("sheet");

/** What the Keeper has chosen on the page, as opposed to what is on the table. */
export const choices = { tab: "party", group: null, task: 30, harm: 15, against: 7, blow: 15, open: new Set(), traits: new Set() };

// A sheet covers the toast, so it repeats what went wrong.
let trouble = "";

export const redraw = () => dispatchEvent(new Event("redraw"));

export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function say(text, alarming = false) {
  toast.textContent = text;
  toast.className = alarming ? "alarm" : "";
  trouble = alarming ? text : "";
  if (dialog.open) redraw();
}

/** Sends an action with its arguments by name. What came of it is shown from the log, which has no counts in it. */
export async function run(action, given = {}) {
  const { error } = await post("/api/do", JSON.stringify({ action, arguments: given }));
  if (error) say(error, true);
  return !error;
}

export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);
export const order = (label, action, given) => button(label, () => run(action, given));
export const row = (...children) => h("div", { class: "row" }, children);
export const card = (title, ...children) => h("section", { "aria-label": title }, h("h2", null, title), children);
export const dim = (...children) => h("p", { class: "dim" }, children);
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export function chip(label, pressed, choose) {
  return button(label, () => (choose(), redraw()), { "aria-pressed": String(pressed) });
}

export function toggle(label, set, key) {
  return chip(label, set.has(key), () => set.delete(key) || set.add(key));
}

export function stepper(label, value, [lowest, highest, step = 1], set) {
  const move = (sign, words, to) =>
    button(sign, () => set(to), { "aria-label": words, disabled: to < lowest || to > highest });
  return h(
    "div",
    { class: "stepper" },
    h("span", null, label),
    move("−", _("Lower {label}", { label }), value - step),
    h("output", null, value),
    move("+", _("Raise {label}", { label }), value + step),
  );
}

/** A stepper for one of the page's own choices. */
export function dial(label, key, range) {
  return stepper(label, choices[key], range, (value) => ((choices[key] = value), redraw()));
}

export function folded(title, ...children) {
  const ontoggle = ({ target }) => (target.open ? choices.open.add(title) : choices.open.delete(title));
  return h("details", { open: choices.open.has(title) && "", ontoggle }, h("summary", null, title), children);
}

export function field(label, value, save, action = _("Save")) {
  const input = h("input", { value, "aria-label": label, placeholder: label, autocomplete: "off", autocapitalize: "off" });
  const onsubmit = (event) => {
    event.preventDefault();
    const [typedIn] = event.target.elements;
    save(typedIn.value, typedIn);
  };
  return h("form", { class: "row", onsubmit }, h("div", { class: "grow" }, input), h("button", null, action));
}

/** Puts `wanted` in `parent`. Only what differs is replaced, so a roll at the table leaves half-typed text alone. */
export function settle(parent, wanted) {
  wanted.forEach((fresh, index) => {
    const present = parent.childNodes[index];
    if (!present) return parent.append(fresh);
    // A button must never turn into another under the thumb.
    const whole = fresh.localName === "button";
    if (!present.cloneNode(whole).isEqualNode(fresh.cloneNode(whole))) return present.replaceWith(fresh);
    for (const type of ["onclick", "onsubmit", "ontoggle"]) present[type] = fresh[type];
    settle(present, [...fresh.childNodes]);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

let drawSheet = null;
export const closeSheet = () => dialog.close();

/** A panel that rises under the thumb. `draw` gets the table whenever it changes, and may return null to close. */
export function openSheet(draw) {
  drawSheet = draw;
  trouble = "";
  dialog.replaceChildren();
  dialog.showModal();
  redraw();
}

export function redrawSheet(table) {
  const parts = dialog.open && drawSheet(table);
  if (!parts) return closeSheet();
  settle(dialog, [...parts.flat().filter(Boolean), h("p", { role: "alert", class: "alarm" }, trouble), button(_("Close"), closeSheet)]);
}

/** Asks which of `options` it is to be. Names are their own labels. */
export function pick(title, options, then, label = String) {
  const choice = (option) => button(label(option), () => (closeSheet(), then(option)));
  openSheet(() => [h("h2", null, title), row(options.map(choice))]);
}

/** The same, from an object that has the label for each option. */
export const pickFrom = (title, labels, then) => pick(title, Object.keys(labels), then, (option) => labels[option]);

// A tap on the backdrop closes the sheet. A tap on an option must not, even if the next question is lower.
dialog.addEventListener("click", ({ target, clientY }) => target === dialog && clientY < dialog.getBoundingClientRect().top && closeSheet());
