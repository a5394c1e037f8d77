import { svg } from "../../lib/dom.js";

/** Places in a grid of three by three, by the number of pips. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A new `key` makes it tumble. With no face, it is a die that has yet to be rolled. */
export function die(face, t, key) {
  const { colour, pips } = face ?? { pips: "?" };
  const pip = (place) =>
    svg("circle", { cx: 11 + 9 * (place % 3), cy: 11 + 9 * Math.floor(place / 3), r: 3.6 });
  const label = colour === "red" ? t("red {pips}", { pips }) : t("black {pips}", { pips });
  const meaning = face ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg(
    "svg.die",
    { key, viewBox: "0 0 40 40", "data-colour": colour ?? "none", ...meaning },
    svg("rect", { x: 1, y: 1, width: 38, height: 38, rx: 9 }),
    PIPS[pips]?.map(pip) ?? svg("text", { x: 20, y: 27 }, pips),
  );
}
