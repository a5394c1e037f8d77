"""Writes this version's fixtures. Run it once, as the last step of a release.

python -m tests.compatibility.freeze
"""

import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import click

from referee import __version__
from referee.games import GAMES, Record, to_data
from referee.openapi.printing import print_json
from tests.compatibility import club, stores
from tests.compatibility.names import public_names
from tests.compatibility.releases import FOLDER
from tests.games.conformance_cases import Case, option_sets
from tests.support.inprocess import Clock
from tests.support.processes import RedisServer

MOVES_OF_A_SHORT_RECORD = 30
PLAYER, OPEN, BOT = {"name": "Zoé l'aînée"}, {"kind": "open"}, {"kind": "bot", "level": "easy"}


@click.command(help=__doc__)
@click.option("--again", is_flag=True, help="Replace them, if this version is not yet released.")
def main(again):
    release = FOLDER / __version__
    if release.exists() and not again:
        raise click.ClickException(f"{__version__} is frozen. Raise the version, or say --again.")
    with tempfile.TemporaryDirectory() as scratch:
        written = freeze(Path(scratch))
        shutil.rmtree(release, ignore_errors=True)
        shutil.copytree(written, release)
    click.echo(f"Wrote {release}")


def freeze(scratch):
    release = scratch / "release"
    command = [sys.executable, "-m", "referee", "openapi"]
    _write(release / "openapi.json", subprocess.check_output(command, encoding="utf-8"))
    _write(release / "names.json", public_names())
    with RedisServer(scratch) as redis:
        for game in GAMES.values():
            _freeze_documents(game, release / game.id)
            _freeze_matches(game, release / game.id, redis, scratch / f"{game.id}.db")
        _write(release / "club.json", club.freeze(redis, scratch))
    return release


def _write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else print_json(to_data(content)) + "\n"
    path.write_text(text, encoding="utf-8")


def _freeze_documents(game, folder):
    """A whole game's Record and the state halfway through it, and a short Record of each option."""
    count, records = game.about.player_counts[-1], {}
    for label, options in option_sets(game):
        case = Case(game, count, label, "easy", options)
        turns = case.turns[:MOVES_OF_A_SHORT_RECORD] if options else case.turns
        moves, end = tuple(turn.move for turn in turns), turns[-1].after
        record = Record(game.id, end.rules, count, game.read_options(options), case.seed, moves)
        records[label] = {"record": record, "end": end, "standings": game.standings(end)}
        if not options:
            half = len(turns) // 2
            position = {"state": turns[half].before, "moves": moves[half:], "end": end}
            _write(folder / "state.json", position)
    _write(folder / "records.json", records)


class _BothStores:
    """Each commit goes to both, so that one set of answers describes both dumps."""

    def __init__(self, first, second):
        self._first, self._second = first, second

    def commit(self, match_id, commit):
        return self._first.commit(match_id, commit) and self._second.commit(match_id, commit)

    def pack(self, *arguments):
        return self._first.pack(*arguments) and self._second.pack(*arguments)

    def __getattr__(self, name):
        return getattr(self._first, name)


def _freeze_matches(game, folder, redis, database):
    clock = Clock()
    redis.client.flushall()
    with (
        closing(stores.open_redis(redis, clock)) as first,
        closing(stores.open_sqlite(database, clock)) as second,
    ):
        api = stores.Matches(game.id, _BothStores(first, second), clock)
        matches = {match["answers"]["host"]["status"]: match for match in _matches(api, game)}
    assert list(matches) == ["finished", "aborted", "waiting", "playing"], list(matches)
    _write(folder / "matches.json", {"frozen_at": clock.now, "matches": matches})
    _write(folder / "redis.json", stores.dump_redis(redis))
    _write(folder / "sqlite.sql", stores.dump_sqlite(database))


def _matches(api, game):
    fewest, most = game.about.player_counts[0], game.about.player_counts[-1]
    small = [OPEN, *[PLAYER] * (fewest - 1)]
    yield _Match(api, small).play(moves=10_000).describe()
    yield _Match(api, small).play(moves=3).abort().describe()
    yield _Match(api, [OPEN, *small][:most], joins=1 if most > fewest else 0).describe()
    full = _Match(api, [OPEN, PLAYER, PLAYER, BOT, *small][:most], turn_seconds=3600)
    yield full.play(moves=2).leave(seat=1).play(moves=2).describe()


class _Match:
    """Plays a match, and notes what a later version needs to prove that it has opened it whole."""

    def __init__(self, api, seats, joins=None, **wanted):
        self.api = api
        created = api.post("", body={"seats": seats, "seed": "frozen", **wanted})
        self.id, self.host = created["match"]["id"], created["host_token"]
        self.tokens, self.joins, self.moves, self.dead = created["seat_tokens"], [], [], []
        self.random = Random(0)
        for number in range(seats.count(OPEN) if joins is None else joins):
            join = {"name": f"Guest {number}", "token": f"the-token-that-guest-{number}-brought"}
            self.tokens[api.post(f"/{self.id}/join", body=join)["seat"]] = join["token"]
            self.joins.append(join)

    def play(self, moves):
        while moves and (move := self.api.next_move(self.id, self.tokens, self.random)):
            token, action = move
            self.api.clock.now += 1
            key, moves = f"move {len(self.moves)}", moves - 1
            entry = self.api.post(f"/{self.id}/moves", token, {"action": action}, key)["log"][0]
            self.moves.append(
                {"key": key, "version": entry["version"], "seat": entry["seat"], "action": action}
            )
        return self

    def leave(self, seat):
        self.api.post(f"/{self.id}/leave", self.tokens[seat])
        self.dead.append(self.tokens[seat])
        self.tokens[seat] = None
        return self

    def abort(self):
        self.api.post(f"/{self.id}/abort", self.host)
        return self

    def describe(self):
        api, path = self.api, f"/{self.id}"
        api.next_move(self.id, self.tokens, self.random)  # Plays any bot that is still due.
        answers = {
            "host": api.get(path, self.host),
            "seats": [token and api.get(path, token) for token in self.tokens],
            "log_of_seat_0": api.log(self.id, self.tokens[0]),
        }
        if answers["host"]["status"] in ("finished", "aborted"):
            answers["record"] = api.get(f"{path}/record")
        tokens = {"host_token": self.host, "seat_tokens": self.tokens, "dead_tokens": self.dead}
        return {
            "id": self.id,
            **tokens,
            "joins": self.joins,
            "moves": self.moves,
            "answers": answers,
        }


if __name__ == "__main__":
    main()
