// Decides which part of the board is in sight. A shot is a middle and a scale, in pixels per unit.

import { mayAnimate } from "../lib/time.js";
import { clamp, middleOf } from "./geometry.js";

const GLIDE_MILLISECONDS = 450;
const CLOSEST = 4;

export class Camera {
  /** "follow" the action, show the "whole" board, or stay "fixed" where the player has put it. */
  mode = "follow";
  #element;
  #bounds;
  #scales;
  #onChange;
  #shot = null;
  #subject = null;
  #frame = 0;
  #isTooSmall = false;

  /** If the whole board would be below `scales.least`, it follows at `scales.closeUp`. */
  constructor(element, bounds, scales, onChange) {
    this.#element = element;
    this.#bounds = bounds;
    this.#scales = scales;
    this.#onChange = onChange;
  }

  /** Whether part of the board is out of sight, so that a drag should pan and not scroll the page. */
  get isSteerable() {
    return this.mode === "fixed" || (this.mode === "follow" && this.#isTooSmall && !!this.#subject);
  }

  follow(box) {
    if (JSON.stringify(box) === JSON.stringify(this.#subject)) return;
    this.#subject = box;
    if (this.mode === "follow") this.#glide(this.#wanted());
  }

  setMode(mode) {
    this.mode = mode;
    this.#glide(this.#wanted());
    this.#onChange();
  }

  resize() {
    if (!this.#element.clientWidth) return;
    const wasSteerable = this.isSteerable;
    this.#isTooSmall = this.#widest < this.#scales.least;
    this.#cut(this.#wanted());
    if (wasSteerable !== this.isSteerable) this.#onChange();
  }

  /** Moves by pixels, and zooms by a factor around the middle. */
  nudge(right, down, factor = 1) {
    const { x, y, scale } = this.#shot;
    this.#cut({ x: x - right / scale, y: y - down / scale, scale: scale * factor });
    if (this.mode === "fixed") return;
    this.mode = "fixed";
    this.#onChange();
  }

  /** The scale at which the whole board just fits. */
  get #widest() {
    return this.#fit(this.#bounds);
  }

  #wanted() {
    if (this.mode === "fixed") return this.#shot;
    const box = this.isSteerable ? this.#subject : this.#bounds;
    const [x, y] = middleOf(box);
    return { x, y, scale: Math.min(this.#fit(box), this.#scales.closeUp) };
  }

  #fit({ width, height }) {
    const { clientWidth, clientHeight } = this.#element;
    return Math.min(clientWidth / width, clientHeight / height);
  }

  #cut(shot) {
    cancelAnimationFrame(this.#frame);
    this.#apply(this.#within(shot));
  }

  #glide(shot) {
    if (!this.#shot || !mayAnimate()) return this.#cut(shot);
    cancelAnimationFrame(this.#frame);
    const [from, to, start] = [this.#shot, this.#within(shot), performance.now()];
    const step = () => {
      const share = Math.min((performance.now() - start) / GLIDE_MILLISECONDS, 1);
      const mix = (key) => from[key] + (to[key] - from[key]) * share * share * (3 - 2 * share);
      this.#apply({ x: mix("x"), y: mix("y"), scale: mix("scale") });
      if (share < 1) this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  /** The nearest shot that shows no more than it must of what lies beyond the board. */
  #within(shot) {
    const scale = clamp(shot.scale, this.#widest, Math.max(CLOSEST, this.#widest));
    const [x, y] = middleOf(this.#bounds);
    const near = (wanted, middle, length, pixels) => {
      const play = Math.max(length - pixels / scale, 0) / 2;
      return clamp(wanted, middle - play, middle + play);
    };
    return {
      x: near(shot.x, x, this.#bounds.width, this.#element.clientWidth),
      y: near(shot.y, y, this.#bounds.height, this.#element.clientHeight),
      scale,
    };
  }

  #apply(shot) {
    const { clientWidth, clientHeight } = this.#element;
    if (!clientWidth || !clientHeight) return;
    this.#shot = shot;
    const [width, height] = [clientWidth / shot.scale, clientHeight / shot.scale];
    const box = [shot.x - width / 2, shot.y - height / 2, width, height];
    this.#element.setAttribute("viewBox", box.join(" "));
  }
}
