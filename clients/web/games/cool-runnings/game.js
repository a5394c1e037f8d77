// Cool Runnings, as the table shows it. `../plain.js` says what each part is for.

import { h } from "../../lib/dom.js";
import { tally, times } from "../widgets.js";
import { attackNames } from "./attacks.js";
import { controls, draftOf, tools } from "./controls.js";

export default {
  margin: 14,
  isRoutine: ({ type, cause }) => type === "reshuffled" || cause === "air",
  terms,
  controls,
  draftOf,
  tools,
  motions,
  pop,
  facts,
};

const millilitres = (microlitres, t) => `${t.number(microlitres / 1000)}\u00a0ml`;

function terms(t) {
  return {
    ...attackNames(t),
    air: t("Air"),
    attack: t("Kind of attack"),
    move: t("Number"),
    plain: t("Plain"),
    ice: t("Ice"),
    lava: t("Lava"),
  };
}

function motions({ type, pawn, from, to, cause }) {
  if (type !== "pawn_moved" || from === to) return [];
  const isLeap = cause === "cell";
  // The event's own path leaves out the cells that are jumped, and so would cut corners.
  const along = times(Math.abs(to - from) + 1, (step) => from + step * Math.sign(to - from));
  return [{ piece: `seat-${pawn}`, seat: pawn, path: isLeap ? [from, to] : along, isLeap }];
}

function pop({ type, seat, amount, cause }, { t }) {
  if (type !== "cube_shrank" || cause === "air") return null;
  return { piece: `seat-${seat}`, text: `−${millilitres(amount, t)}`, tone: "bad" };
}

function facts({ players, melting }, seat, standing, { about, t }) {
  const { cube, hand_size: cards, position } = players[seat];
  if (standing.out) return t("Melted");
  const full = about.components.find(({ name }) => name === "cube").value;
  const backs = tally(
    t.count(cards, "{n} card", "{n} cards"),
    times(cards, () => h("i.back")),
  );
  return [
    melting === "reported"
      ? t("Real ice")
      : h("span.ice", { "--share": cube / full }, millilitres(cube, t)),
    h("span.detail", backs),
    h("span.unseen", position ? t("On cell {position}", { position }) : t("At the start")),
  ];
}
