// Cells of a course, as the layout names and shapes them.

import { centre } from "../../board/geometry.js";

export const cellId = ({ tile, lane, cell }) => `${tile}-${lane}-${cell}`;

/**
 * The point one step beyond a cell: ahead (0), or ahead and to the left (-1) or the right (1).
 * A cell's corners run up its left side and back down its right.
 */
export function stepFrom(id, side, cells) {
  const { polygon } = cells.get(id);
  const [left, right] = polygon.slice(polygon.length / 2 - 1);
  const [acrossX, acrossY] = [right[0] - left[0], right[1] - left[1]];
  const [x, y] = centre([left, right]);
  return [x + 0.8 * acrossY + side * acrossX, y - 0.8 * acrossX + side * acrossY];
}
