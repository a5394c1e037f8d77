// The picture's pieces, lifted into a layer of their own so that they can slide.

import { build, svg } from "../lib/dom.js";
import { heading } from "./geometry.js";

export class Pieces {
  element = build(svg("g.pieces", { "data-zone": "panel" }));
  #asDrawn = new WeakMap();

  /** A piece that has not changed is kept, so a press on it and its slide both go on. */
  set(pieces) {
    const kept = pieces.map((piece) => {
      piece.remove();
      const old = this.get(piece.dataset.piece);
      if (old && this.#asDrawn.get(old).isEqualNode(piece)) return old;
      this.#asDrawn.set(piece, piece.cloneNode(true));
      return piece;
    });
    const children = [...this.element.children];
    const isSame =
      kept.length === children.length && kept.every((piece, at) => piece === children[at]);
    if (!isSame) this.element.replaceChildren(...kept);
  }

  get(id) {
    return [...this.element.children].find(({ dataset }) => dataset.piece === id);
  }

  /** The piece is already drawn at the last of the points, and comes there from the first. */
  slideIn({ piece: id, steers }, points, duration) {
    const piece = this.get(id);
    if (!piece) return;
    const [endX, endY] = points.at(-1);
    const timing = { duration, easing: "ease-in-out" };
    piece.animate({ translate: points.map(([x, y]) => `${x - endX}px ${y - endY}px`) }, timing);
    if (steers) steer(piece, points, timing);
  }
}

/** Turns a piece's first shape, its body, to face along the path. Its number stays upright. */
function steer(piece, points, timing) {
  if (!piece.querySelector(".body")) piece.prepend(build(svg("g.body", piece.firstElementChild)));
  const body = piece.firstElementChild;
  const { a, b } = body.firstElementChild.transform.baseVal.consolidate()?.matrix ?? { a: 1, b: 0 };
  const drawn = heading([0, 0], [a, b]);
  const turns = [0];
  for (let step = points.length - 1; step > 0; step--) {
    const change = heading(points[step - 1], points[step]) - drawn - turns[0];
    turns.unshift(turns[0] + change - 360 * Math.round(change / 360));
  }
  body.animate({ rotate: turns.map((turn) => `${turn}deg`) }, timing);
}
