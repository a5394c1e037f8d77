"""The tables for the next round of a series."""

from collections.abc import Sequence
from itertools import groupby, islice, permutations
from random import Random
from typing import Annotated, Literal

from msgspec import Meta

from ..engine.documents import Document
from ..engine.errors import InvalidInput
from ..engine.game import Pause
from .results import Player, SeriesMatch
from .seating import Seating
from .series import Scoring, Total, add_up, count_matches

MAX_PLAYERS = 500

Players = Annotated[tuple[Player, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]
Method = Literal["mix", "swiss"]

# A step of the search looks at every player, so its work is counted in steps times players.
_MOST_WORK = 1_500_000
_MOST_SEARCHES = 16
_STEPS_PER_PLAYER = 40


class Pairings(Document, frozen=True):
    """The next round."""

    tables: list[list[str]]
    """Each table's players, in seat order. With `swiss`, the leaders' table comes first."""
    byes: list[str]
    """Who sits this round out. It is empty, unless someone would be alone at a table."""


class _History:
    """What the players have done so far. A player is their index in the request."""

    def __init__(
        self, players: Sequence[str], matches: Sequence[SeriesMatch], pause: Pause
    ) -> None:
        numbers = {player: number for number, player in enumerate(players)}
        self.met = [[0] * len(players) for _ in players]
        self.played, self.firsts = [0] * len(players), [0] * len(players)
        self.lateness = [0.0] * len(players)
        """Rises with each late seat that the player has had, and falls with each early one."""
        for match in matches:
            seated = {numbers[p]: seat for seat, p in enumerate(match.players) if p in numbers}
            for player, seat in seated.items():
                self.played[player] += 1
                self.firsts[player] += seat == 0
                self.lateness[player] += seat - (len(match.players) - 1) / 2
            for player, other in permutations(seated, 2):
                self.met[player][other] += 1
            pause()


def pair_players(
    players: Sequence[str],
    matches: Sequence[SeriesMatch],
    *,
    table_size: int,
    method: Method,
    seed: str,
    scoring: Scoring,
    pause: Pause,
) -> Pairings:
    """The same arguments always give the same tables."""
    _check_no_repeat(players)
    totals = add_up(count_matches(matches, pause), scoring, pause)
    if len(players) == 1:
        return Pairings([], list(players))
    # Players of one tier may change places. For `mix`, everyone is in the same tier.
    tiers = _ranks(players, totals) if method == "swiss" else [0] * len(players)

    history, random = _History(players, matches, pause), Random(f"{seed} {len(matches)}")
    tables = _best_tables(history, tiers, table_size, random, pause)
    for table in tables:
        _order_seats(table, history, random)
    seated = {player for table in tables for player in table}
    return Pairings(
        tables=[[players[player] for player in table] for table in tables],
        byes=[name for player, name in enumerate(players) if player not in seated],
    )


def _check_no_repeat(players: Sequence[str]) -> None:
    for index, player in enumerate(players):
        if players.index(player) < index:
            raise InvalidInput(f"players[{index}]", "This player is listed already.")


def _ranks(players: Sequence[str], totals: dict[str, Total]) -> list[int]:
    """A newcomer is level with the last of those who have no points, or else comes after all."""
    last = max((t.rank for t in totals.values() if not t.points), default=len(totals) + 1)
    return [totals[player].rank if player in totals else last for player in players]


def _best_tables(
    history: _History, tiers: Sequence[int], table_size: int, random: Random, pause: Pause
) -> list[list[int]]:
    """The best of several searches: by repeats, and then by how fairly first seats can be given."""
    count, firsts = len(tiers), history.firsts
    steps = min(_STEPS_PER_PLAYER * count, _MOST_WORK // count)
    found = []
    for _ in range(min(_MOST_SEARCHES, _MOST_WORK // (steps * count))):
        seating = _draw(history, tiers, table_size, random).improved(steps, random, pause)
        seating.share_first_seats(firsts, pause)
        tables = seating.tables
        fairest = sorted(firsts[player] for table in tables for player in table)[: len(tables)]
        unfair = sum(min(firsts[player] for player in table) for table in tables) - sum(fairest)
        found.append(((seating.repeats, unfair), tables))
        if not seating.repeats and not unfair:
            break
    return min(found, key=lambda each: each[0])[1]


def _draw(history: _History, tiers: Sequence[int], table_size: int, random: Random) -> Seating:
    """Tables filled in the order of the tiers, and at random within a tier."""
    order = sorted(random.sample(range(len(tiers)), len(tiers)), key=tiers.__getitem__)
    if table_size == 2 and len(order) % 2:
        order.remove(max(reversed(order), key=history.played.__getitem__))
    groups = [list(group) for _, group in groupby(order, tiers.__getitem__)]
    peers = {player: group for group in groups for player in group}
    table_count = -(-len(order) // table_size)
    size, larger = divmod(len(order), table_count)
    waiting = iter(order)
    tables = [list(islice(waiting, size + (index < larger))) for index in range(table_count)]
    return Seating(tables, history.met, peers)


def _order_seats(table: list[int], history: _History, random: Random) -> None:
    """Whoever has sat first least often starts. Those who have had late seats get early ones."""
    random.shuffle(table)
    table.sort(key=history.lateness.__getitem__, reverse=True)
    starter = min(table, key=history.firsts.__getitem__)
    table.sort(key=lambda player: player != starter)
