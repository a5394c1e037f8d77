"""An example for each operation, from really sending it. No bot plays, so they never vary."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..engine.game import AnyGame
from ..games import GAMES, to_data
from .rehearsal import Exchange, Rehearsal

MATCH_ID = "0123456789abcdef" * 2
SEED = "example"

_PLAYERS = ("North", "East", "South", "West")


class Example(NamedTuple):
    summary: str
    exchange: Exchange


def make_examples() -> dict[str, Example]:
    """By operation id."""
    examples = [*_general()]
    for game in GAMES.values():
        examples += [*_stateless(game), *_with_stand_ins([*_stored(game)])]
    return {example.exchange.operation_id: example for example in examples}


def seats_of(game: AnyGame) -> list[dict[str, str]]:
    """The smallest table, with its last seat open."""
    names = _PLAYERS[: game.about.player_counts[0] - 1]
    return [*({"name": name} for name in names), {"kind": "open"}]


def first_move(game: AnyGame) -> dict[str, Any]:
    state = game.new(game.about.player_counts[0], seed=SEED)
    seat = game.to_act(state)[0]
    return {"seat": seat, "action": to_data(game.legal_actions(state, seat)[0])}


def _general() -> Iterator[Example]:
    referee = Rehearsal()
    yield Example("The catalogue", referee.send("listGames"))
    for probe in ("checkHealth", "checkReady", "checkStore"):
        yield Example("All is well", referee.send(probe))
    match = {
        "players": _PLAYERS[:2],
        "result": {"reason": referee.game.about.endings[0].code, "winners": [1]},
        "standings": [
            {"seat": 0, "rank": 2, "out": False, "progress": 0.75},
            {"seat": 1, "rank": 1, "out": False, "progress": 1},
        ],
    }
    yield Example("A series of one match", referee.send("scoreSeries", {"matches": [match]}))


def _stateless(game: AnyGame) -> Iterator[Example]:
    send, move = Rehearsal(game).send, first_move(game)
    yield Example("The game", send("describe{Game}"))
    start = {"player_count": game.about.player_counts[0], "seed": SEED}
    new = send("new{Game}Game", start)
    yield Example("A new game, with the default options", new)
    state = {"state": new.answer["state"]}
    seated = state | {"seat": move["seat"]}
    yield Example("A first move", send("validate{Game}Action", state | move))
    yield Example("A first move", send("apply{Game}Action", state | move))
    yield Example("The first seat to act", send("list{Game}LegalActions", seated))
    yield Example("The first seat to act", send("view{Game}State", seated))
    yield Example("A new game", send("score{Game}State", state))
    yield Example("A new game", send("layOut{Game}Board", state))
    yield Example("A new game", send("draw{Game}Picture", state))
    record = {"game": game.id, "rules": game.about.rules[-1], **start, "options": {}}
    yield Example("A Record of one move", send("replay{Game}Game", record | {"moves": [move]}))
    # The `random` bot may give any legal move, and so this one.
    suggestion = send("suggest{Game}Move", seated | {"level": "random"})
    yield Example("One of the moves that may come", suggestion._replace(answer=move))


def _stored(game: AnyGame) -> Iterator[Example]:
    send, move = Rehearsal(game).send, first_move(game)
    wanted = {"seats": seats_of(game), "seed": SEED}
    created = send("create{Game}Match", wanted)
    yield Example("One seat is open. In real play, leave the seed out", created)
    match_id, host = created.answer["match"]["id"], created.answer["host_token"]
    joined = send("join{Game}Match", {"name": _PLAYERS[-1]}, match_id)
    yield Example("Taking the last seat starts the match", joined)

    token = [*created.answer["seat_tokens"][:-1], joined.answer["token"]][move["seat"]]
    seat, action = (match_id, token), {"action": move["action"]}
    yield Example("As the first seat to act", send("get{Game}Match", None, *seat))
    yield Example("As the match starts", send("get{Game}Layout", None, *seat))
    yield Example("As the match starts", send("get{Game}Picture", None, *seat))
    yield Example("A first move", send("validate{Game}Move", action, *seat))
    yield Example("A first move", send("play{Game}Move", action | {"version": 1}, *seat))
    yield Example("After one move, as its player", send("get{Game}Log", None, *seat))
    yield Example("The first event, for that player", send("stream{Game}Match", None, *seat))
    yield Example("After one move", send("abort{Game}Match", {}, match_id, host))
    yield Example("A match aborted after one move", send("get{Game}Record", None, match_id))

    other = send("create{Game}Match", wanted).answer
    left = send("leave{Game}Match", {}, other["match"]["id"], other["seat_tokens"][0])
    yield Example("Seat 0 leaves before the start", left)


def _with_stand_ins(examples: list[Example]) -> Iterator[Example]:
    """Ids and tokens are random, so each gives way to a fixed one of the same form."""
    stand_ins: dict[str, str] = {}
    for summary, exchange in examples:
        answer = exchange.answer
        if isinstance(answer, dict) and "match" in answer:
            stand_ins[answer["match"]["id"]] = MATCH_ID
            tokens = [answer.get("host_token"), *answer.get("seat_tokens", ()), answer.get("token")]
            for token in filter(None, tokens):
                stand_ins[token] = f"{len(stand_ins):x}" * len(token)
        text = json.dumps(answer)
        for random, fixed in stand_ins.items():
            text = text.replace(random, fixed)
        yield Example(summary, exchange._replace(answer=json.loads(text)))
