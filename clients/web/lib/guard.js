// Makes a tap count only for the decision that was on show, long enough to be read, when it began.
//
// A zone is a part of the screen that shows one decision at a time. Every click inside a zone passes
// through here first, whether it comes from a finger, a mouse, a key or a screen reader.

/** Milliseconds. The slowest double tap that systems recognise takes about half a second. */
export const READING_TIME = 650;
/** For a decision that takes the place of one that the player was still thinking about. */
export const SURPRISE_TIME = 1600;

const PRESS_KEYS = ["Enter", " "];

export class TapGuard {
  #zones = new Map();
  #onReady;
  /** By "pointer" or "key": the zones that were ready when the latest press began. */
  #presses = new Map();

  constructor(root, onReady, signal) {
    this.#onReady = onReady;
    const on = (type, listener) => root.addEventListener(type, listener, { capture: true, signal });
    on("pointerdown", () => this.#presses.set("pointer", this.#readyZones()));
    on("keydown", (event) => this.#onKey(event));
    on("click", (event) => this.#onClick(event));
  }

  /** Says which decision a zone shows now, and gives the attributes for the zone's element. */
  zone(name, decision, wait = READING_TIME) {
    if (this.#zones.get(name)?.decision !== decision) this.#begin(name, decision, wait);
    return { role: "group", "data-zone": name, "aria-disabled": !this.#zones.get(name).isReady };
  }

  /** Treats every zone as newly shown. */
  restart() {
    for (const [name, { decision, readyAt }] of this.#zones) {
      this.#begin(name, decision, Math.max(readyAt - performance.now(), READING_TIME));
    }
  }

  #begin(name, decision, wait) {
    clearTimeout(this.#zones.get(name)?.timer);
    const zone = { decision, isReady: false, readyAt: performance.now() + wait };
    zone.timer = setTimeout(() => {
      zone.isReady = true;
      this.#onReady();
    }, wait);
    this.#zones.set(name, zone);
  }

  #readyZones() {
    return [...this.#zones.values()].filter(({ isReady }) => isReady);
  }

  #onKey(event) {
    if (!PRESS_KEYS.includes(event.key)) return;
    if (!event.repeat) this.#presses.set("key", this.#readyZones());
    else if (event.key === "Enter" || event.target.closest("button")) event.preventDefault();
  }

  #onClick(event) {
    const source = event.detail ? "pointer" : "key";
    const ready = this.#presses.get(source) ?? this.#readyZones();
    this.#presses.delete(source);
    const name = event.target.closest("[data-zone]")?.dataset.zone;
    const zone = this.#zones.get(name);
    if (!zone || ready.includes(zone)) return;
    event.preventDefault();
    event.stopPropagation();
    // However long a burst of taps goes on, none of it counts.
    const isNearlyReady = zone.readyAt - performance.now() < READING_TIME;
    if (!zone.isReady && isNearlyReady) this.#begin(name, zone.decision, READING_TIME);
  }
}
