"""Which events a match gives, and reading them from the feed."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.events import feed
from referee.games import GAMES
from tests.apps.setting import Owner, players, story
from tests.openapi.contract import check
from tests.support.inprocess import event_types, faults, ok, refused


def to_act(table):
    return table.read()["to_act"][0]


@pytest.mark.parametrize("game", GAMES)
def test_an_app_that_moves_only_when_told_finishes_a_match(club, game):
    seats = [*players("a", "b"), {"kind": "bot", "level": "random"}]
    seats[1]["auto"] = ["forced", "routine"]
    table = club.create(seats, game)
    events, page, told = [], ok(club.feed()), set()
    while True:
        events += page["events"]
        told.update(seat for event in page["events"] for seat in event.get("seats", []))
        if events[-1]["type"] == "match.ended":
            break
        assert told, "The match waits for someone who was never told."
        seat = min(told)
        told.remove(seat)
        if legal := table.read(seat)["legal_actions"]:
            ok(table.move(seat, legal[0]["action"]))
        page = ok(club.feed(after=page["cursor"]))

    # Every turn was a real decision. Only another seat's joker takes one away before it is made.
    log = table.log()
    unused = sum(len(event.get("seats", [])) for event in events)
    unused -= sum(entry["cause"] == "player" for entry in log)
    assert 0 <= unused <= 2 * sum("joker_played" in event_types(entry) for entry in log)
    kinds = [event["type"] for event in events]
    assert kinds == ["match.created", *["match.turn"] * (len(events) - 2), "match.ended"]
    assert [event["sequence"] for event in events] == list(range(1, len(events) + 1))
    assert len({event["id"] for event in events}) == len(events)
    assert events[-1]["data"]["outcome"] == table.read()["outcome"] is not None


def test_an_event_holds_the_apps_summary_without_names(club):
    table = club.create([{"name": "North", "player_id": "a"}, {}], metadata={"round": "1"})
    (summary,) = ok(club.send("GET", "/v1/matches"))["matches"]
    created, turn = club.events()

    assert summary["seats"][0]["name"] == "North"
    summary["seats"][0]["name"] = None
    assert created["data"] == turn["data"] == summary
    assert (summary["metadata"], summary["seats"][0]["player_id"]) == ({"round": "1"}, "a")
    assert created["timestamp"] == summary["created_at"]
    assert story([created, turn]) == ["created", ("turn", [to_act(table)])]


def test_each_kind_of_change_gives_its_events(club):
    table = club.create(
        [{}, {"kind": "open"}], turn_seconds=60, allow_undo=True, allow_rematch=True
    )
    seen = 0

    def told(answer=None):
        nonlocal seen
        assert answer is None or answer.status_code in (200, 204), answer.text
        events = club.events(table)
        new, seen = events[seen:], len(events)
        return story(new)

    assert told() == ["created"]
    table.join()
    first = to_act(table)
    turn = ("turn", [first])
    assert told() == ["updated", turn]
    assert told(club.send("POST", f"{table.path}/pause")) == ["updated"]
    assert told(club.send("POST", f"{table.path}/pause")) == []
    assert told(club.send("POST", f"{table.path}/resume")) == ["updated"]
    assert told(club.send("POST", f"{table.path}/seats/0/invite")) == []
    seat = f"{table.path}/seats/{first}"
    assert told(club.send("PATCH", seat, {"name": "North"})) == ["updated"]
    assert told(club.send("PATCH", seat, {"player_id": "a"})) == ["updated", turn]

    action = table.first_action(first)
    undo = {"move_version": ok(table.move(first, action, key="once"))["log"][0]["version"]}
    assert told() == [("turn", [to_act(table)])]
    assert told(table.move(first, action, key="once")) == []
    assert told(table.post("/undo", undo, 0)) == ["updated"]
    assert told(table.post("/undo", undo, 1)) == ["updated", turn]

    assert told(table.post("/resign", seat=0)) == ["updated", "ended"]
    rematch = ok(table.post("/rematch", seat=1))["match"]["id"]
    assert told() == ["updated"]
    assert told(club.send("DELETE", table.path)) == ["deleted"]
    assert [event["sequence"] for event in club.events(table)] == list(range(1, seen + 1))
    assert club.listed() == [rematch]
    check(ok(club.feed()), "EventPage")
    check(ok(club.send("GET", "/v1/matches")), "MatchPage")
    born = next(event for event in club.events() if event["data"]["id"] == rematch)
    assert (born["type"], born["sequence"], born["data"]["rematch_of"]) == (
        "match.created",
        1,
        table.id,
    )


def test_an_aborted_match_ends_once_without_an_outcome(club):
    table = club.create()
    for _ in range(2):
        ok(club.send("POST", f"{table.path}/abort"))
    _, _, ended = club.events()
    assert (ended["type"], ended["data"]["outcome"]) == ("match.ended", None)


def test_small_pages_give_every_event_once_and_each_matchs_in_order(club):
    tables = [club.create() for _ in range(12)]
    read, page = [], ok(club.feed(limit=5))
    for table in tables:
        ok(table.move(to_act(table)))
        read += page["events"]
        page = ok(club.feed(limit=3, after=page["cursor"]))
    while page["events"]:
        read += page["events"]
        page = ok(club.feed(limit=3, after=page["cursor"]))
    for table in tables:
        assert [e["sequence"] for e in read if e["data"]["id"] == table.id] == [1, 2, 3]


def test_a_cursor_expires_only_if_it_missed_an_event(start):
    api = start(event_ttl=3600)
    club = Owner(api, "club")
    table = club.create()
    behind, up_to_date = (ok(club.feed(limit=limit))["cursor"] for limit in (1, 2))
    api.store.apps.sweep("club")

    api.clock.now += 3601
    ok(table.move(to_act(table)))

    refused(club.feed(after=behind), 410, "cursor_expired")
    for cursor in ({"after": up_to_date}, {}):
        assert [event["sequence"] for event in ok(club.feed(**cursor))["events"]] == [3]


@pytest.fixture
def waiting(api, monkeypatch):
    """Set once a request has begun to wait for events."""
    began, watch = threading.Event(), api.service.store.apps.watch_feed
    monkeypatch.setattr(api.service.store.apps, "watch_feed", lambda app: began.set() or watch(app))
    return began


def test_a_wait_ends_with_the_next_event(club, waiting):
    with ThreadPoolExecutor() as pool:
        page = pool.submit(club.feed, wait=30, limit=1)
        assert waiting.wait(60)
        club.create()
    assert story(ok(page.result())["events"]) == ["created"]


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
def test_an_app_has_a_limited_number_of_waits(start, monkeypatch):
    monkeypatch.setattr(feed, "MAX_WAITS", 1)
    api = start()
    club, cafe = Owner(api, "club"), Owner(api, "cafe")
    watch, answers = api.service.store.apps.watch_feed, []

    def others_ask_first(app):
        monkeypatch.setattr(api.service.store.apps, "watch_feed", watch)
        answers.extend([club.feed(wait=1), club.feed(), cafe.feed(wait=1)])
        return watch(app)

    monkeypatch.setattr(api.service.store.apps, "watch_feed", others_ask_first)
    api.service.draining = True  # So that no wait takes any time.
    answers.extend([club.feed(wait=1), club.feed(wait=1)])
    assert [answer.status_code for answer in answers] == [503, 200, 200, 200, 200]
    refused(answers[0], 503, "too_many_streams")


def test_a_wait_ends_when_the_server_is_told_to_stop(api, club, monkeypatch):
    reads = []
    read = api.service.store.apps.read_events
    monkeypatch.setattr(
        api.service.store.apps, "read_events", lambda *given: reads.append(1) or read(*given)
    )
    api.service.draining = True
    assert ok(club.feed(wait=30))["events"] == [] and len(reads) == 2


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
def test_a_wait_for_nothing_ends_with_a_cursor_that_works(club):
    page = ok(club.feed(wait=1))
    club.create()
    assert page["events"] == [] and len(ok(club.feed(after=page["cursor"]))["events"]) == 2


def test_a_wrong_query_is_refused_by_name(club):
    cursor = ok(club.feed())["cursor"]
    wrong = {
        "after": ["", "é", "0", cursor[:-2], "a" * 5000],
        "limit": [0, 1001, "many"],
        "wait": [-1, 31, 0.5],
        "cursor": [cursor],
    }
    for name, values in wrong.items():
        for value in values:
            assert list(faults(club.feed(**{name: value}))) == [name]
