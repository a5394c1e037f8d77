"""Checks what was acknowledged against the logs, the Records, the feed and the webhooks."""

import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec

from referee.games import GAMES
from tests.soak import answers
from tests.soak.app import FeedReader
from tests.soak.connection import Refused

_NOT_MOVES = {"undo_requested", "undo_agreed", "moves_undone", "match_aborted"}
_EXAMPLES = 50


@dataclass
class Findings:
    counts: Counter = field(default_factory=Counter)
    """What was checked."""
    lost: Counter = field(default_factory=Counter)
    """Acknowledged moves that no log holds, by the phase in which they were acknowledged."""
    doubled: int = 0
    """People's moves in a log, beyond those that were sent."""
    losses: Counter = field(default_factory=Counter)
    """What else goes missing when a store loses its last writes."""
    errors: Counter = field(default_factory=Counter)
    """What must never happen, whatever a store loses."""
    cut_short: Counter = field(default_factory=Counter)
    """Matches that lost nothing, but in which a server refused a move that was right."""
    examples: list = field(default_factory=list)

    def add(self, kind, what, match_id, count=1):
        if count:
            kind[what] += count
            if len(self.examples) < _EXAMPLES:
                self.examples.append(f"{match_id}: {count} × {what}")


def audit(connection, ledger, app, follower, webhook_seconds=360):
    """For when play has stopped. `follower` is the reader that followed the feed during play."""
    findings = Findings()
    finals = {played.id: _end(connection, played) for played in ledger.matches}
    feed = FeedReader(connection, app.keys.app).catch_up()
    events = defaultdict(list)
    for event in feed:
        events[event.data.id].append(event)
    for played in ledger.matches:
        _MatchAudit(connection, played, findings).run(finals[played.id], events.pop(played.id, []))
    for match_id in events:
        findings.add(findings.losses, "matches in the feed that were never acknowledged", match_id)
    _check_follower(findings, feed, follower.catch_up())
    _check_webhooks(findings, feed, app, webhook_seconds)
    return findings


def _end(connection, played):
    """Aborts the match unless it has ended, since only then has it a Record. None if it is gone."""
    try:
        match = connection.get(played.path, answers.Match)
    except Refused as refusal:
        if refusal.code == "not_found":
            return None
        raise
    if match.status != "playing":
        return match
    with suppress(Refused):  # A timeout has just ended it.
        host = {"Authorization": f"Bearer {played.host_token}"}
        connection.send("POST", f"{played.path}/abort", None, host, answers.Changed)
    return connection.get(played.path, answers.Match)


class _MatchAudit:
    def __init__(self, connection, played, findings):
        self._connection, self._played, self._findings = connection, played, findings

    def run(self, final, events):
        played, findings = self._played, self._findings
        findings.counts.update(
            {
                "matches": 1,
                "moves": len(played.moves),
                "moves that were repeated": sum(move.was_repeated for move in played.moves),
                "moves in apps' matches": len(played.moves) * played.plan.is_apps,
                "moves on a clock": len(played.moves) * bool(played.plan.turn_seconds),
                "undos": len(played.undos),
            }
        )
        log = self._read_log() if final else []
        kept = self._check_moves(log)
        self._check_undos(log)
        if final is None:
            findings.add(findings.losses, "matches lost", played.id)
            self._error("events of a match that is gone", len(events))
            return
        if played.cut_short and len(kept) == len(played.moves):
            findings.add(findings.cut_short, ": ".join(played.cut_short), played.id)
        findings.counts["timeouts"] += sum(entry.cause == "timeout" for entry in log)
        versions = [entry.version for entry in log]
        self._error("logs with a gap", versions != list(range(1, final.version + 1)))
        self._check_record(log, kept, final)
        if played.plan.is_apps:
            self._check_events(log, kept, events)
        else:
            self._error("events of a match without an app", len(events))

    def _read_log(self):
        log, more = [], True
        while more:
            path = f"{self._played.path}/log?limit=1000&after={log[-1].version if log else 0}"
            page = self._connection.get(path, answers.Log)
            log, more = log + page.log, page.more
        return log

    def _check_moves(self, log):
        """Gives the acknowledged moves that the log holds, by version."""
        played, findings = self._played, self._findings
        unclaimed = {entry.stamp for entry in log if entry.cause == "player" and _is_move(entry)}
        kept, in_doubt = {}, Counter(played.in_doubt)
        for move in reversed(played.moves):
            if move.stamp in unclaimed:
                unclaimed.remove(move.stamp)
                kept[move.stamp.version] = move
            else:
                findings.add(findings.lost, move.phase, played.id)
                # Another attempt may have landed on the primary that survived.
                in_doubt[move.stamp.seat] += move.was_repeated
        if doubled := (Counter(stamp.seat for stamp in unclaimed) - in_doubt).total():
            findings.doubled += doubled
            findings.examples.append(f"{played.id}: {doubled} doubled")
        return kept

    def _check_undos(self, log):
        logged = Counter(_undone_from(entry) for entry in log if _undone_from(entry))
        undos = Counter(self._played.undos)
        self._findings.add(
            self._findings.losses, "undos lost", self._played.id, (undos - logged).total()
        )
        self._error("undos doubled", logged.total() > self._played.plan.undoes)

    def _check_record(self, log, kept, final):
        standing = []
        for entry in log:
            if _is_move(entry):
                standing.append(entry)
            elif version := _undone_from(entry):
                standing = [move for move in standing if move.version < version]
        document = self._connection.get(f"{self._played.path}/record", msgspec.Raw)
        moves = msgspec.json.decode(document, type=answers.Record).moves
        if [move.seat for move in moves] != [entry.seat for entry in standing]:
            self._error("Records that differ from their logs")
            return
        for entry, move in zip(standing, moves, strict=True):
            if acknowledged := kept.get(entry.version):
                self._findings.counts["moves found in a Record"] += 1
                differs = msgspec.json.decode(move.action) != msgspec.json.decode(
                    acknowledged.action
                )
                self._error("moves with another action in the Record", differs)
        game = GAMES[self._played.plan.game]
        state = game.replay(game.read_record(msgspec.json.decode(document)))
        standings = msgspec.json.decode(msgspec.json.encode(game.standings(state)))
        self._error("Records that replay to other standings", standings != final.standings)

    def _check_events(self, log, kept, events):
        sequences = [event.sequence for event in events]
        self._error("feeds with a gap or a repeat", sequences != list(range(1, len(events) + 1)))
        types = Counter(event.type for event in events)
        has_both_ends = types["match.created"] == types["match.ended"] == 1
        self._error("feeds without one creation and one end", not has_both_ends)
        times = {entry.version: entry.at for entry in log}
        told = Counter()
        for event in events:
            if version := event.data.version:
                self._error("events of no entry", times.get(version) != event.data.updated_at)
                told[version] += event.type in ("match.turn", "match.ended")
        for version, move in kept.items():
            self._findings.counts["moves found in the feed"] += told[version] > 0
            self._error("moves without their event", move.has_event and not told[version])
            self._error("moves with two events", told[version] > 1)

    def _error(self, what, count=1):
        self._findings.add(self._findings.errors, what, self._played.id, int(count))


def _is_move(entry):
    return not any(event.type in _NOT_MOVES for event in entry.events)


def _undone_from(entry):
    return next((e.move_version for e in entry.events if e.type == "moves_undone"), None)


def _check_follower(findings, feed, followed):
    kept, seen = set(feed), Counter(followed)
    findings.counts["events"] = len(feed)
    findings.counts["events read, then lost in a failover"] = len(seen.keys() - kept)
    for event in kept - seen.keys():
        findings.add(findings.errors, "events that the feed's follower missed", event.data.id)
    for event, times in seen.items():
        findings.add(
            findings.errors, "events that the follower got twice", event.data.id, times - 1
        )


def _check_webhooks(findings, feed, app, seconds):
    give_up, missing = time.monotonic() + seconds, feed
    while (missing := [e for e in missing if e not in app.received]) and time.monotonic() < give_up:
        time.sleep(0.1)
    for event in missing:
        findings.add(findings.errors, "events never delivered", event.data.id)
    findings.add(findings.errors, "webhooks with a wrong signature", "the app", app.badly_signed)
    findings.counts["events delivered again"] = sum(app.received[event] > 1 for event in feed)
