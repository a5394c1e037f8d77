// What the table reads from a log. Every sentence in it is the service's.

/** Events that happen to a match, beside its game. */
const MATCH_EVENTS = new Set([
  ...["seat_joined", "seat_left", "seat_resigned", "seat_changed", "bot_seated"],
  ...["match_started", "match_aborted", "match_paused", "match_resumed", "rematch_created"],
  ...["undo_requested", "undo_agreed", "undo_declined", "moves_undone"],
]);
/** The headline and the hands already show these. */
const UNTOLD = new Set(["turn_started", "cards_drawn"]);

export const isMove = ({ events }) => !MATCH_EVENTS.has(events[0]?.type);

export const findEvent = ({ events }, type) => events.find((event) => event.type === type);

/** The moves that have not been undone: those of the Record, in its order. */
export function standingMoves(log) {
  let moves = [];
  for (const entry of log) {
    const undone = findEvent(entry, "moves_undone");
    if (undone) moves = moves.filter(({ version }) => version < undone.move_version);
    else if (isMove(entry)) moves.push(entry);
  }
  return moves;
}

/** Whether the latest pause was only for passing a screen. */
export function isPassingScreen({ match, log }) {
  const paused = match.paused && log.findLast((entry) => findEvent(entry, "match_paused"));
  return Boolean(paused && findEvent(paused, "match_paused").handover);
}

export function tell(events, game) {
  const isTold = (event) => !UNTOLD.has(event.type) && !event.handover && !game.isUntold(event);
  const texts = events.filter(isTold).map(({ text }) => text);
  return texts.filter(Boolean).join(" ");
}

/** The log as lines of `{ version, seat, text, brief }`, where `brief` leaves out the routine. */
export function linesOf(log, game) {
  const lines = [];
  const join = (...texts) => texts.filter(Boolean).join(" ");
  for (const entry of log) {
    const { version, seat, cause, events } = entry;
    const reason = cause === "timeout" ? entry.text : "";
    const text = join(reason, tell(events, game));
    const brief = join(
      reason,
      tell(
        events.filter((event) => !game.isRoutine(event)),
        game,
      ),
    );
    const last = lines.at(-1);
    if (!text) continue;
    if (last && game.continues(entry)) {
      Object.assign(last, { text: join(last.text, text), brief: join(last.brief, brief) });
    } else lines.push({ version, seat, text, brief });
  }
  return lines;
}
