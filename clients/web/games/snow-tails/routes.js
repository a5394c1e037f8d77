// Boils the legal plays down to what a driver cares about. Many differ only in which steps drift,
// and their previews say which of them come to the same thing.

import { cellId } from "./cells.js";

export const PLACES = ["left", "brake", "right"];

/** The plays that put `value` on exactly these places. */
export function playsOf(moves, value, places) {
  const fits = (action) =>
    PLACES.every((place) => (action[place] ?? null) === (places.includes(place) ? value : null));
  return moves.filter(({ action }) => action.type === "play" && fits(action));
}

/** One route for each different outcome, the least harmful and then the longest first, from A. */
export function routesOf(plays, t) {
  const routes = plays.map((play) => routeOf(play, t));
  const distinct = [...Map.groupBy(routes, ({ key }) => key).values()].map(([first]) => first);
  return distinct
    .sort((a, b) => a.harm - b.harm || b.run.distance - a.run.distance || a.lane - b.lane)
    .map((route, index) => ({ ...route, letter: letter(index) }));
}

export function routeOf(move, t) {
  const all = (type) => move.preview.filter((event) => event.type === type);
  const [run] = all("sled_moved");
  const end = run.path.at(-1) ?? run.from;
  const dents = all("dented").reduce((sum, dent) => sum + dent.count, 0);
  const felled = all("sapling_felled").map(({ at }) => cellId(at));
  const [note, harm] = verdict(run, dents, (type) => all(type).length > 0, t);
  const key = [cellId(end), run.bonus, dents, run.stopped_by, felled].join(" ");
  const tone = harm ? "bad" : "good";
  return { key, move, run, cell: cellId(end), lane: end.lane, felled, note, harm, tone };
}

/** A few words for a route's button, and how much harm it does. */
function verdict({ stopped_by: obstacle, dead_end: isDeadEnd }, dents, happens, t) {
  if (happens("player_out")) return [t("Wreck!"), 100];
  if (isDeadEnd) return [t("Dead end!"), 50];
  const isBump = obstacle === "sled";
  const notes = [
    happens("line_crossed") && t("Finish!"),
    dents > 0 && t.count(dents, "{n} dent", "{n} dents"),
    isBump && t("Bump"),
  ];
  return [notes.filter(Boolean).join(", ") || t("Clear"), 2 * dents + Number(isBump)];
}

const letter = (index) => (index < 26 ? String.fromCharCode(65 + index) : String(index + 1));
