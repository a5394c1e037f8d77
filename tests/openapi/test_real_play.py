"""Real games fit the document. Random bodies rarely get past validation, so fuzzing can't tell."""

import json
from random import Random

import jsonschema_rs
import pytest

from referee.games import GAMES, to_data
from tests.games.conformance_cases import CASES
from tests.openapi.contract import FIRST_RELEASE, OPERATIONS, SCHEMAS, Api, check, type_prefix

PREVIEWS = {"preview": "true"}

# As short as a state can be written. With no cards at all, a player passes, as in no dealt game.
HAND_WRITTEN = {
    "cool-runnings": {"track": ["plain"], "players": [{}, {}]},
    "seven-dwarfs": {"dwarfs": [{}, {}]},
    "snow-tails": {"sleds": [{"at": {"tile": 0, "lane": lane, "cell": 1}} for lane in (1, 2)]},
}


def tags_of(union):
    return set(SCHEMAS[union]["discriminator"]["mapping"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_options_states_and_every_type_of_action_and_event_fit(game):
    name, actions, events = type_prefix(game.id), set(), set()
    for case in (case for case in CASES if case.game is game):
        check(case.options, f"{name}OptionsInput")
        check(to_data(game.read_options(case.options)), f"{name}Options")
        for number, (before, move, after, happened) in enumerate(case.turns):
            actions.add(move.action.type)
            events.update(event.type for event in happened)
            check(to_data(move), f"{name}Move")
            check(to_data(move), f"{name}MoveInput")
            for event in {*happened, *(event.seen_by(None) for event in happened)}:
                check(to_data(event), f"{name}Event")
            if number % 5 == 0 or after.result:
                check(to_data(after), f"{name}State")
                check(to_data(after), f"{name}StateInput")
                check(to_data(game.view(before, move.seat)), f"{name}View")
    if written := HAND_WRITTEN.get(game.id):
        check(written, f"{name}StateInput")
        for action in game.legal_actions(game.read_state(written), 0):
            check(to_data(action), f"{name}Action")
            actions.add(action.type)
    assert actions == tags_of(f"{name}Action")
    assert events == tags_of(f"{name}Event")


@pytest.mark.parametrize("change", [{"seat": "0"}, {"seat": None}, {"undescribed": 1}])
def test_the_check_itself_refuses_what_the_document_does_not_describe(change):
    standing = {"seat": 0, "rank": 1, "out": False, "progress": 0.5}
    check(standing, "Standing")
    with pytest.raises(jsonschema_rs.ValidationError):
        check(standing | change, "Standing")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whole_games_through_every_operation_fit(server, game):
    api = Api(server.url, game.id)
    for name in ("listGames", "describe{Game}", "checkHealth", "checkReady", "checkStore"):
        api.call(name)
    play_stateless(api, game)
    play_stored(api, game)
    cut_short(api, game)
    others = [other for other in GAMES if other != game.id]
    assert api.succeeded == {
        name for name in FIRST_RELEASE if not any(o in OPERATIONS[name].path for o in others)
    }


def choose(game, state, random):
    """The `suggest` route is unseeded, so the library's bot leads the way."""
    seat = game.to_act(state)[0]
    return {"seat": seat, "action": to_data(game.suggest(state, seat, "easy", random=random))}


def play_stateless(api, game):
    random, count, moves = Random(1), game.about.player_counts[-1], []
    start = {"player_count": count, "seed": "fit", "options": None, "with_legal_actions": True}
    first = position = api.call("new{Game}Game", start)
    while position["to_act"]:
        state = {"state": position["state"]}
        move = choose(game, game.read_state(position["state"]), random)
        if len(moves) % 10 == 0:
            assert api.call("validate{Game}Action", state | move)["legal"]
            api.call("list{Game}LegalActions", state | {"preview": True})
            api.call("view{Game}State", state | {"seat": move["seat"]})
            api.call("suggest{Game}Move", state | {"seat": move["seat"], "level": "easy"})
        position = api.call("apply{Game}Action", state | move | {"with_legal_actions": True})
        moves.append(move)
    state = {"state": position["state"]}
    assert not api.call("validate{Game}Action", state | move)["legal"]
    assert api.send("apply{Game}Action", state | move)[1]["code"] == "game_over"
    too_many = {"state": first["state"], "moves": [*moves, move]}
    assert api.send("replay{Game}Game", too_many)[1]["move_index"] == len(moves)
    for name in ("view{Game}State", "layOut{Game}Board", "draw{Game}Picture"):
        api.call(name, state)
    played = {"players": list("abcdefgh"[:count]), **api.call("score{Game}State", state)}
    assert len(api.call("scoreSeries", {"matches": [played]})["table"]) == count


def play_stored(api, game):
    random, count = Random(2), game.about.player_counts[0]
    seats = [{"name": "Zoé"}, *[{"kind": "open"}] * (count - 1)]
    created = api.call("create{Game}Match", {"seats": seats, "seed": "fit", "turn_seconds": 3600})
    match_id, tokens = created["match"]["id"], created["seat_tokens"][:1]
    stream = api.call("stream{Game}Match", None, match_id, tokens[0], params=PREVIEWS)
    for number in range(1, count):
        own = {"token": f"a-token-of-my-own-for-seat-{number}"}
        tokens.append(api.call("join{Game}Match", own, match_id)["token"])
    state, streamed = game.new(count, seed="fit"), []
    while not state.result:
        move = choose(game, state, random)
        seat, action = (match_id, tokens[move["seat"]]), {"action": move["action"]}
        assert api.call("validate{Game}Move", action, *seat)["legal"]
        match = api.call("play{Game}Move", action, *seat, params=PREVIEWS)["match"]
        state = game.apply(state, move["seat"], game.read_action(move["action"])).state
        while not streamed or streamed[-1]["version"] < match["version"]:
            streamed += json.loads(next(stream)["data"])["log"]
    assert list(stream) == []
    log = api.call("get{Game}Log", None, match_id, tokens[0], params={"limit": 1000})
    assert log == {"log": streamed, "more": False}
    assert not api.call("validate{Game}Move", action, *seat)["legal"]
    assert api.call("get{Game}Match", None, match_id)["status"] == "finished"
    known = {"If-None-Match": api.last.headers["ETag"]}
    assert api.send("get{Game}Match", None, match_id, headers=known) == (304, None)
    api.call("get{Game}Layout", None, match_id)
    api.call("get{Game}Picture", None, match_id)
    record = api.call("get{Game}Record", None, match_id)
    assert api.call("replay{Game}Game", record)["state"] == to_data(state)


def cut_short(api, game):
    seats = [{}, {}, *[{"kind": "bot", "level": "random"}] * (game.about.player_counts[-1] - 2)]
    created = api.call("create{Game}Match", {"seats": seats})
    match_id, host = created["match"]["id"], created["host_token"]
    left = api.call("leave{Game}Match", None, match_id, created["seat_tokens"][1])
    assert left["match"]["seats"][1]["left"]
    assert api.call("abort{Game}Match", None, match_id, host)["match"]["status"] == "aborted"
    api.call("delete{Game}Match", None, match_id, host)
