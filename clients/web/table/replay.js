// Steps through an ended match, as a video player does. Step 0 is the position before any move.

import { h } from "../lib/dom.js";
import { mayAnimate, sleep } from "../lib/time.js";
import { iconButton, select } from "../lib/widgets.js";
import { pastFrame } from "./frames.js";

const PAUSE_MILLISECONDS = 1100;
const SPEEDS = [0.5, 1, 2, 4];

export class Replay {
  /** The frame on show, and its step. Both change together, once the frame is complete. */
  frame = null;
  #step = null;
  #table;
  #whole;
  #wanted;
  #isPlaying = false;
  #speed = 1;
  #seeking = new AbortController();

  constructor(table, whole, step) {
    this.#table = table;
    this.#whole = whole;
    this.seek(step);
  }

  close() {
    this.#seeking.abort();
  }

  /** Moving by hand stops the playing. */
  seek(step) {
    this.#isPlaying = false;
    this.#run(step);
  }

  scene() {
    const { app, route } = this.#table;
    const { t } = app;
    const last = this.#last;
    const by = (steps) => () => this.seek(this.#wanted + steps);
    const oninput = ({ target }) => this.seek(target.valueAsNumber);
    const slider = { type: "range", min: 0, max: last, value: this.#wanted, oninput };
    const speeds = SPEEDS.map((speed) => [speed, `×${t.number(speed)}`]);
    const [label, sign] = this.#isPlaying ? [t("Pause"), "pause"] : [t("Play"), "play"];
    const buttons = [
      iconButton(t("First move"), "first", by(-last)),
      iconButton(t("Previous move"), "previous", by(-1)),
      iconButton(label, sign, () => this.#toggle(), { "data-main": true }),
      iconButton(t("Next move"), "next", by(1)),
      iconButton(t("Last move"), "last", by(last)),
      select(speeds, this.#speed, (speed) => (this.#speed = speed), { "aria-label": t("Speed") }),
    ];
    const exits = [
      app.link(route, ".button", t("Standings")),
      app.link({ ...route, review: true }, ".button", t("Review")),
    ];
    return {
      zone: { role: "group", onkeydown: (event) => this.#onKey(event) },
      headline: t("Move {step} of {last}", { step: this.#step, last }),
      panel: [
        h("input", { ...slider, "aria-label": t("Move") }),
        h("div.stepper", buttons),
        h("div.row", exits),
      ],
    };
  }

  get #last() {
    return this.#whole.moves.length;
  }

  #onKey(event) {
    const { key, target } = event;
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
    if (target.closest("select")) return;
    if (steps) this.seek(this.#wanted + steps);
    else if (key === " " && !target.closest("button")) this.#toggle();
    else return;
    event.preventDefault();
  }

  #toggle() {
    this.#isPlaying = !this.#isPlaying;
    if (!this.#isPlaying) this.#run(this.#step);
    else this.#run(this.#wanted < this.#last ? this.#wanted + 1 : 0);
  }

  /** Each call takes over from the one before, so dragging the slider skips what lies between. */
  async #run(first) {
    const { app } = this.#table;
    this.#seeking.abort();
    this.#seeking = new AbortController();
    const signal = AbortSignal.any([this.#table.signal, this.#seeking.signal]);
    try {
      for (let step = Math.min(Math.max(first, 0), this.#last); ; step++) {
        await this.#show(step, signal);
        if (!this.#isPlaying || step === this.#last) break;
        await sleep(PAUSE_MILLISECONDS / this.#speed, signal);
        signal.throwIfAborted();
      }
      this.#isPlaying = false;
      app.redraw();
    } catch (error) {
      if (!signal.aborted) app.fail(error);
    }
  }

  async #show(step, signal) {
    const { app, game, reader, route, stage } = this.#table;
    const isNext = this.#step !== null && step === this.#step + 1;
    this.#wanted = step;
    if (step === this.#step) return;
    queueMicrotask(app.redraw);
    // A slider that is dragged asks for many steps a second, and only the last one matters.
    if (!isNext) await sleep(60, signal);
    const moves = this.#whole.moves.slice(0, step);
    const version = moves.at(-1)?.version ?? 0;
    const frame = await pastFrame(game, reader, this.#whole, version, signal);
    signal.throwIfAborted();
    [this.frame, this.#step] = [frame, step];
    app.replaceRoute({ ...route, replay: step });
    app.redraw();
    if (isNext && mayAnimate()) await stage.animate(moves.at(-1), 1 / this.#speed);
    signal.throwIfAborted();
  }
}
