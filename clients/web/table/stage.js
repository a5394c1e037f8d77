// Lays out a frame: the board, the players, the caption, the panel of controls and the log.

import { Board } from "../board/board.js";
import { h } from "../lib/dom.js";
import { problem, seatChip } from "../lib/widgets.js";
import { logView } from "./log.js";
import { playersView } from "./players.js";

const STEP_MILLISECONDS = 130;
const SHORTEST_MOVE = 320;
/** How many moves to look back for each piece's last. */
const REMEMBERED = 16;
/** More characters than this need smaller type to fit the smallest phone. */
const LONG_FORESIGHT = 220;

export class Stage {
  #game;
  #board;
  #frame;
  /** What depends on the frame alone is described once for each. */
  #parts;

  constructor(app, about, game, layout, signal) {
    this.#game = game;
    this.#board = new Board(app, layout, game, signal);
    const { cells } = this.#board;
    /** What a game's own module may use. */
    this.context = { t: app.t, about, cells, name: this.name, motions: this.motions };
  }

  name = (seat) => this.context.t.seatName(this.#frame.match.seats[seat], seat);

  /** The ways that pieces go during some events. */
  motions = (events) =>
    events.flatMap((event) => this.#game.motions(event, this.#frame.match.view));

  /** Call it before describing any part of a frame. */
  use(frame, ownSeats) {
    if (frame === this.#frame) return;
    this.#frame = frame;
    const [game, { t }] = [this.#game, this.context];
    const recent = frame.moves.slice(-REMEMBERED);
    const latestMotions = new Map();
    for (const motions of recent.map(({ events }) => this.motions(events))) {
      for (const { piece } of motions) latestMotions.set(piece, motions);
    }
    this.#parts = {
      players: playersView(frame.match, ownSeats, game, this.context),
      log: logView(frame.lines, t),
      tracks: [...new Set(latestMotions.values())].flat(),
    };
  }

  /** The players and the log in full, for screens that have no room to show them all the time. */
  details() {
    return [this.#parts.players, this.#parts.log];
  }

  /**
   * A scene is `headline`, `panel` and the guard's `zone` for it, and optionally: the `seat` that is
   * asked and `who` that is, a `foresight` of the chosen move, a `fault`, a `note`, a `notice`, `confetti`, and
   * the board's `preview`, `targets` and `focus`.
   */
  view(mode, scene) {
    const { match, picture, moves, version } = this.#frame;
    const { players, log, tracks } = this.#parts;
    const { zone, panel, foresight, preview, targets } = scene;
    const followed = match.to_act[0] ?? moves.at(-1)?.seat;
    const focus = scene.focus ?? this.#game.focus(match.view, followed, this.context);
    this.#board.show({ picture, tracks, preview, targets, focus });
    const controls = { ...zone, tabindex: -1, "aria-label": this.context.t("Your choices") };

    return h(
      "div.table",
      { "data-mode": mode, "data-version": version },
      this.#board.view(),
      players,
      scene.notice,
      h(
        "div.side",
        this.#caption(scene),
        h("div.panel", controls, panel),
        h("div.ahead", foresightView(foresight)),
        log,
      ),
      scene.confetti,
    );
  }

  /** Slides the pieces of the frame on show along the way that they came. */
  async animate({ events }, pace) {
    const byPiece = Map.groupBy(this.motions(events), ({ piece }) => piece);
    const slides = [...byPiece.values()].map((motions) => {
      const path = motions.flatMap((motion, index) => motion.path.slice(index ? 1 : 0));
      const duration = pace * Math.max(STEP_MILLISECONDS * path.length, SHORTEST_MOVE);
      return this.#board.slide({ ...motions[0], path }, duration);
    });
    await Promise.all(slides);
    const pops = events.map((event) => this.#game.pop(event, this.context));
    for (const pop of pops.filter(Boolean)) this.#board.pop(pop);
  }

  #caption({ seat, who, headline, note, fault }) {
    const { lines, match } = this.#frame;
    const line = lines.at(-1);
    const hasActor = line && line.seat !== null;
    const shown = headline || (hasActor && this.name(line.seat));
    return h(
      "div.caption",
      { "data-seat": seat, "aria-live": "polite", tabindex: 0 },
      h("h2", who && h("span.asked", seatChip(seat), who), h("span", shown)),
      fault ? problem(fault) : !match.outcome && h("p.latest", line?.brief),
      note && h("p", note),
    );
  }
}

function foresightView(foresight) {
  const { text = "", tone } = foresight ?? {};
  const looks = { "data-tone": tone, "data-long": text.length > LONG_FORESIGHT };
  return h("p.foresight", { ...looks, "aria-live": "polite", tabindex: text ? 0 : null }, text);
}
