"""Loaded by Schemathesis. Gives most of its requests a real match, token or state.

Of each four requests to an operation, the first is made playable, the second gets a real state,
the third only a real match, and the fourth nothing. The very first is the document's example.
"""

import os
from collections import Counter
from functools import cache
from random import Random
from urllib.parse import quote

import requests
import schemathesis

from referee.games import GAMES, to_data
from tests.openapi.contract import APP_KEY, PLAIN_KEY, body_of

URL = os.environ["FUZZED_URL"]
SEED = "fuzz"

_calls = Counter()
_session = requests.Session()


@schemathesis.hook
def before_call(context, case, kwargs):
    name, security = (case.operation.definition.raw[key] for key in ("operationId", "security"))
    _calls[name] += 1
    number = _calls[name]
    if number == 1:
        case.query, case.headers = {}, {}
        if body := body_of(name):
            case.body, case.media_type = body, "application/json"
    case.headers["X-API-Key"] = APP_KEY if security == [{"appKey": []}] else PLAIN_KEY
    if "wait" in (case.query or {}):
        case.query["wait"] = 0
    _shorten_url(case)
    game = next((game for game in GAMES.values() if game.id in case.path), None)
    if "{game}" in case.path and number % 4 != 0:
        game = list(GAMES.values())[number % len(GAMES)]
        case.path_parameters["game"] = game.id
    # Left alone, Schemathesis may reuse the id of a match in play, whose stream would stay open.
    if game and "{id}" in case.path and (number % 4 != 0 or case.path.endswith("/stream")):
        _use_a_real_match(case, game, security, is_playable=number % 4 == 1)
    if game and isinstance(case.body, dict) and number % 4 in (1, 2):
        states = _states(game)
        state = states[0 if "{id}" in case.path else number % len(states)]
        seat = game.to_act(state)[0]
        real = {"state": to_data(state), "seat": seat, "version": 0}
        if number % 4 == 1:
            real["action"] = to_data(Random(number).choice(game.legal_actions(state, seat)))
        case.body = {key: real.get(key, value) for key, value in case.body.items()}


def _shorten_url(case):
    """A URL that is too long never reaches an operation: its 413 is under every `default`."""
    for part in (case.query or {}, case.path_parameters or {}):
        for key, value in part.items():
            if len(quote(str(value), errors="replace")) > 1000:
                part[key] = "x" * 1000


def _use_a_real_match(case, game, security, is_playable):
    matches, last_step = f"{URL}/v1/games/{game.id}/matches", case.path.rpartition("/")[2]
    seats = [{}] * game.about.player_counts[0]
    if last_step in ("join", "start"):
        seats[-1] = {"kind": "open"}
    allowed = dict.fromkeys(["allow_undo", "allow_rematch", "allow_hints"], True)
    body = {"seats": seats, "seed": SEED, "turn_seconds": 3600, **allowed}
    created = _post(matches, {"X-API-Key": PLAIN_KEY}, body)
    match, number = created["match"], (created["match"]["to_act"] or [0])[0]
    host = {"Authorization": f"Bearer {created['host_token']}"}
    seat = {"Authorization": f"Bearer {created['seat_tokens'][number]}"}
    if last_step == "undo":
        action = to_data(game.legal_actions(_states(game)[0], number)[0])
        _post(f"{matches}/{match['id']}/moves", seat, {"action": action})
        if is_playable and isinstance(case.body, dict):
            case.body = {"move_version": 1}
    if last_step in ("stream", "record", "review", "rematch"):
        _post(f"{matches}/{match['id']}/abort", host)
    real = {"id": match["id"], **({"seat": number, "version": 0} if is_playable else {})}
    case.path_parameters = {key: real.get(key, v) for key, v in case.path_parameters.items()}
    case.headers.update(host if "hostToken" in security[0] else seat)


def _post(url, headers, body=None):
    answer = _session.post(url, json=body, headers=headers, timeout=60)
    answer.raise_for_status()
    return answer.json()


@cache
def _states(game):
    """The positions of one game, before its end."""
    random, states = Random(0), [game.new(game.about.player_counts[0], seed=SEED)]
    while not (state := states[-1]).result:
        seat = game.to_act(state)[0]
        action = game.suggest(state, seat, "random", random=random)
        states.append(game.apply(state, seat, action).state)
    return states[:-1]
