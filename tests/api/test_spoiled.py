"""Real requests, spoiled field by field: always an answer or a clear refusal."""

import json
from copy import deepcopy
from functools import cache, reduce
from operator import getitem
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.games import GAMES, to_data

ROUTES_OF_A_STATE = ("view", "score", "layout", "picture")
LEFT_OUT, DOUBLED = object(), object()
ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    5,
    99,
    10**9,
    2**64,
    1.5,
    "",
    "x",
    [],
    [0],
    {},
    LEFT_OUT,
    DOUBLED,
]

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=list(HealthCheck),
)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=4,
)


@cache
def real_requests(game_id):
    """Every position of a few games, with the move that was made in it."""
    game, random, found = GAMES[game_id], Random(0), []
    choices = [{o.name: choice} for o in game.about.options for choice in o.choices[:2]]
    for options in [{}, *choices]:
        state = game.new(random.choice(game.about.player_counts), options, "spoiled")
        while seats := game.to_act(state):
            action = game.suggest(state, seats[0], "random", random=random)
            found.append(to_data({"state": state, "seat": seats[0], "action": action}))
            state = game.apply(state, seats[0], action).state
        found.append(found[-1] | {"state": to_data(state)})
    return found


def paths(value, path=()):
    """Of a long list, only the first items: the rest are more of the same."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value))[:3]:
            yield (*path, key)
            yield from paths(value[key], (*path, key))


def spoil(body, path, value):
    body = deepcopy(body)
    holder, key = reduce(getitem, path[:-1], body), path[-1]
    if value is LEFT_OUT:
        del holder[key]
    elif value is DOUBLED:
        holder[key] = (
            holder[key] * 2 if isinstance(holder[key], list | int | str) else [holder[key]]
        )
    else:
        holder[key] = value
    return body


def check(answer):
    assert answer.status_code in (200, 201, 400, 409, 422), answer.text
    if answer.status_code == 422 and answer.json["code"].startswith("invalid_"):
        assert all(error["path"] and error["message"] for error in answer.json["errors"])
    return answer.status_code < 300


def check_that_play_goes_on(api, base, state):
    """An accepted state can be shown and played, and what comes of it is accepted in turn."""
    for route in ROUTES_OF_A_STATE:
        assert api.post(f"{base}/{route}", {"state": state}).status_code == 200
    listed = api.post(f"{base}/legal-actions", {"state": state, "preview": True}).json[
        "legal_actions"
    ]
    position = api.post(f"{base}/replay", {"state": state, "moves": []}).json
    assert bool(listed) == bool(position["to_act"]) == (position["state"]["result"] is None)
    for seat in position["to_act"][:1]:
        move = api.post(f"{base}/suggest", {"state": state, "seat": seat}).json
        after = api.post(f"{base}/apply", {"state": state, **move}).json["state"]
        assert api.post(f"{base}/score", {"state": after}).status_code == 200


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_a_request_takes_every_odd_value(api, game):
    requests = real_requests(game)
    shapes = {path: body for body in requests[:: len(requests) // 40] for path in paths(body)}
    accepted = [
        check(api.post(f"/v1/games/{game}/apply", spoil(body, path, value)))
        for path, body in shapes.items()
        for value in ODD
    ]
    assert 0 < sum(accepted) < len(accepted)


@pytest.mark.parametrize("game", GAMES)
@seeded
@given(data=st.data())
def test_a_spoiled_state_is_refused_or_can_be_played_on(api, game, data):
    requests, base = real_requests(game), f"/v1/games/{game}"
    body = requests[data.draw(st.integers(0, len(requests) - 1))]
    for _ in range(data.draw(st.integers(1, 3))):
        path = data.draw(st.sampled_from(list(paths(body))))
        body = spoil(body, path, data.draw(st.integers(0, 6) | st.sampled_from(ODD) | any_json))
    check(api.post(f"{base}/apply", body))
    if check(api.post(f"{base}/score", {"state": body.get("state")})):
        check_that_play_goes_on(api, base, body["state"])


@pytest.mark.parametrize("game", GAMES)
def test_a_spoiled_move_changes_nothing_unless_it_is_accepted(api, game):
    table = api.create(game, seed="spoiled")
    body = {"action": table.first_action(0), "version": 0}
    for path in paths(body):
        for value in ODD:
            if check(table.post("/moves", spoil(body, path, value), 0)):
                table = api.create(game, seed="spoiled")
            assert table.read()["version"] == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_spoiled_creation_is_refused_or_can_be_read(api, game):
    state = real_requests(game)[0]["state"]
    options = {o.name: state[o.name] for o in GAMES[game].about.options if o.name in state}
    seats = [{"name": "n", "kind": "bot", "level": "easy"}, {}]
    body = {"seats": seats, "options": options, "seed": "s", "turn_seconds": 60, "rules": 1}
    assert check(api.post(f"/v1/games/{game}/matches", body))
    for path in paths(body):
        for value in ODD:
            created = api.post(f"/v1/games/{game}/matches", spoil(body, path, value))
            if check(created):
                assert api.get(created.headers["Location"]).status_code == 200


@pytest.mark.parametrize("game_id", GAMES)
def test_a_body_typed_as_it_is_parsed_gets_the_answer_of_one_typed_afterwards(api, game_id):
    """A byte-order mark sends a body the slower way."""
    request = real_requests(game_id)[5]
    for path in paths(request):
        for value in [*ODD, 1.0, "1"]:
            if (value is LEFT_OUT or value is None) and path == ("state", "rng"):
                continue  # Each answer would have a fresh seed.
            text = json.dumps(spoil(request, path, value))
            quick, slow = (
                api.post(f"/v1/games/{game_id}/apply", data=data, content_type="application/json")
                for data in (text.encode(), text.encode("utf-8-sig"))
            )
            assert quick.data == slow.data, (path, value)
