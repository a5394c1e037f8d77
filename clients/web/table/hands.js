// The seats at this screen: whose decision is on show, what they have picked so far, and whether
// their hand is covered.

import { h } from "../lib/dom.js";
import { READING_TIME, SURPRISE_TIME } from "../lib/guard.js";
import { checkbox, icon, seatChip } from "../lib/widgets.js";
import { hintButton } from "./hints.js";
import { findEvent, isMove, isPassingScreen, tell } from "./history.js";

const isAsked = ({ you, to_act, legal_actions }) =>
  to_act.includes(you) && legal_actions.length > 0;
const current = ({ readings }) => readings.find(isAsked) ?? readings[0];

/** Equal for as long as the same seat faces the same choice, whatever others do meanwhile. */
function decisionOf(frame) {
  const reading = current(frame);
  if (!reading || !isAsked(reading)) return null;
  const endsIt = (entry) =>
    isMove(entry) ? entry.seat === reading.you : findEvent(entry, "moves_undone");
  const actions = reading.legal_actions.map(({ action }) => action);
  return JSON.stringify([reading.you, frame.log.findLast(endsIt)?.version, actions]);
}

export class Hands {
  #table;
  #frame;
  #decision = null;
  #draft = {};
  #peek = null;
  #isSurprise = false;
  #isSending = false;
  /** It stays set when a seat leaves, until the one who remains has taken the screen. */
  #isShared = false;
  /** "covered", then "claimed" once its owner says that they have the screen, then "shown". */
  #hand = "covered";
  #hasHeldClock = false;

  constructor(table) {
    this.#table = table;
  }

  take(frame) {
    const decision = decisionOf(frame);
    if (frame.readings.length > 1) this.#isShared = true;
    if (decision !== this.#decision) {
      const wasUnanswered = this.#decision !== null && !this.#isSending;
      this.#isSurprise = wasUnanswered || (this.#decision === null && this.#isSurprise);
      this.#decision = decision;
      this.#draft = {};
      this.#hasHeldClock = false;
      this.#cover();
    }
    this.#frame = frame;
    this.#holdClock();
  }

  isUndisturbedBy(frame) {
    return this.#decision !== null && this.#decision === decisionOf(frame);
  }

  /** What the stage needs to show the decision: see `Stage.view`. */
  scene() {
    const { app, game } = this.#table;
    const reading = current(this.#frame);
    const tools = game.tools(this.#turn(reading));
    const seat = this.#decision ? reading.you : undefined;
    const decision = [this.#decision, this.#isSending, this.#hand === "shown"].join();
    const isSurprise = this.#isSurprise && !this.#isCovered;
    const zone = app.guard.zone("panel", decision, isSurprise ? SURPRISE_TIME : READING_TIME);
    if (this.#isCovered) return { zone, seat, ...this.#covered(reading, tools) };
    const turn = this.#turn(reading);
    const { body, actions, preview, ...marks } = game.controls(turn);
    const row = [this.#hideButton(), tools, actions, hintButton(this.#table, turn)];
    const isNamed = seat !== undefined && this.#frame.readings.length > 1;
    return {
      ...marks,
      zone,
      seat,
      who: isNamed && turn.name(seat),
      headline: (reading ?? this.#frame.match).prompt,
      preview: this.#peek ?? preview,
      panel: [h("div.choosing", body), h("div.actions", row)],
    };
  }

  get #isCovered() {
    const isSecret = this.#table.game.hasSecrets && this.#isShared;
    return isSecret && this.#hand !== "shown";
  }

  #cover() {
    this.#hand = "covered";
    this.#peek = null;
    if (this.#table.app.dialogs.topic === "hint") this.#table.app.dialogs.close();
  }

  #setHand(hand) {
    this.#hand = hand;
    if (hand === "shown") this.#releaseClock();
    if (hand === "shown" && this.#frame.readings.length === 1) this.#isShared = false;
    this.#table.app.redraw();
  }

  /** It takes two controls, in two places, so no repeat of one tap or key can uncover a hand. */
  #covered(reading, tools) {
    const { app, stage } = this.#table;
    const { t } = app;
    const backs = h("div.backs", { "aria-hidden": true }, h("i"), h("i"), h("i"));
    if (!this.#decision || this.#isSending) {
      const panel = [h("div.covered", backs, t("Hands are covered.")), h("div.actions", tools)];
      return { headline: this.#frame.match.prompt, panel };
    }
    const name = stage.name(reading.you);
    const isClaimed = this.#hand === "claimed";
    const claim = (isTicked) => this.#setHand(isTicked ? "claimed" : "covered");
    const show = { disabled: !isClaimed, onclick: () => this.#setHand("shown") };
    const label = [seatChip(reading.you), h("span", t("I am {name}", { name }))];
    return {
      headline: t("Pass the screen to {name}.", { name }),
      panel: [
        h("div.covered", backs, checkbox(label, isClaimed, claim)),
        h("div.actions", tools, h("button.primary.large.uncover", show, t("Show my hand"))),
      ],
    };
  }

  #hideButton() {
    const { app, game } = this.#table;
    const onclick = () => this.#setHand("covered");
    const isOffered = game.hasSecrets && this.#isShared;
    return isOffered && h("button.tool", { key: "hide", onclick }, icon("hide"), app.t("Hide"));
  }

  #holdClock() {
    const { match } = this.#frame;
    const isPassing = this.#decision && this.#isCovered && match.deadline && !match.paused;
    if (!isPassing || this.#hasHeldClock) return;
    this.#hasHeldClock = true;
    this.#table.handOver(false);
  }

  #releaseClock() {
    const frame = this.#frame;
    const isHostsPause = frame.match.paused && !isPassingScreen(frame);
    const isHeld = this.#hasHeldClock || frame.match.paused;
    if (isHeld && !isHostsPause) this.#table.handOver(true);
  }

  async #play({ you, to_act, version }, action) {
    // Where others may act at the same moment, naming a version would make them fail each other.
    const isAlone = to_act.length === 1 && to_act[0] === you;
    const send = (client, signal) =>
      client.play(action, { version: isAlone ? version : null, signal });
    this.#isSending = true;
    this.#isSurprise = false;
    this.#cover();
    await this.#table.attempt(() => this.#table.seats.as(you, send));
    this.#isSending = false;
    this.#table.app.redraw();
  }

  /** What a game's controls are given. `games/plain.js` describes it. */
  #turn(reading) {
    const { app, game, stage } = this.#table;
    const frame = this.#frame;
    const moves = reading && !this.#isSending ? reading.legal_actions : [];
    const change = (edit) => {
      edit();
      app.redraw();
    };
    return {
      ...stage.context,
      frame,
      seat: reading?.you ?? null,
      view: (reading ?? frame.match).view,
      moves,
      isAsked: moves.length > 0 && isAsked(reading),
      draft: this.#draft,
      dialogs: app.dialogs,
      tell: (events) =>
        tell(
          events.filter((event) => !game.isRoutine(event)),
          game,
        ),
      choose: (changes) =>
        change(() => {
          Object.assign(this.#draft, changes);
          this.#peek = null;
        }),
      play: (action, as = reading) => this.#play(as, action),
      undo: (entry) => this.#table.undo(entry.version),
      peek: (marks) => ({
        onpointerenter: (event) =>
          event.pointerType === "mouse" && change(() => (this.#peek = marks)),
        onpointerleave: () => this.#peek && change(() => (this.#peek = null)),
      }),
    };
  }
}
