// The service's picture, with the table's marks between its ground and its pieces.

import { build, h, parseSvg, render, svg } from "../lib/dom.js";
import { sleep } from "../lib/time.js";
import { Camera } from "./camera.js";
import { Cells } from "./geometry.js";
import { barrier, flag, spot, trail } from "./marks.js";
import { Pieces } from "./pieces.js";
import { cameraButtons, listenForGestures } from "./steering.js";

/** Cells smaller than this, in pixels, are hard to read. The camera then follows the action. */
const SMALLEST_CELL = 19;
const COMFORTABLE_CELL = 28;

export class Board {
  #app;
  #isCropped;
  #ground;
  #pieces = new Pieces();
  #pops = build(svg("g.pops"));
  #canvas;
  #window;
  #camera;
  #picture;
  #pickable = new Map();

  constructor(app, layout, { margin, closeUp }, signal) {
    this.#app = app;
    this.#isCropped = margin !== null;
    this.cells = new Cells(layout, margin);
    const { bounds, size } = this.cells;
    // A nested picture is clipped to its box, which leaves out the banner and the legend's room.
    this.#ground = build(
      svg("svg.ground", { ...bounds, viewBox: Object.values(bounds).join(" ") }),
    );
    this.#canvas = build(svg("svg.canvas", { role: "img", "aria-label": app.t("The board") }));
    this.#window = build(h("div.window", this.#canvas));
    const scales = {
      closeUp: closeUp ?? COMFORTABLE_CELL / size,
      least: closeUp ?? SMALLEST_CELL / size,
    };
    this.#camera = new Camera(this.#canvas, bounds, scales, app.redraw);
    listenForGestures(this.#window, this.#camera);
    this.#pieces.element.addEventListener("click", ({ target }) => {
      this.#pickable.get(target.closest(".piece").dataset.piece)?.onclick();
    });
    const sizes = new ResizeObserver(() => this.#camera.resize());
    sizes.observe(this.#window);
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  view() {
    const { onkeydown, buttons } = cameraButtons(this.#camera, this.#app.t);
    const attributes = { "data-steerable": this.#camera.isSteerable, onkeydown };
    return h("div.board", attributes, this.#window, h("div.camera", buttons));
  }

  /**
   * `tracks` are where pieces have just been, and `preview` is what a choice would do. Each of
   * `targets` is a spot with `listeners`, and maybe a `piece`. `focus` is the cells to keep in sight.
   */
  show({ picture, tracks, preview, targets = [], focus }) {
    const { trails = [], spots = [], flags = [], barriers = [] } = preview ?? {};
    const draw = (mark, items) => items.map((item) => mark(item, this.cells));
    if (picture !== this.#picture) this.#setPicture(picture);
    render(
      this.#canvas,
      this.#ground,
      svg("g.tracks", draw(trail, tracks)),
      svg("g.targets", { "data-zone": "panel" }, draw(spot, this.#offer(targets))),
      svg("g.preview", draw(spot, spots), draw(trail, trails)),
      this.#pieces.element,
      svg("g.flags", draw(barrier, barriers), draw(flag, flags)),
      this.#pops,
    );
    if (focus?.length) this.#camera.follow(this.cells.box(focus, 1.2 * this.cells.size));
  }

  async slide(motion, duration) {
    const points = motion.path.map((id) => this.cells.centre(id));
    if (points.length < 2) return;
    this.#pieces.slideIn(motion, points, duration);
    await sleep(duration);
  }

  /** A label that rises from a piece and fades. */
  pop({ piece: id, text, tone }) {
    const piece = this.#pieces.get(id);
    const toScreen = this.#canvas.getScreenCTM();
    if (!piece || !toScreen) return;
    const { x, y, width, height } = piece.getBoundingClientRect();
    const at = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toScreen.inverse());
    const sign = flag({ at: [at.x, at.y], text, tone }, this.cells);
    const label = build(svg("g", { onanimationend: () => label.remove() }, sign));
    this.#pops.append(label);
  }

  #setPicture(text) {
    this.#picture = text;
    const picture = parseSvg(text);
    for (const part of picture.querySelectorAll(this.#isCropped ? "title, .legend" : "title"))
      part.remove();
    this.#pieces.set([...picture.querySelectorAll(".piece")]);
    this.#ground.replaceChildren(...picture.children);
  }

  /** Makes pieces clickable, and gives one target for each cell: the chosen one, or else the first. */
  #offer(targets) {
    this.#pickable = new Map(targets.map(({ piece, listeners }) => [piece, listeners]));
    for (const piece of this.#pieces.element.children) {
      piece.classList.toggle("pickable", this.#pickable.has(piece.dataset.piece));
    }
    const byCell = Map.groupBy(targets, ({ cell }) => cell);
    byCell.delete(undefined);
    return [...byCell.values()].map(
      (rivals) => rivals.find(({ isChosen }) => isChosen) ?? rivals[0],
    );
  }
}
