"""Resigning, running out of time for good, and the outcome."""

from tests.matches.kit import BOT, DWARFS, HARMLESS, OPEN, RACE, SLEDS, causes, play, send, summary
from tests.support.inprocess import event_types, ok, refused

MELTS_AT_ONCE = {
    "track": ["lava"] + ["ice"] * 120,
    "deck": [{"attack": "salt", "move": 1}] * 20,
    "melt": {"salt": 6000, "air": 0},
}


def test_a_resignation_ends_a_duel_with_an_outcome(api):
    table = api.create(SLEDS)
    match = summary(table.post("/resign", seat=0))
    assert match["status"] == "aborted"
    assert match["outcome"] == {
        "reason": "forfeit",
        "ranks": [2, 1],
        "winners": [1],
        "out": [],
        "forfeited": [0],
        "undos": 0,
    }
    assert table.log()[0]["events"][1] == {"type": "match_aborted", "reason": "forfeit"}
    assert table.read()["view"]["result"] is None
    assert summary(table.post("/resign", seat=0)) == match
    refused(table.post("/resign", seat=1), 409, "match_aborted")


def test_a_bot_stands_in_and_the_token_reads_as_a_spectator(api):
    table = api.create(RACE, [{}, {}, {}], stand_in="easy")
    seat = summary(table.post("/resign", seat=0))["seats"][0]
    assert (seat["kind"], seat["level"], seat["resigned"], seat["forfeited"]) == (
        "bot",
        "easy",
        True,
        True,
    )
    assert causes(table.log())[:2] == [(0, "player"), (0, "bot")]
    assert (table.read(0), table.log(0)) == (table.read(), table.log())
    assert ok(table.get("/positions/0", 0)) == ok(table.get("/positions/0"))
    for tail in ("/moves", "/validate"):
        refused(table.post(tail, {"action": {"type": "pass"}}, 0), 403, "forbidden")


def test_someone_who_left_ranks_last_even_if_their_bot_wins(memory_api):
    for number in range(20):
        table = memory_api.create(RACE, seed=f"walkout {number}")
        ok(table.post("/leave", seat=0))
        table.tokens[0] = None
        match = table.play_out()
        assert (match["outcome"]["ranks"], match["outcome"]["forfeited"]) == ([2, 1], [0])
        if match["view"]["result"]["winners"] == [0]:
            assert 0 not in match["outcome"]["winners"]
            return
    raise AssertionError("No stand-in won, so nothing was shown.")


def test_the_last_person_to_resign_ends_the_match(memory_api):
    outcome = summary(memory_api.create(RACE, [{}, BOT, BOT]).post("/resign", seat=0))["outcome"]
    assert (outcome["ranks"], outcome["winners"]) == ([3, 1, 1], [1, 2])


def test_a_cooperative_game_goes_on_and_has_no_winners_if_all_resign(memory_api):
    table = memory_api.create(DWARFS)
    assert summary(table.post("/resign", seat=1))["status"] == "playing"
    outcome = summary(table.post("/resign", seat=0))["outcome"]
    assert (outcome["reason"], outcome["winners"], outcome["forfeited"]) == ("forfeit", [], [0, 1])


def test_a_resignation_ends_a_game_that_takes_no_bots(memory_api):
    table = memory_api.create(RACE, [{}, {}, {}], options={"melting": "reported"})
    assert summary(table.post("/resign", seat=1))["outcome"]["ranks"] == [1, 3, 1]


def test_a_seat_that_is_out_forfeits_nothing(memory_api):
    table = memory_api.create(RACE, [{}, {}, {}], options=MELTS_AT_ONCE)
    ok(table.move(0, {"type": "move", "card": MELTS_AT_ONCE["deck"][0], "pawn": 0}))
    assert table.read()["standings"][0]["out"]
    match = summary(table.post("/resign", seat=0))
    assert (match["status"], match["seats"][0]["forfeited"]) == ("playing", False)


def test_other_aborts_have_no_outcome(memory_api):
    assert summary(memory_api.create(RACE).post("/abort", seat="host"))["outcome"] is None
    assert summary(memory_api.create(RACE, [{}, BOT]).post("/leave", seat=0))["outcome"] is None
    alone = memory_api.create(RACE, [{}, BOT])
    assert summary(send(alone, "DELETE", "/seats/0", "host"))["outcome"] is None


def test_nobody_resigns_before_the_start(memory_api):
    table = memory_api.create(RACE, [{}, OPEN])
    assert "Leave" in refused(table.post("/resign", seat=0), 409, "match_not_started")["detail"]


def test_timeouts_in_a_row_are_a_resignation_and_a_move_starts_the_count_again(api):
    table = api.create(DWARFS, [{}, BOT], turn_seconds=30, forfeit_after=2, options=HARMLESS)
    for _ in range(2):
        api.clock.now += 30
        assert table.read()["status"] == "playing"
        play(table)
    api.clock.now += 30
    assert table.read()["status"] == "playing"
    api.clock.now += 30
    match, last = table.read(0), table.log()[-1]
    assert (last["cause"], event_types(last)) == ("timeout", ["seat_resigned", "match_aborted"])
    assert (match["seats"][0]["timeouts"], match["outcome"]["forfeited"], match["you"]) == (
        4,
        [0],
        None,
    )
