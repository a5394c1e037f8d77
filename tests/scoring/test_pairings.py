"""Tables for the next round."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from referee.scoring.pairings import pair_players
from referee.scoring.results import ReportedOutcome, SeriesMatch
from referee.scoring.series import Scoring, score_series


def named(count):
    return [f"p{number}" for number in range(count)]


def pair(players, matches, table_size, method="mix", seed="", pause=lambda: None):
    return pair_players(
        players,
        matches,
        table_size=table_size,
        method=method,
        seed=seed,
        scoring=Scoring(),
        pause=pause,
    )


def played(table, random):
    ranks = random.sample(range(1, len(table) + 1), len(table))
    return SeriesMatch(tuple(table), outcome=ReportedOutcome(tuple(ranks)))


def season(count, table_size, rounds, seed=""):
    matches, byes, random = [], [], Random(seed)
    for _ in range(rounds):
        paired = pair(named(count), matches, table_size, seed=seed)
        matches += [played(table, random) for table in paired.tables]
        byes += paired.byes
    return matches, byes


def meetings(tables):
    return Counter(two for table in tables for two in combinations(sorted(table), 2))


@pytest.mark.parametrize("method", ["mix", "swiss"])
@pytest.mark.parametrize("table_size", [2, 3, 4, 5, 16])
def test_tables_are_even_and_a_bye_comes_only_where_it_must(table_size, method):
    for count in range(1, 35):
        paired = pair(named(count), [], table_size, method)
        sizes = [len(table) for table in paired.tables]
        assert all(max(2, max(sizes) - 1) <= size <= table_size for size in sizes)
        assert len(paired.byes) == (count == 1 or (table_size == 2 and count % 2))
        everyone = [player for table in (*paired.tables, paired.byes) for player in table]
        assert sorted(everyone) == sorted(named(count))


@pytest.mark.parametrize(("count", "table_size"), [(16, 4), (25, 5)])
def test_three_rounds_repeat_no_meeting_and_nobody_sits_first_twice(count, table_size):
    for seed in range(25):
        matches, _ = season(count, table_size, 3, str(seed))
        assert set(meetings(match.players for match in matches).values()) == {1}
        assert set(Counter(match.players[0] for match in matches).values()) == {1}


@pytest.mark.parametrize("seed", range(5))
def test_mix_repeats_as_few_meetings_as_the_best_of_all_seatings(seed):
    players, random = named(8), Random(seed)
    matches = [played(random.sample(players, 4), random) for _ in range(7)]
    met = meetings(match.players for match in matches)

    def repeats(tables):
        return sum(met[two] for two in meetings(tables))

    fewest = min(repeats([four, set(players) - set(four)]) for four in combinations(players, 4))
    assert repeats(pair(players, matches, 4).tables) == fewest > 0


def test_each_player_sits_out_once_before_anyone_does_twice():
    _, byes = season(7, 2, 7)
    assert sorted(byes) == named(7)


def test_first_seats_are_shared_out_over_a_season():
    matches, _ = season(4, 4, 8)
    assert Counter(match.players[0] for match in matches) == dict.fromkeys(named(4), 2)


def test_a_match_that_has_only_players_counts_as_a_meeting():
    matches = [SeriesMatch(tuple(table)) for table in ("ab", "cd", "ac", "bd")]
    assert sorted(map(sorted, pair("abcd", matches, 2).tables)) == [["a", "d"], ["b", "c"]]


def test_swiss_seats_neighbours_in_the_standings_and_a_newcomer_last():
    matches, _ = season(22, 4, 4)
    ranks = {row.player: row.rank for row in score_series(matches, Scoring(), (), int).table}
    tables = pair([*named(22)[1:], "new"], matches, 4, "swiss").tables
    in_order = [rank for table in tables for rank in sorted(ranks.get(p, 99) for p in table)]
    assert in_order == sorted(in_order)


def test_swiss_avoids_a_rematch_among_players_who_are_level():
    draws = [SeriesMatch(tuple(table), outcome=ReportedOutcome((1, 1))) for table in ("ab", "cd")]
    for seed in "0123456789":
        assert not {("a", "b"), ("c", "d")} & set(
            meetings(pair("abcd", draws, 2, "swiss", seed).tables)
        )


def test_the_swiss_bye_goes_to_the_lowest_of_those_who_have_played_most():
    matches = [SeriesMatch(("a", "b"), outcome=ReportedOutcome((1, 2)))]
    assert pair("abc", matches, 2, "swiss").byes == ["b"]


def test_a_search_that_cannot_avoid_repeats_is_bounded_and_pauses_at_each_step():
    pauses = []
    pair(named(8), [SeriesMatch(tuple(named(8)))], 4, pause=lambda: pauses.append(None))
    assert 1_000 < len(pauses) < 10_000
