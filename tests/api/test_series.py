import pytest
from openskill.models import PlackettLuce

from tests.support.inprocess import faults, ok

PATH = "/v1/series/score"


def match(players, ranks, winners=(0,), out=(), **more):
    standings = [
        {"seat": seat, "rank": rank, "out": seat in out, "progress": 0.5}
        for seat, rank in enumerate(ranks)
    ]
    result = None if winners is None else {"reason": "finish_line", "winners": winners}
    return {"players": list(players), "result": result, "standings": standings, **more}


def outcome(players, ranks, **more):
    return {"players": list(players), "outcome": {"ranks": ranks, **more}}


def ratings(api, *matches, **body):
    rows = ok(api.post(PATH, {"matches": matches, **body}))["table"]
    return {row["player"]: row["rating"] for row in rows}


def table(api, *matches, **body):
    rows = ok(api.post(PATH, {"matches": matches, **body}))["table"]
    return [(r["player"], r["rank"], r["points"], r["wins"], r["played"]) for r in rows]


def test_ranks_earn_five_three_two_one_and_then_nothing(api):
    assert [row[2] for row in table(api, match("abcde", [1, 2, 3, 4, 5]))] == [5, 3, 2, 1, 0]


def test_tied_seats_each_earn_their_ranks_points_and_share_the_rank(api):
    assert table(api, match("abcd", [1, 2, 2, 4])) == [
        ("a", 1, 5, 1, 1),
        ("b", 2, 3, 0, 1),
        ("c", 2, 3, 0, 1),
        ("d", 4, 1, 0, 1),
    ]


def test_seats_that_are_out_or_forfeited_earn_nothing(api):
    assert table(api, match("abc", [1, 2, 3], out=[2], forfeited=[0])) == [
        ("b", 1, 3, 0, 1),
        ("a", 2, 0, 0, 1),
        ("c", 2, 0, 0, 1),
    ]


def test_a_match_without_a_winner_earns_nothing_and_one_without_a_result_is_not_counted(api):
    lost, unfinished = match("ab", [1, 1], winners=[]), match("ac", [1, 2], winners=None)
    assert table(api, lost, unfinished) == [("a", 1, 0, 0, 1), ("b", 1, 0, 0, 1)]


def test_wins_break_ties(api):
    series = [match("ba", [2, 1], winners=[1]), match("cb", [1, 2], forfeited=[0])]
    assert table(api, *series, points=[2, 1])[:2] == [("a", 1, 2, 1, 1), ("b", 2, 2, 0, 2)]


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        (match("aa", [1, 2]), "players"),
        (match("abc", [1, 2]), "standings"),
        (match("ab", [1, 2], winners=[2]), "result.winners"),
        (match("ab", [1, 2], forfeited=[2]), "forfeited"),
        (match([1, 2], [1, 2]), "players[0]"),
        (match("ab", [2, 1], winners=[0]), "result.winners"),
        (match("ab", [1, 2], outcome={"ranks": [1, 2]}), "outcome"),
        ({"players": ["a"]}, "result"),
        ({"players": ["a"], "result": {"reason": "", "winners": []}}, "standings"),
        (outcome("abc", [1, 2]), "outcome.ranks"),
        (outcome("ab", [0, 1]), "outcome.ranks[0]"),
        (outcome("ab", [2, 1], winners=[0]), "outcome.winners"),
        (outcome("ab", [1, 2], winners=[2]), "outcome.winners"),
        (outcome("ab", [1, 2], out=[2]), "outcome.out"),
        (outcome("ab", [1, 2], forfeited=[2]), "outcome.forfeited"),
    ],
)
def test_a_bad_match_is_named(api, bad, field):
    answer = api.post(PATH, {"matches": [match("ab", [1, 2]), bad]})
    assert list(faults(answer)) == [f"matches[1].{field}"]


def test_a_result_from_a_real_table_needs_only_ranks(api):
    assert table(api, outcome("ab", [2, 1])) == [("b", 1, 5, 1, 1), ("a", 2, 3, 0, 1)]


def test_a_whole_outcome_is_taken_and_a_null_one_is_not_counted(api):
    whole = outcome("ab", [1, 2], reason="forfeit", winners=[0], out=[], forfeited=[1], undos=2)
    running = {"players": ["a", "c"], "outcome": None}
    assert table(api, whole, running) == [("a", 1, 5, 1, 1), ("b", 2, 0, 0, 1)]


def test_a_generated_clients_nulls_mean_not_given(api):
    nulls = {"result": None, "standings": None, "forfeited": None}
    assert table(api, outcome("ab", [1, 2], winners=None) | nulls)[0] == ("a", 1, 5, 1, 1)
    assert table(api, match("ab", [1, 2], outcome=None))[0] == ("a", 1, 5, 1, 1)


@pytest.mark.parametrize("winners", [{}, {"winners": [0]}])
def test_whoever_walks_out_ranks_last_and_the_others_close_up(api, winners):
    assert table(api, outcome("abc", [1, 2, 3], forfeited=[0], **winners)) == [
        ("b", 1, 5, 1, 1),
        ("c", 2, 3, 0, 1),
        ("a", 3, 0, 0, 1),
    ]


def test_a_seat_that_is_out_earns_points_only_if_it_won(api):
    rows = table(api, outcome("abc", [1, 2, 3], out=[1, 2], forfeited=[0]))
    assert {row[0]: row[2] for row in rows} == {"a": 0, "b": 5, "c": 0}


def test_an_outcome_without_winners_earns_nothing(api):
    assert [row[2] for row in table(api, outcome("ab", [1, 1], winners=[]))] == [0, 0]


def test_points_by_size_override_points_at_tables_of_that_size(api):
    series = [outcome("ab", [1, 2]), outcome("cde", [1, 2, 3])]
    rows = table(api, *series, points=[9, 4], points_by_size=[{"size": 2, "points": [2]}])
    assert {row[0]: row[2] for row in rows} == {"a": 2, "b": 0, "c": 9, "d": 4, "e": 0}


@pytest.mark.parametrize(
    ("tie_breaks", "ranks"),
    [
        ([], {"a": 1, "b": 1}),
        (["wins"], {"a": 1, "b": 2}),
        (["head_to_head"], {"a": 2, "b": 1}),
        (["wins", "head_to_head"], {"a": 1, "b": 2}),
        (["head_to_head", "wins"], {"a": 2, "b": 1}),
    ],
)
def test_tie_breaks_apply_in_the_order_given(api, tie_breaks, ranks):
    """Both have 4 points. Only a has won a match, but b came ahead when they met."""
    series = [outcome("xba", [1, 2, 3]), outcome("ay", [1, 3]), outcome("zb", [1, 2])]
    rows = table(api, *series, points=[3, 2, 1], tie_breaks=tie_breaks)
    assert {row[0]: row[1] for row in rows if row[2] == 4} == ranks


def test_a_circle_of_wins_leaves_head_to_head_level(api):
    circle = [outcome(pair, [1, 2]) for pair in ("ab", "bc", "ca")]
    assert [row[1] for row in table(api, *circle, tie_breaks=["head_to_head"])] == [1, 1, 1]


SEASON = [
    outcome("abcd", [2, 1, 2, 4]),
    match("ca", [1, 2], forfeited=[0]),
    outcome("ab", [1, 1]),
    outcome("dbe", [1, 3, 2]),
]


def test_ratings_are_those_of_a_direct_call_to_openskill(api):
    model = PlackettLuce()
    direct = {player: model.rating() for player in "abcde"}
    for players, ranks in (("abcd", [2, 1, 2, 4]), ("ca", [2, 1]), ("dbe", [1, 3, 2])):
        rated = model.rate([[direct[player]] for player in players], ranks=ranks)
        direct |= {player: team[0] for player, team in zip(players, rated, strict=True)}
    assert ratings(api, *SEASON) == {
        player: {"mu": rating.mu, "sigma": rating.sigma, "ordinal": rating.ordinal()}
        for player, rating in direct.items()
    }


def test_a_history_in_two_requests_gives_the_ratings_of_one(api):
    first = ratings(api, *SEASON[:2])
    carried = [{"player": player, **rating} for player, rating in first.items()]
    assert first | ratings(api, *SEASON[2:], ratings=carried) == ratings(api, *SEASON)


def test_the_most_extreme_ratings_stay_numbers(api):
    given = [{"player": "a", "mu": -1000, "sigma": 1e-300}, {"player": "b", "mu": 1000, "sigma": 1}]
    rated = ratings(api, outcome("ab", [1, 2]), ratings=given)
    assert -1000 < rated["a"]["mu"] < rated["b"]["mu"] < 1000


@pytest.mark.parametrize(
    ("body", "field", "words"),
    [
        ({"tie_breaks": ["luck"]}, "tie_breaks[0]", "head_to_head, wins"),
        ({"points_by_size": [{"size": 2, "points": []}] * 2}, "points_by_size[1].size", "already"),
        ({"ratings": [{"player": "a", "mu": 1, "sigma": 1}] * 2}, "ratings[1].player", "already"),
        ({"ratings": [{"player": "a", "mu": 1, "sigma": 0}]}, "ratings[0].sigma", "more than 0"),
    ],
)
def test_a_bad_setting_is_named(api, body, field, words):
    assert words in faults(api.post(PATH, {"matches": [], **body}))[field]


PAIRINGS = "/v1/series/pairings"


def test_the_same_request_gives_the_same_tables_and_another_seed_others(api):
    body = {"players": list("abcdefghijkl"), "table_size": 4}
    first = ok(api.post(PAIRINGS, body))
    assert ([len(each) for each in first["tables"]], first["byes"]) == ([4, 4, 4], [])
    assert ok(api.post(PAIRINGS, body)) == first != ok(api.post(PAIRINGS, body | {"seed": "x"}))


def test_swiss_follows_the_points_that_it_is_given(api):
    series = [outcome("ab", [1, 2]), outcome("cd", [1, 2])]
    body = {"players": list("abcd"), "matches": series, "table_size": 2, "method": "swiss"}
    for points, leaders in (([1, 0], {"a", "c"}), ([0, 1], {"b", "d"})):
        assert set(ok(api.post(PAIRINGS, body | {"points": points}))["tables"][0]) == leaders


def test_five_hundred_players_with_twenty_rounds_behind_them_fit_one_request(api):
    players = [f"member-{number}" for number in range(500)]
    series = [
        outcome([players[first], players[250 + (first + shift) % 250]], [1, 2])
        for shift in range(20)
        for first in range(250)
    ]
    paired = ok(api.post(PAIRINGS, {"players": players, "matches": series, "table_size": 2}))
    assert sorted(player for each in paired["tables"] for player in each) == sorted(players)
    met = {frozenset(each["players"]) for each in series}
    assert not met & set(map(frozenset, paired["tables"]))


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"players": list("aba")}, "players[2]"),
        ({"players": []}, "players"),
        ({"players": [str(number) for number in range(501)]}, "players"),
        ({"table_size": 1}, "table_size"),
        ({"method": "knockout"}, "method"),
        ({"matches": [outcome("ab", [1])]}, "matches[0].outcome.ranks"),
    ],
)
def test_a_bad_request_for_pairings_is_named(api, body, field):
    answer = api.post(PAIRINGS, {"players": ["a", "b"], "table_size": 2, **body})
    assert list(faults(answer)) == [field]
