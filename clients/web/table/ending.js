// After the end: the standings, and what to do next.

import { h } from "../lib/dom.js";
import { button, seatChip } from "../lib/widgets.js";
import { findEvent } from "./history.js";

const CONFETTI = 60;

export function endingScene(table) {
  const { app, frame, route } = table;
  const { t } = app;
  const { match, moves, readings } = frame;
  const after = h(
    "div.row",
    moves.length > 0 && app.link({ ...route, replay: 0 }, ".button", t("Replay")),
    moves.length > 0 && app.link({ ...route, review: true }, ".button", t("Review")),
    button(t("Save"), () => table.attempt(() => saveRecord(table))),
  );
  return {
    zone: app.guard.zone("panel", "ended"),
    headline: (readings.length === 1 ? readings[0] : match).prompt,
    panel: [standings(table), playAgain(table), after],
  };
}

/** Places mean something only where somebody has won. */
function standings({ app: { t }, frame: { match }, stage }) {
  const { ranks, winners = [], forfeited = [] } = match.outcome ?? {};
  const rankOf = ({ seat, rank }) => ranks?.[seat] ?? rank;
  const note = ({ seat, out, progress }) => {
    if (forfeited.includes(seat)) return t("forfeited");
    if (progress === 1 && !out) return t("at the finish");
    return out ? t("out") : t("{share} of the way", { share: t.percent(progress) });
  };
  const row = (standing) =>
    h(
      "tr",
      { "data-winner": winners.includes(standing.seat) },
      winners.length > 0 && h("td", t.ordinal(rankOf(standing))),
      h("th", { scope: "row" }, seatChip(standing.seat), h("bdi", stage.name(standing.seat))),
      h("td", note(standing)),
    );
  const rows = match.standings.toSorted((a, b) => rankOf(a) - rankOf(b)).map(row);
  return h("table.standings", { "aria-label": t("Standings") }, h("tbody", rows));
}

function playAgain(table) {
  const { app, frame, seats, stage, about } = table;
  const { t } = app;
  const { allow_rematch: isAllowed, rematch_id: id } = frame.match;
  if (!isAllowed || !seats.numbers.length) {
    if (id) return app.link({ game: about.id, match: id }, ".button", t("Watch the rematch"));
    return app.home && app.link({ game: about.id }, ".button.primary.large", t("New match"));
  }
  const offer = frame.log.map((entry) => findEvent(entry, "rematch_created")).find(Boolean);
  const isOffered = offer && !seats.numbers.includes(offer.seat);
  const join = async () => {
    const { id: match, token } = await seats.rematch();
    if (token) app.credentials.set(match, { token });
    app.go({ game: about.id, match });
  };
  const onclick = () => table.attempt(join);
  const label = isOffered
    ? t("{name} wants a rematch. Join it", { name: stage.name(offer.seat) })
    : t("Play again");
  return h("button.primary.large", { onclick, "aria-live": "polite" }, label);
}

async function saveRecord({ reader, route, signal }) {
  const record = await reader.record({ signal });
  const file = new Blob([JSON.stringify(record)], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${route.game}-${route.match.slice(0, 8)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function confetti() {
  const scrap = (_, index) =>
    h("i", { "data-seat": index % 5, "--across": Math.random(), "--chance": Math.random() });
  return h("div.confetti", { "aria-hidden": true }, Array.from({ length: CONFETTI }, scrap));
}
