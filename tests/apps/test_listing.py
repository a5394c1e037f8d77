"""GET /v1/matches."""

from tests.apps.setting import players
from tests.support.inprocess import faults, ok


def create(club, *arguments, **body):
    club.api.clock.now += 1
    return club.create(*arguments, **body)


def test_filters_combine_and_follow_the_matches(club):
    race = create(club, players("a", "b"))
    waiting = create(club, [*players("a"), {"kind": "open"}])
    other = create(club, players("b", "c"), "cool-runnings")

    assert club.listed() == [other.id, waiting.id, race.id]
    assert club.listed(game="snow-tails") == club.listed(player_id="a") == [waiting.id, race.id]
    assert club.listed(status="playing") == club.listed(player_id="b") == [other.id, race.id]
    assert club.listed(status="playing", player_id="b", game="snow-tails") == [race.id]
    assert club.listed(player_id="a", awaiting="false") == [waiting.id, race.id]
    assert club.listed(player_id="A") == club.listed(status="finished") == []

    ok(club.send("POST", f"{race.path}/abort"))
    ok(club.send("PATCH", f"{other.path}/seats/0", {"player_id": "d"}))
    assert club.listed(status="aborted") == club.listed(player_id="b") == [race.id]
    assert club.listed(status="playing") == club.listed(player_id="d") == [other.id]
    assert club.send("DELETE", race.path).status_code == 204
    assert club.listed(player_id="a") == [waiting.id]


def test_awaiting_lists_where_the_player_is_to_act(club):
    table = club.create(players("0", "1"))
    seen = set()
    for _ in range(12):
        (seat,) = table.read()["to_act"]
        seen.add(seat)
        assert club.listed(player_id=seat, awaiting="true") == [table.id]
        assert club.listed(player_id=1 - seat, awaiting="true") == []
        ok(table.move(seat))
    ok(club.send("POST", f"{table.path}/abort"))
    assert seen == {0, 1}
    assert not any(club.listed(player_id=seat, awaiting="true") for seat in seen)


def test_a_summary_is_the_match_without_the_games_own_types(club):
    table = club.create(players("a", "b"), metadata={"round": "1"}, turn_seconds=60)
    ok(table.move(table.read()["to_act"][0]))
    match = ok(club.send("GET", table.path))
    del match["you"], match["view"], match["legal_actions"]
    assert ok(club.send("GET", "/v1/matches")) == {"matches": [match], "cursor": None}


def test_pages_hold_each_match_once_while_others_come_and_go(club):
    """The clock stands still here, so every match has the same time."""
    tables = {table.id: table for table in (club.create() for _ in range(12))}
    page = ok(club.send("GET", "/v1/matches", limit=4))
    listed = [match["id"] for match in page["matches"]]
    club.send("DELETE", tables[listed[-1]].path)
    create(club)
    for _ in range(2):
        page = ok(club.send("GET", "/v1/matches", limit=4, cursor=page["cursor"]))
        listed += [match["id"] for match in page["matches"]]
    assert sorted(listed) == sorted(tables) and page["cursor"] is None


def test_an_expired_match_is_not_listed(club):
    kept = club.create(ttl_seconds=7200)
    club.create(ttl_seconds=3600)
    club.api.clock.now += 3601
    assert club.listed() == club.listed(status="playing") == [kept.id]


def test_a_player_id_may_be_any_text(club):
    ids = ["a b", "a:b", "{a}", "a*", "é/../😀", '"', "x" * 64]
    tables = {player_id: club.create([*players(player_id), {}]) for player_id in ids}
    for player_id, table in tables.items():
        assert club.listed(player_id=player_id) == [table.id]


def test_a_wrong_query_is_refused_by_name(club):
    wrong = {
        "game": ["chess"],
        "status": ["over"],
        "player_id": ["", "x" * 65],
        "awaiting": ["true", "perhaps"],
        "limit": [0, 201],
        "cursor": ["", "é", "0", ok(club.feed())["cursor"]],
        "after": ["0"],
    }
    for name, values in wrong.items():
        for value in values:
            assert list(faults(club.send("GET", "/v1/matches", **{name: value}))) == [name]
