// The best moves and their chances, where the match allows hints.

import { h } from "../lib/dom.js";
import { icon, problem } from "../lib/widgets.js";
import { explain } from "../server/service.js";

const SHOWN = 3;

export function hintButton(table, turn) {
  const { match, readings } = turn.frame;
  if (!match.allow_hints || !readings.length) return null;
  const isUseful = turn.isAsked && turn.moves.length > 1;
  const attributes = { key: "hint", disabled: !isUseful, onclick: () => showHints(table, turn) };
  return h("button.tool", attributes, icon("hint"), turn.t("Hint"));
}

async function showHints({ app, game, seats }, turn) {
  const { t, dialogs } = app;
  const row = ({ action, win_chance: chance }) => {
    const move = turn.moves.find((each) => JSON.stringify(each.action) === JSON.stringify(action));
    const onclick = () => {
      turn.choose(game.draftOf(move, turn));
      dialogs.close();
    };
    return (
      move && h("button.suggestion", { onclick }, h("span", move.label), h("b", t.percent(chance)))
    );
  };
  let body = h("p", { role: "status" }, t("Thinking…"));
  dialogs.open(t("Hint"), () => body, "hint");
  try {
    const { actions } = await seats.as(turn.seat, (client, signal) =>
      client.evaluation({ signal }),
    );
    const lead = h(
      "p",
      t("Your chance to win after each of the best moves. Pick one to look at it."),
    );
    body = [lead, actions.slice(0, SHOWN).map(row)];
  } catch (error) {
    body = problem(explain(error, t));
  }
  app.redraw();
}
