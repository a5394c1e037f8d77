// What the table draws over the picture. A `tone` is "good", "bad" or nothing.

import { svg } from "../lib/dom.js";
import { arc, clamp, heading } from "./geometry.js";

/** The size of lettering. It grows more slowly than the cells, so that it suits any board. */
const em = (cells) => 2.7 * Math.sqrt(cells.size);

/** `{ path, seat, isLeap }`: an arrow through cells. */
export function trail({ path, seat, isLeap }, cells) {
  if (path.length < 2) return null;
  const centres = path.map((id) => cells.centre(id));
  const points = isLeap ? arc(centres[0], centres.at(-1), cells.size * 0.45) : centres;
  const size = em(cells);
  const turn = `translate(${points.at(-1)}) rotate(${heading(...points.slice(-2))})`;
  return svg(
    "g.trail",
    { "data-seat": seat, "data-leap": Boolean(isLeap), "--width": `${size * 0.3}px` },
    svg("polyline.edge", { points: points.join(" ") }),
    svg("polyline", { points: points.join(" ") }),
    svg("path", { d: "M-6-6 6 0-6 6-3 0Z", transform: `${turn} scale(${size / 11})` }),
  );
}

/** `{ cell, text, tone }`: a label above a cell, or above the point `at`, kept on the board. */
export function flag({ cell, at, text, tone }, cells) {
  const [x, y] = at ?? cells.centre(cell);
  const size = em(cells);
  const width = 0.62 * text.length + 1;
  const { bounds } = cells;
  const [reach, rise] = [0.47 * width * size, 0.4 * cells.size + 0.9 * size];
  const across = clamp(x, bounds.x + reach, bounds.x + bounds.width - reach);
  const down = y - rise - size < bounds.y ? y + rise : y - rise;
  const place = `translate(${across} ${down}) scale(${size / 20})`;
  return svg(
    "g.flag",
    { "data-tone": tone, transform: place },
    svg("rect", { x: -9 * width, y: -14, width: 18 * width, height: 28, rx: 14 }),
    svg("text", { y: 6 }, text),
  );
}

/** `{ cell, seat, tone, text, isChosen }`: a cell picked out, which `listeners` may make a button. */
export function spot({ cell, seat, tone, text, isChosen, listeners }, cells) {
  const [x, y] = cells.centre(cell);
  const size = em(cells);
  const looks = { "data-seat": seat, "data-tone": tone, "data-chosen": Boolean(isChosen) };
  return svg(
    "g.spot",
    { ...looks, key: cell, "data-cell": cell, "--width": `${size * 0.18}px`, ...listeners },
    svg("polygon", { points: cells.get(cell).polygon.join(" ") }),
    text && svg("text", { x, y: y + size * 0.35, "font-size": size }, text),
  );
}

/** `{ from, to }`: a step from a cell toward a point, which ends in a cross because it is blocked. */
export function barrier({ from, to }, cells) {
  const start = cells.centre(from);
  const end = start.map((value, axis) => value + 0.62 * (to[axis] - value));
  const size = em(cells);
  const cross = { d: "M-4-4 4 4M4-4-4 4", transform: `translate(${end}) scale(${size / 11})` };
  return svg(
    "g.barrier",
    { "--width": `${size * 0.22}px` },
    svg("polyline", { points: [start, end].join(" ") }),
    svg("path.edge", cross),
    svg("path", cross),
  );
}
