// Pick a card, then what to do with it. Every choice is one of the seat's legal actions.

import { h } from "../../lib/dom.js";
import { button, icon, seatChip } from "../../lib/widgets.js";
import { card, choice, commit, hand, hint, watching } from "../widgets.js";
import { attackIcon, attackNames } from "./attacks.js";

const DROP = "M12 3q7 8 7 12a7 6 0 0 1-14 0q0-4 7-12z";

const ofType = (moves, type) => moves.filter(({ action }) => action.type === type);
const subject = ({ action }) => action.pawn ?? action.target;
const keyOf = (move) => `${move.action.type} ${subject(move)}`;
const isSame = (a, b) => a.attack === b.attack && a.move === b.move;
const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

export function controls(turn) {
  if (turn.seat === null) return watching(turn);
  const { t, draft, moves } = turn;
  const cards = turn.view.players[turn.seat].hand;
  const uses = usesOf(cards[draft.card], moves);
  const chosen = uses.find((move) => keyOf(move) === draft.use);
  const pick = (move) => ({
    onclick: () => turn.choose({ use: keyOf(move) }),
    ...turn.peek(marks(move, turn)),
  });
  const verbs = { move: t("Slide"), attack: t("Attack"), parry: t("Parry at") };
  const rows = Object.entries(verbs).map(([type, verb]) =>
    useRow(verb, ofType(uses, type), chosen, pick, turn),
  );
  const hasCardToPlay = moves.some(({ action }) => action.card);
  const tone = chosen && toneOf(chosen, turn);
  return {
    body: [
      hand(
        turn,
        cards.map((face, index) => handCard(face, index, turn)),
      ),
      h("div.uses", rows, hasCardToPlay && !uses.length && hint(t("Pick a card."))),
    ],
    actions: actions(chosen, tone, turn),
    foresight: chosen && { text: turn.tell(chosen.preview), tone },
    preview: chosen && marks(chosen, turn),
    targets: targets(uses, chosen, pick, turn.seat),
  };
}

export function draftOf(move, { view, seat }) {
  const { card: face } = move.action;
  if (!face) return {};
  return {
    card: view.players[seat].hand.findIndex((held) => isSame(held, face)),
    use: keyOf(move),
  };
}

/** With real ice, a player says when theirs is gone. The question names whose it is. */
export function tools({ frame, dialogs, name, play, t }) {
  const owners = frame.readings.filter((reading) => ofType(reading.legal_actions, "melted").length);
  const report = async (reading) => {
    const owner = { name: name(reading.you) };
    const question = t("{name}, has your cube melted?", owner);
    const consequence = t("That ends the race for {name}.", owner);
    const isSure = await dialogs.confirm(question, consequence, t("It has melted"));
    if (isSure) play({ type: "melted" }, reading);
  };
  const choices = () => owners.map((reading) => button(name(reading.you), () => report(reading)));
  const onclick = () =>
    owners.length > 1 ? dialogs.open(t("Whose cube has melted?"), choices) : report(owners[0]);
  return owners.length > 0 && h("button.tool", { key: "melted", onclick }, icon(DROP), t("Melted"));
}

function usesOf(face, moves) {
  return face ? moves.filter(({ action }) => action.card && isSame(action.card, face)) : [];
}

/** A slide that takes one's own pawn backward or onto lava does harm. */
function toneOf(move, { seat, cells, view }) {
  const cell = move.action.pawn === seat ? landing(move) : undefined;
  if (cell === undefined) return null;
  return cell < view.players[seat].position || cells.get(cell).kind === "lava" ? "bad" : null;
}

function handCard(face, index, turn) {
  const uses = usesOf(face, turn.moves);
  const attack = attackNames(turn.t)[face.attack];
  const isObvious = uses.length === 1 && !toneOf(uses[0], turn);
  const attributes = {
    "data-attack": face.attack,
    disabled: !uses.length,
    onclick: () => turn.choose({ card: index, use: isObvious ? keyOf(uses[0]) : null }),
  };
  const number = h("b", { "data-back": face.move < 0 }, signed(face.move));
  const sign = h("span", attackIcon(face.attack), h("span", attack));
  return card(index, index === turn.draft.card, attributes, number, sign);
}

function useRow(verb, moves, chosen, pick, turn) {
  const pawn = (move) => {
    const who = subject(move) === turn.seat ? turn.t("Me") : turn.name(subject(move));
    const attributes = { ...pick(move), "data-tone": toneOf(move, turn) };
    return choice(
      keyOf(move),
      move === chosen,
      attributes,
      h("span.unseen", verb),
      seatChip(subject(move)),
      h("span", who),
    );
  };
  return (
    moves.length > 0 &&
    h("div.use", { key: verb }, h("span", { "aria-hidden": true }, verb), moves.map(pawn))
  );
}

/** The moves that need no card are played at once, under the service's own labels. */
function actions(chosen, tone, turn) {
  const { moves, t } = turn;
  const cardless = moves.filter(({ action }) => !action.card && action.type !== "melted");
  const buttons = cardless.map(({ action, label }) =>
    button(label, () => turn.play(action), ".large"),
  );
  const isParry = ofType(moves, "parry").length > 0;
  if (cardless.length && !isParry) return buttons;
  return [buttons, commit(turn, chosen, isParry ? t("Parry") : t("Play the card"), tone)];
}

function landing({ preview }) {
  return preview.findLast(({ type }) => type === "pawn_moved")?.to;
}

/** A click on a pawn, or on where it would land, picks its move; or else the parry at it. */
function targets(uses, chosen, pick, seat) {
  const onBoard = uses.filter(({ action }) => action.type !== "attack");
  const ownFirst = (a, b) => (subject(b) === seat) - (subject(a) === seat);
  return onBoard.sort(ownFirst).map((move) => ({
    piece: `seat-${subject(move)}`,
    cell: landing(move),
    seat: subject(move),
    isChosen: move === chosen,
    listeners: pick(move),
  }));
}

function marks(move, { motions, cells, view, t }) {
  if (move.action.type !== "move") {
    const cell = view.players[subject(move)].position;
    const text = attackNames(t)[move.action.card.attack];
    return { spots: [{ cell, tone: "bad", isChosen: true }], flags: [{ cell, text, tone: "bad" }] };
  }
  const cell = landing(move);
  const notes = {
    lava: [t("Lava"), "bad"],
    ice: [t("Ice"), "good"],
    finish: [t("Finish!"), "good"],
  };
  const [text, tone] = (cell !== undefined && notes[cells.get(cell).kind]) || [];
  return { trails: motions(move.preview), flags: text ? [{ cell, text, tone }] : [] };
}
