// Small parts that every screen uses.

import { h, svg } from "./dom.js";

const ICONS = {
  close: "M7 7l10 10M17 7L7 17",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  up: "M6 15l6-6 6 6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M12 2v4M12 18v4M2 12h4M18 12h4M12 6a6 6 0 1 0 .01 0M12 11.5v1",
  help: "M8 9a4 4 0 1 1 6.2 3.3C12.9 13.2 12 13.8 12 15.5M12 19v.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  history: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
  hide: "M3 12q9-11 18 0-9 11-18 0M5 20L19 4",
  hint: "M9 17h6M10 20h4M9 14a6 6 0 1 1 6 0v3H9z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};

/** A line drawing in a square of 24: one of the names above, or a path. */
export function icon(shape) {
  const path = svg("path", { d: ICONS[shape] ?? shape });
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, path);
}

export function iconButton(label, shape, onclick, attributes = {}) {
  const named = { type: "button", "aria-label": label, title: label };
  return h("button.square", { ...named, onclick, ...attributes }, icon(shape));
}

export function button(label, onclick, classes = "") {
  return h(`button${classes}`, { type: "button", key: label, onclick }, label);
}

/** A seat's number on its colour, as on its piece. */
export function seatChip(seat) {
  return h("span.chip", { "data-seat": seat, "aria-hidden": true }, seat + 1);
}

export function field(label, control, hint) {
  return h("div.field", h("label", h("span", label), control), hint && h("small", hint));
}

export function checkbox(label, checked, onChange) {
  const onchange = ({ target }) => onChange(target.checked);
  return h("label.check", h("input", { type: "checkbox", checked, onchange }), label);
}

/** `choices` are pairs of a value, of any JSON type, and its label. */
export function select(choices, chosen, onChange, attributes = {}) {
  const onchange = ({ target }) => onChange(choices[target.selectedIndex][0]);
  const option = ([value, label]) => h("option", { value: JSON.stringify(value) }, label);
  const value = JSON.stringify(chosen);
  return h("select", { ...attributes, value, onchange }, choices.map(option));
}

export const problem = (message) => h("p.problem", { role: "alert" }, message);
