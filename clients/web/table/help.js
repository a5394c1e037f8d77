// How to play, as the catalogue teaches it.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/widgets.js";

export function helpButton({ t, dialogs }, { name, how_to_play: sections }) {
  const section = ({ title, text }) =>
    h(
      "div.lesson",
      h("h3", title),
      text.split("\n").map((paragraph) => h("p", paragraph)),
    );
  return iconButton(t("How to play"), "help", () =>
    dialogs.open(name, () => sections.map(section)),
  );
}
