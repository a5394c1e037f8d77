"""The routes on which the caller holds the state."""

import re
from xml.etree.ElementTree import fromstring

import pytest

from referee.api.operations import routes_of
from referee.games import GAMES
from tests.support.inprocess import faults, ok, refused


class Rules:
    def __init__(self, api, game):
        self.api, self.path = api, f"/v1/games/{game}"
        self.start = ok(self("new", player_count=3, seed="s", with_legal_actions=True))
        self.state, self.move = self.start["state"], self.start["legal_actions"][0]

    def __call__(self, route, **body):
        return self.api.post(f"{self.path}/{route}", body)


@pytest.fixture(params=GAMES)
def rules(request, api):
    return Rules(api, request.param)


def test_the_catalogue_describes_each_game(api):
    games = ok(api.get("/v1/games"))["games"]
    assert [game["id"] for game in games] == ["cool-runnings", "seven-dwarfs", "snow-tails"]
    for game in games:
        assert ok(api.get(f"/v1/games/{game['id']}")) == game
        assert {"rulebook", "house", "outside"} & {part["origin"] for part in game["components"]}
        assert game["refusals"][0]["code"] == "game_over"


def test_a_game_is_played_to_its_end_with_one_call_per_move(rules):
    position, moves = rules.start, []
    while position["to_act"]:
        moves.append(position["legal_actions"][0])
        position = ok(rules("apply", state=position["state"], with_legal_actions=True, **moves[-1]))
    state = position["state"]
    assert (position["events"][-1]["type"], position["legal_actions"]) == ("game_ended", [])
    assert ok(rules("score", state=state)) == {
        "result": state["result"],
        "standings": position["standings"],
    }
    assert ok(rules("replay", state=rules.state, moves=moves))["state"] == state
    assert ok(rules("replay", player_count=3, seed="s", moves=moves))["state"] == state
    refused(rules("apply", state=state, **moves[-1]), 422, "game_over")
    refused(rules("suggest", state=state, seat=0), 422, "game_over")


def test_the_seed_decides_the_set_up(rules):
    again = ok(rules("new", player_count=3, seed="s", options=None, rules=1))
    assert again == {name: rules.start[name] for name in ("state", "to_act", "standings")}
    seeds = {ok(rules("new", player_count=2))["state"]["rng"]["seed"] for _ in range(2)}
    assert [len(seed) for seed in seeds] == [32, 32]


def test_validate_answers_200_either_way(rules):
    listed = ok(rules("legal-actions", state=rules.state, preview=True))["legal_actions"][0]
    assert ok(rules("validate", state=rules.state, **rules.move)) == {
        "legal": True,
        "preview": listed["preview"],
    }
    wrong = {"state": rules.state, "seat": 2, "action": rules.move["action"]}
    problem = refused(rules("apply", **wrong), 422, "not_your_turn")
    assert ok(rules("validate", **wrong)) == {
        "legal": False,
        "code": "not_your_turn",
        "detail": problem["detail"],
    }


def test_legal_actions_are_every_seats_or_one_seats(rules):
    listed = {"legal_actions": rules.start["legal_actions"]}
    assert ok(rules("legal-actions", state=rules.state)) == listed
    assert ok(rules("legal-actions", state=rules.state, seat=0)) == listed
    assert ok(rules("legal-actions", state=rules.state, seat=1)) == {"legal_actions": []}


@pytest.mark.parametrize("route", ["legal-actions", "view", "suggest"])
def test_a_seat_that_does_not_exist_is_named(rules, route):
    assert "0 to 2" in faults(rules(route, state=rules.state, seat=3))["seat"]


def test_a_view_hides_all_but_the_seats_own(api):
    rules = Rules(api, "cool-runnings")
    for seat, shown in ((None, [False] * 3), (1, [False, True, False])):
        view = ok(rules("view", state=rules.state, seat=seat))["view"]
        assert [player["hand"] is not None for player in view["players"]] == shown
        assert "rng" not in view


@pytest.mark.parametrize("level", [None, "random", "easy", "strong"])
def test_a_suggestion_is_a_legal_move(rules, level):
    assert (
        ok(rules("suggest", state=rules.state, seat=0, level=level)) in rules.start["legal_actions"]
    )


def test_a_replay_names_its_first_illegal_move(rules):
    problem = refused(
        rules("replay", state=rules.state, moves=[rules.move] * 2), 422, "not_your_turn"
    )
    assert problem["move_index"] == 1
    first = rules("replay", state=rules.state, moves=[rules.move | {"seat": 1}])
    assert first.json["move_index"] == 0


def test_a_replay_starts_from_a_record_or_a_state_not_both(rules):
    assert set(faults(rules("replay", moves=[]))) == {"player_count", "seed"}
    assert set(faults(rules("replay", moves=[], state=rules.state, seed="s"))) == {"seed"}
    assert set(faults(rules("replay", moves=[], player_count=2, seed="s", game="go"))) == {"game"}


def test_the_layout_and_the_picture_share_their_coordinates(rules):
    layout, picture = ok(rules("layout", state=rules.state)), rules("picture", state=rules.state)
    assert picture.mimetype == "image/svg+xml"
    box = [float(number) for number in fromstring(picture.text).get("viewBox").split()]
    assert box == pytest.approx([0, 0, layout["width"], layout["height"]], abs=0.01)


def test_a_hand_written_state_gets_its_defaults(api):
    state = {"dwarfs": [{"position": 55}, {}], "rolling": "reported"}
    roll = {"type": "roll", "face": {"colour": "red", "pips": 3}}
    after = ok(
        api.post("/v1/games/seven-dwarfs/apply", {"state": state, "seat": 0, "action": roll})
    )
    assert after["state"]["dwarfs"] == [{"position": 67, "jokers": 0}, {"position": 0, "jokers": 0}]


def test_an_impossible_state_is_refused_by_field(api):
    state = {"track": ["plain"] * 5, "players": [{"position": 2}, {"position": 2}]}
    answer = api.post("/v1/games/cool-runnings/score", {"state": state})
    assert list(faults(answer, "invalid_state")) == ["state.players[1].position"]


def test_sending_back_the_whole_answer_is_explained(rules):
    assert "not the whole answer" in str(faults(rules("score", state=rules.start), "invalid_state"))


def test_every_fault_of_an_envelope_is_named_at_once(rules):
    answer = rules("apply", state={"x": 1}, seat="0", colour="red")
    assert set(faults(answer)) == {"state.x", "seat", "action", "colour"}


def test_unknown_routes_and_methods_get_problem_documents(api):
    for path in ("/v1/games/chess", "/v1//games", "/v1/games/", "/v1/games/snow-tails/matches/%ff"):
        refused(api.get(path), 404, "not_found")
    answer = api.get("/v1/games/snow-tails/apply")
    refused(answer, 405, "method_not_allowed")
    assert answer.headers["Allow"] == "OPTIONS, POST"


def test_head_has_the_headers_of_get_and_no_body(api):
    head, get = api.send("HEAD", "/v1/games"), api.get("/v1/games")
    assert (head.data, head.content_length) == (b"", len(get.data))


def test_a_fault_of_our_own_is_a_problem_document_that_quotes_nothing(rules, monkeypatch):
    def fail(*arguments):
        raise ValueError("a secret")

    monkeypatch.setattr(type(GAMES[rules.state["game"]]), "standings", fail)
    assert "secret" not in str(refused(rules("score", state=rules.state), 500, "internal_error"))


def test_a_field_put_in_the_query_is_refused_not_ignored(rules):
    assert list(faults(rules("legal-actions?seat=1", state=rules.state))) == ["seat"]


def test_only_probes_and_a_matchs_picture_ignore_a_query(api):
    for route in routes_of(api.app):
        if route.operation.access == "app":  # The key is checked first.
            continue
        path = re.sub(r"{\w+}", "1", route.path.replace("{game}", "snow-tails"))
        answer = api.send(route.operation.method, f"{path}?stray=1")
        ignores = route.path.endswith(("healthz", "readyz", "/store", "{id}/picture.svg"))
        assert ("stray" in answer.text) != ignores, route.path


def test_another_games_record_is_named_as_such(api):
    moves = [{"seat": 0, "action": {"type": "roll"}}]
    record = {"game": "seven-dwarfs", "player_count": 2, "seed": "s", "moves": moves}
    assert list(faults(api.post("/v1/games/snow-tails/replay", record))) == ["game"]
