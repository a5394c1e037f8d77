// A frame is everything that the table shows of one version. It is fetched whole before any of it is
// shown, so the board, the players' cards, the log and the controls always agree.

import { mayAnimate, sleep } from "../lib/time.js";
import { isMove, linesOf, standingMoves } from "./history.js";

/** With more moves than this waiting, they are shown faster; with far more, they are skipped. */
const UNHURRIED = 4;
const TOO_MANY = 24;
const READING_MILLISECONDS = 700;
/** A player with less time than this on the clock is not kept waiting. */
const SHORT_CLOCK_MILLISECONDS = 12_000;

/** `readings` are the match as each seat at this screen sees it. */
export function makeFrame(game, { match, log, picture, readings = [], isLive = false }) {
  const [lines, moves] = [linesOf(log, game), standingMoves(log)];
  return { version: match.version, match, log, lines, moves, picture, readings, isLive };
}

/** A frame of an earlier version. With a seat's `reader`, it has that seat's hand, and no choices. */
export async function pastFrame(game, reader, { match, log }, version, signal) {
  const [{ view, to_act, standings }, picture] = await Promise.all([
    reader.position(version, { signal }),
    reader.positionPicture(version, { signal }),
  ]);
  const then = { ...match, version, view, to_act, standings, status: "playing" };
  Object.assign(then, { prompt: "", outcome: null, undo: null, deadline: null });
  const you = reader.number;
  const readings = you === undefined ? [] : [{ ...then, you, legal_actions: [] }];
  return makeFrame(game, { match: then, log: log.slice(0, version), picture, readings });
}

/** Follows the feed. It shows the moves that it missed one by one, and then the match as it is. */
export class LiveFrames {
  frame = null;
  #table;
  #isStale = false;
  #running = null;

  constructor(table) {
    this.#table = table;
  }

  /** Resolves once a frame that was fetched after this call is on show. */
  refresh() {
    this.#isStale = true;
    return (this.#running ??= this.#run());
  }

  async #run() {
    try {
      while (this.#isStale) {
        this.#isStale = false;
        await this.#catchUp();
      }
    } finally {
      this.#running = null;
    }
  }

  async #catchUp() {
    const { feed, seats, reader, game, signal } = this.#table;
    const readings = await seats.read();
    const { match, log } = feed.latest;
    if (readings.some(({ version }) => version !== match.version)) {
      await feed.poll();
      this.#isStale = true;
      return;
    }
    const picture = await reader.positionPicture(match.version, { signal });
    const live = makeFrame(game, { match, log, picture, readings, isLive: true });
    const missed = this.#worthShowing(live);
    const pace = Math.min(UNHURRIED / missed.length, 1);
    const isLastLive = missed.at(-1)?.version === live.version;
    await this.#showEach(isLastLive ? missed.slice(0, -1) : missed, live, pace);
    this.#show(live);
    if (isLastLive) this.#table.stage.animate(missed.at(-1), pace);
  }

  #worthShowing(live) {
    if (!this.frame || !mayAnimate()) return [];
    const missed = live.log.slice(this.frame.version).filter(isMove);
    const { deadline } = live.match;
    const timeLeft = deadline ? Date.parse(deadline) - this.#table.app.service.now() : Infinity;
    const mustHurry = timeLeft < SHORT_CLOCK_MILLISECONDS || missed.length > TOO_MANY;
    // Someone else's answer to the same question must not take the controls from under a finger.
    return mustHurry || this.#table.hands.isUndisturbedBy(live) ? missed.slice(-1) : missed;
  }

  /** The live frame follows whatever happens here, so a failure only cuts the show short. */
  async #showEach(entries, live, pace) {
    const { app, game, seats, stage, signal } = this.#table;
    const hasty = app.service.hasty.game(live.match.game);
    const fetchFrame = ({ version }) => {
      const fetchWith = (reader) => pastFrame(game, reader, live, version, signal);
      if (live.readings.length === 1) return seats.as(live.readings[0].you, fetchWith, hasty);
      return fetchWith(hasty.match(live.match.id));
    };
    const isUndisturbed = this.#table.hands.isUndisturbedBy(live);
    for (const entry of isUndisturbed ? [] : entries) {
      const frame = await fetchFrame(entry).catch(() => null);
      if (!frame) return;
      const hasNews = frame.lines.at(-1)?.text !== this.frame.lines.at(-1)?.text;
      this.#show(frame);
      await stage.animate(entry, pace);
      if (hasNews) await sleep(pace * READING_MILLISECONDS, signal);
    }
  }

  #show(frame) {
    this.#table.signal.throwIfAborted();
    const before = this.frame;
    this.frame = frame;
    this.#table.onFrame(frame, before);
  }
}
