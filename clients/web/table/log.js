// The match so far, in the service's sentences, the newest last.

import { h } from "../lib/dom.js";
import { seatChip } from "../lib/widgets.js";

export function logView(lines, t) {
  const line = ({ version, seat, text }) =>
    h("li", { key: version }, seat !== null && seatChip(seat), h("span", text));
  // The caption already reads each new line to screen readers.
  const scroller = { role: "log", "aria-live": "off", "aria-label": t("Moves"), tabindex: 0 };
  return h(
    "div.sheet.log",
    h("h2", t("Moves")),
    h("div.lines", scroller, h("ol", lines.map(line))),
  );
}
