// How any game is shown when it has no folder here. A game's own module replaces any of these parts.
//
// A `context` is `{ t, about, cells, name(seat), motions(events) }`. A `turn` is a context with the
// `frame`, the `seat` on show (null for a spectator), its `view`, its legal `moves`, `isAsked`, a
// `draft` of what it has picked, and `choose(changes)`, `play(action)`, `tell(events)`, `peek(marks)`,
// `undo(entry)` and `dialogs`.

import { h } from "../lib/dom.js";
import { choice, commit, watching } from "./widgets.js";

export default {
  /** How much of the picture to keep around its cells, in the layout's units. Null keeps it all. */
  margin: null,
  /** For a board too large to read whole: the pixels per unit at which to follow the action. */
  closeUp: null,
  /** Whether to cover the controls between turns at a shared screen. */
  hasSecrets: true,
  /** The standing orders of a player who has never chosen any. */
  standingOrders: [],
  /** `(t) => words` for each standing order, or null where the game has no use for it. */
  routineLabel: () => null,
  forcedLabel: (t) => t("Play for me when there is no choice"),
  /** `(t) => { code: label }` for the names and values in the options' schema. */
  terms: () => ({}),
  /** `(event) => boolean`: whether to leave it out of the log, or only out of the caption. */
  isUntold: () => false,
  isRoutine: () => false,
  /** `(entry) => boolean`: whether its words belong on the log's line before. */
  continues: () => false,
  /** `(event, view) => [{ piece, path, seat, isLeap, steers }]`: how pieces go from cell to cell. */
  motions: () => [],
  /** `(event, context) => { piece, text, tone }`: a label that rises from a piece. */
  pop: () => null,
  /** `(view, seat, context) => cell ids` to keep in sight. The seat may be undefined. */
  focus: () => null,
  /** `(view, seat, standing, context) => content` for a player's card. A phone omits each `.detail`. */
  facts: (view, seat, { out, progress }, { t }) => (out ? t("out") : t.percent(progress)),
  /** `(turn) => buttons` that are on show whoever's turn it is, and so must give no secret away. */
  tools: () => null,
  /** `(turn) => { body, actions, foresight, preview, targets, focus }`: the controls, and their marks. */
  controls,
  /** `(move, turn) => draft` that picks a hinted move. */
  draftOf: (move, { moves }) => ({ index: moves.indexOf(move) }),
};

function controls(turn) {
  const { moves, draft, t } = turn;
  if (turn.seat === null) return watching(turn);
  const chosen = moves[draft.index];
  const button = ({ label }, index) =>
    choice(label, index === draft.index, { onclick: () => turn.choose({ index }) }, label);
  const text = chosen && turn.tell(chosen.preview);
  return {
    body: h("div.choices.long", moves.map(button)),
    actions: commit(turn, chosen, t("Play this move")),
    foresight: text ? { text } : null,
  };
}
