// One match on screen. It joins the parts, and picks the scene for the frame on show.
// It never works out a position for itself.

import { loadGame } from "../games/load.js";
import { h } from "../lib/dom.js";
import { mayAnimate, sleep } from "../lib/time.js";
import { iconButton } from "../lib/widgets.js";
import { Feed, hasEnded } from "../server/feed.js";
import { Seats } from "../server/seats.js";
import { explain } from "../server/service.js";
import { clockView } from "./clock.js";
import { confetti, endingScene } from "./ending.js";
import { LiveFrames } from "./frames.js";
import { Hands } from "./hands.js";
import { helpButton } from "./help.js";
import { openMenu } from "./menu.js";
import { preferredOrders, setOrders } from "./orders.js";
import { Replay } from "./replay.js";
import { Review } from "./review.js";
import { Stage } from "./stage.js";
import { undoNotice } from "./undo.js";
import { WaitingRoom } from "./waiting.js";

const LATE_REFUSAL_MILLISECONDS = 4000;

export class Table {
  /** The seats that play at this screen. */
  ownSeats = [];
  hands = new Hands(this);
  #frames = new LiveFrames(this);
  #waitingRoom = new WaitingRoom(this);
  #replay = null;
  #review = null;
  #confetti = null;
  /** A refusal, and the version that was on show with it. It goes when that version does. */
  #fault = {};
  #attempts = 0;
  #handovers = Promise.resolve();

  constructor(app, about, signal) {
    const { service } = app;
    const id = app.route.match;
    Object.assign(this, { app, about, signal, heading: about.name });
    this.route = { game: about.id, match: id };
    this.reader = service.patient.game(about.id).match(id);
    this.seats = new Seats(service, about.id, id, signal);
    this.feed = new Feed(service, about.id, id, () => this.frame && this.#refresh(), signal);
  }

  get frame() {
    return this.#frames.frame;
  }

  get title() {
    const isAsked = this.frame?.match.to_act.some((seat) => this.ownSeats.includes(seat));
    return isAsked && this.app.t("Your turn");
  }

  /** Stays pending while the match may change, and rejects if it can't be shown any more. */
  async open() {
    const { app, about, seats, signal } = this;
    const refusal = await this.#sitDown();
    const [game, layout] = await Promise.all([
      loadGame(about.id),
      this.reader.layout({ signal }),
      this.feed.poll(),
    ]);
    this.game = game;
    this.stage = new Stage(app, about, game, layout, signal);
    if (refusal) app.dialogs.open(app.t("This seat is not yours"), () => h("p", refusal));
    await this.#frames.refresh();
    if (seats.isJoining) this.join();
    for (const seat of seats.takeOldPreferences())
      this.attempt(() => setOrders(this, seat, ["routine"]));
    const ticking = setInterval(() => this.frame.match.deadline && app.redraw(), 500);
    signal.addEventListener("abort", () => clearInterval(ticking));
    await this.feed.follow(
      (match) => match.allow_rematch && !match.rematch_id && seats.numbers.length,
    );
  }

  /** The replay and the review have addresses of their own, but are parts of this screen. */
  takes({ game, match, invite }) {
    const isSame = game === this.route.game && match === this.route.match && !invite;
    if (isSame && this.frame) this.#followRoute();
    return isSame;
  }

  onFrame(frame, before) {
    const { app } = this;
    const { match, readings, isLive } = frame;
    if (isLive) this.ownSeats = readings.map(({ you }) => you);
    this.hands.take(frame);
    const isEnd = hasEnded(match) && !(before && hasEnded(before.match));
    if (isEnd) this.#onEnd(match, before);
    app.redraw();
    if (!isLive) return;
    this.seats.note(match);
    const detail = readings.length === 1 ? readings[0] : match;
    if (!before?.isLive || before.match !== match) app.emit("referee-update", detail);
    if (isEnd) app.emit("referee-end", detail);
  }

  /** Makes a change, and resolves once its outcome or its refusal is on show. */
  async attempt(change) {
    const { app } = this;
    const { version } = this.frame;
    let text;
    this.#fault = {};
    this.#attempts++;
    app.guard.restart();
    app.redraw();
    try {
      await change();
    } catch (error) {
      text = explain(error, app.t);
    }
    await this.feed.poll().catch(this.#fail);
    await this.#refresh();
    this.#attempts--;
    const fault = (this.#fault = { version: this.frame.version, text });
    app.redraw();
    if (text && fault.version !== version) this.#dropSoon(fault);
  }

  join(name) {
    return this.attempt(async () => {
      const seat = await this.seats.join(name);
      const auto = preferredOrders(this.app.service.storage, this.about.id, this.game);
      if (auto.length) await setOrders(this, seat, auto);
    });
  }

  undo(version) {
    return this.attempt(async () => {
      for (const seat of this.ownSeats) {
        await this.seats.as(seat, (client, signal) => client.undo(version, { signal }));
      }
    });
  }

  /** In order, and quietly: if one is refused, the clock on show is still the true one. */
  handOver(isDone) {
    const send = () => this.seats.handOver(isDone);
    this.#handovers = this.#handovers.then(send).catch(() => {});
  }

  tools() {
    const { app, frame, about } = this;
    if (!frame) return null;
    const { t, dialogs } = app;
    const showDetails = () => dialogs.open(t("Players and moves"), () => this.stage.details());
    const hasMenu = !hasEnded(frame.match) && (this.ownSeats.length > 0 || this.seats.isHost);
    return [
      clockView(frame.match, app),
      iconButton(t("Players and moves"), "history", showDetails, {
        key: "log",
        "data-compact": true,
      }),
      helpButton(app, about),
      hasMenu && iconButton(t("Menu"), "menu", () => openMenu(this), { key: "menu" }),
    ];
  }

  view() {
    const { frame, stage } = this;
    if (!frame) return null;
    const replay = this.#replay?.frame && this.#replay;
    stage.use(replay?.frame ?? frame, this.ownSeats);
    if (replay) return stage.view("replay", replay.scene());
    if (this.app.route.review && this.#review) return this.#review.view();
    const [mode, scene] = this.#scene();
    const fault = this.#fault.version === frame.version && this.#fault.text;
    const extras = { fault, notice: !this.#attempts && undoNotice(this), confetti: this.#confetti };
    return stage.view(mode, { ...scene, ...extras, note: this.#seedWarning() });
  }

  #scene() {
    const { match } = this.frame;
    if (hasEnded(match)) return ["ended", endingScene(this)];
    if (match.status === "waiting") return ["waiting", this.#waitingRoom.scene()];
    return ["playing", this.hands.scene()];
  }

  /** Shown until the first move. */
  #seedWarning() {
    const { match, moves } = this.frame;
    const isDue = match.seed_chosen && !this.seats.isHost && !moves.length && !hasEnded(match);
    return isDue
      ? this.app.t("The host chose the seed, so could work out every card and roll.")
      : null;
  }

  #onEnd({ outcome }, before) {
    const hasWon = outcome?.winners.some((seat) => this.ownSeats.includes(seat));
    if (hasWon && before && mayAnimate()) this.#confetti = confetti();
    if (this.app.dialogs.topic === "menu") this.app.dialogs.close();
    this.#followRoute();
  }

  #followRoute() {
    if (!hasEnded(this.frame.match)) return;
    const { replay, review } = this.app.route;
    if (review || replay !== undefined) this.#confetti = null;
    if (review) this.#review ??= new Review(this);
    if (replay === undefined) {
      this.#replay?.close();
      this.#replay = null;
    } else if (this.#replay) this.#replay.seek(replay);
    else this.#replay = new Replay(this, this.frame, replay);
  }

  /** Resolves to the reason, if a token or an invitation is refused. The visitor then watches. */
  async #sitDown() {
    const { app, seats } = this;
    const { token, invite = app.route.invite } = app.credentials.get(this.route.match) ?? {};
    try {
      if (token) await seats.useToken(token);
      else if (invite) await seats.accept(invite, { exclusively: !app.page });
      return null;
    } catch (error) {
      if (!error.code || error.code === "not_found") throw error;
      return explain(error, app.t);
    } finally {
      // The code is a secret, so it leaves the address and the history as soon as it is used.
      if (app.route.invite && !this.signal.aborted) app.replaceRoute(this.route);
    }
  }

  /** The match has moved on since the refusal, so it is shown only for long enough to be read. */
  async #dropSoon(fault) {
    await sleep(LATE_REFUSAL_MILLISECONDS, this.signal);
    fault.text = null;
    this.app.redraw();
  }

  #refresh() {
    return this.#frames.refresh().catch(this.#fail);
  }

  #fail = (error) => this.signal.aborted || this.app.fail(error);
}
