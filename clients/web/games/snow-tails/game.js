// Snow Tails, as the table shows it. `../plain.js` says what each part is for.

import { h } from "../../lib/dom.js";
import { tally, times } from "../widgets.js";
import { cellId } from "./cells.js";
import { controls, draftOf } from "./controls.js";

export default {
  margin: 80,
  closeUp: 1.15,
  isRoutine: ({ type }) => type === "reshuffled",
  terms,
  controls,
  draftOf,
  motions,
  pop,
  focus,
  facts,
};

function terms(t) {
  return {
    start: t("Start"),
    straight: t("Straight"),
    finish: t("Finish"),
    "saplings-a": t("Saplings A"),
    "saplings-b": t("Saplings B"),
    "snowdrift-a": t("Snowdrift A"),
    "snowdrift-b": t("Snowdrift B"),
    chasm: t("Chasm"),
    "corner-left": t("Left corner"),
    "corner-right": t("Right corner"),
    "u-turn-left": t("Left U-turn"),
    "u-turn-right": t("Right U-turn"),
  };
}

function motions({ type, seat, from, path }) {
  if (type !== "sled_moved") return [];
  return [{ piece: `seat-${seat}`, seat, path: [from, ...path].map(cellId), steers: true }];
}

function pop({ type, seat, count }, { t }) {
  if (type !== "dented") return null;
  return { piece: `seat-${seat}`, text: t.count(count, "{n} dent", "{n} dents"), tone: "bad" };
}

/** A sled, and where the next tile starts. */
function focus({ sleds }, seat, { cells }) {
  const { at } = sleds[seat ?? 0];
  const isAhead = (id) => parseInt(id, 10) === at.tile + 1 && id.endsWith("-1");
  return [cellId(at), ...cells.ids.filter(isAhead)];
}

function facts({ sleds }, seat, { out, rank }, { about, t }) {
  if (out) return t("Wrecked");
  const sled = sleds[seat];
  const most = about.components.find(({ name }) => name === "wrecking_dents").value;
  const sign = (index) => h("i.knock", { "data-taken": index < sled.dents });
  return [
    h("b.detail", t.ordinal(rank)),
    tally(t.count(sled.dents, "{n} dent", "{n} dents"), times(most, sign)),
    h("span.detail.settings", t("Dogs {left} · {right}, brake {brake}", sled)),
    h("span.unseen", t("Tile {tile}, lane {lane}", sled.at)),
  ];
}
