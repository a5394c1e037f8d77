// Controls that games have in common.

import { h } from "../lib/dom.js";

export const hint = (words) => h("p.hint", words);

export const watching = ({ t }) => ({ body: hint(t("You are watching.")) });

/** One of several things to pick. */
export function choice(key, isChosen, attributes, ...content) {
  return h("button.choice", { key, "aria-pressed": isChosen, ...attributes }, content);
}

/** A card in the hand. */
export function card(key, isChosen, attributes, ...content) {
  return h("button.card", { key, "aria-pressed": isChosen, ...attributes }, content);
}

export const hand = ({ t }, ...cards) =>
  h("div.hand", { role: "group", "aria-label": t("Your hand") }, cards);

/** The button that plays the chosen move. It is always there, so nothing shifts when one is chosen. */
export function commit(turn, move, label, tone) {
  const onclick = () => turn.play(move.action);
  return h("button.primary.large.commit", { disabled: !move, "data-tone": tone, onclick }, label);
}

/** A row of small signs that screen readers are given as one phrase. */
export function tally(label, ...signs) {
  return h("span.tally", { role: "img", "aria-label": label, title: label }, signs);
}

export const times = (number, make) => Array.from({ length: number }, (_, index) => make(index));
