// The dwarfs' game, as the table shows it. `../plain.js` says what each part is for.

import { h } from "../../lib/dom.js";
import { tally, times } from "../widgets.js";
import { controls, tools } from "./controls.js";

export default {
  margin: 22,
  hasSecrets: false,
  standingOrders: ["routine"],
  routineLabel: (t) => t("Ask me about a joker only after a real setback"),
  forcedLabel: (t) => t("Roll the die for me"),
  isUntold: ({ type }) => type === "roll_kept",
  continues: ({ events }) => events[0]?.type === "roll_kept",
  draftOf: () => ({}),
  terms,
  controls,
  tools,
  motions,
  pop,
  focus,
  facts,
};

function terms(t) {
  return {
    goal: t("Snow White's cell"),
    dwarf_start: t("Dwarfs' first cell"),
    ladders: t("Ladders"),
    traps: t("Traps"),
    from: t("From"),
    to: t("To"),
    colour: t("Colour"),
    pips: t("Pips"),
    red: t("Red"),
    black: t("Black"),
  };
}

const pieceOf = (seat) => (seat === null ? "witch" : `seat-${seat}`);

function motions({ type, seat, from, landed, to }, { board }) {
  if (type !== "piece_moved") return [];
  // The event gives only a walk's ends. A dwarf who leaves the mine is drawn from its door.
  const first = from === 0 && seat !== null ? Math.min(board.dwarf_start, landed) : from + 1;
  const walk = [from, ...times(landed - first + 1, (step) => first + step)];
  const mover = { piece: pieceOf(seat), seat };
  const leaps = to === landed ? [] : [{ ...mover, path: [landed, to], isLeap: true }];
  return [{ ...mover, path: walk }, ...leaps];
}

function pop({ type, seat }, { t }) {
  const text = { move_blocked: t("Blocked"), joker_played: t("Joker!") }[type];
  return text && { piece: pieceOf(seat), text };
}

/** Every piece, and where a roll would take one. */
function focus({ dwarfs, witch, pending }) {
  const { landed, to, at } = pending?.outcome ?? {};
  const cells = [witch, ...dwarfs.map(({ position }) => position), landed, to, at];
  return cells.filter((cell) => cell !== undefined);
}

function facts({ dwarfs }, seat, standing, { t }) {
  const { position, jokers } = dwarfs[seat];
  return [
    h("span.detail", position ? t("On cell {position}", { position }) : t("In the mine")),
    tally(
      t.count(jokers, "{n} joker", "{n} jokers"),
      times(jokers, () => h("i.token", "★")),
    ),
  ];
}
