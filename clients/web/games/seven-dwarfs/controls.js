// Roll, or answer a roll. Every button has a picture, for children who can't read yet.

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/widgets.js";
import { findEvent } from "../../table/history.js";
import { watching } from "../widgets.js";
import { die } from "./die.js";

const THUMB = "M3 11h4v9H3zM7 11l4-8q3 0 2.5 3L13 9h6q2 0 1.7 2.3l-1.5 7Q19 20 17 20H7";
const STAR = "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z";

const find = (moves, type) => moves.find(({ action }) => action.type === type);
const lastRoll = ({ moves }) => moves.findLast((entry) => findEvent(entry, "rolled"));

export function controls(turn) {
  const { moves, view, t } = turn;
  const preview = view.pending && marks(view.pending.outcome, turn);
  if (moves[0]?.action.face)
    return {
      body: h(
        "div.faces",
        moves.map((move) => face(move, turn)),
      ),
    };
  const roll = find(moves, "roll");
  if (roll) {
    const onclick = () => turn.play(roll.action);
    return { body: h("button.roll", { onclick }, die(null, t), t("Roll the die")) };
  }
  const entry = lastRoll(turn.frame);
  const rolled = entry && die(findEvent(entry, "rolled").face, t, entry.version);
  const answers = [
    answer("keep", THUMB, t("Let it stand"), turn),
    answer("joker", STAR, t("Play a joker"), turn),
  ];
  return {
    body: h("div.rolled", rolled, answers, turn.seat === null && watching(turn).body),
    preview,
  };
}

/** Where everyone is at this screen, all agree at once to take back a face that was tapped by mistake. */
export function tools({ frame, view, t, undo }) {
  const { match, readings } = frame;
  const isEveryoneHere = readings.length === match.seats.length;
  if (view.rolling !== "reported" || !match.allow_undo || !isEveryoneHere) return null;
  const entry = lastRoll(frame);
  const attributes = { disabled: !entry, onclick: () => undo(entry) };
  return h("button.correct", attributes, icon("undo"), t("Correct the die"));
}

function answer(type, picture, label, turn) {
  const move = find(turn.moves, type);
  const onclick = () => turn.play(move.action);
  return move && h(`button.answer.${type}`, { onclick }, icon(picture), label);
}

function face({ action }, turn) {
  return h("button", { onclick: () => turn.play(action) }, die(action.face, turn.t));
}

function marks(event, { motions, t }) {
  const isBlocked = event.type === "move_blocked";
  const isBad = event.piece === "witch" ? event.to > event.from : isBlocked || event.via === "trap";
  const tone = isBad ? "bad" : "good";
  const cell = isBlocked ? event.at : event.to;
  const text = isBlocked ? t("Blocked") : { trap: t("Trap!"), ladder: t("Ladder!") }[event.via];
  return {
    trails: motions([event]),
    spots: [{ cell, tone, isChosen: true }],
    flags: text ? [{ cell: event.landed ?? cell, text, tone }] : [],
  };
}
