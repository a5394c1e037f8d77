"""Examples of the match routes."""

from collections.abc import Iterator

from ...api.paths import EXAMPLE_MATCH_ID
from ...engine.game import AnyGame
from ...games import GAMES
from ..example_client import (
    PLAYERS,
    SEED,
    Example,
    ExampleClient,
    NewClient,
    Refused,
    first_move,
    refused,
    seats_of,
)

_CREATE, _READ, _PLAY = "create{Game}Match", "get{Game}Match", "play{Game}Move"


def examples(new_client: NewClient) -> Iterator[Example]:
    for game in GAMES.values():
        yield from _examples_of(game, new_client(game))


def _examples_of(game: AnyGame, client: ExampleClient) -> Iterator[Example]:
    send, move = client.send, first_move(game)
    body = {"seats": seats_of(game), "seed": SEED}
    created = send("create{Game}Match", body)
    yield Example("One seat is open. In real play, leave the seed out", created)
    match_id, host = created.answer["match"]["id"], created.answer["host_token"]
    joined = send("join{Game}Match", {"name": PLAYERS[-1]}, match_id)
    yield Example("Taking the last seat starts the match", joined)

    token = [*created.answer["seat_tokens"][:-1], joined.answer["token"]][move["seat"]]
    seat, action = (match_id, token), {"action": move["action"]}
    yield Example("As the first seat to act", send("get{Game}Match", None, *seat))
    yield Example("As the match starts", send("get{Game}Layout", None, *seat))
    yield Example("As the match starts", send("get{Game}Picture", None, *seat))
    yield Example("A first move", send("validate{Game}Move", action, *seat))
    yield Example("A first move", send("play{Game}Move", action | {"version": 1}, *seat))
    yield Example("After one move, as its player", send("get{Game}Log", None, *seat))
    earlier = send("get{Game}Position", None, *seat, path={"version": 1})
    yield Example("The position before that move", earlier)
    yield Example("The first event, for that player", send("stream{Game}Match", None, *seat))
    yield Example("After one move", send("abort{Game}Match", {}, match_id, host))
    yield Example("A match aborted after one move", send("get{Game}Record", None, match_id))

    other = send("create{Game}Match", body).answer
    left = send("leave{Game}Match", {}, other["match"]["id"], other["seat_tokens"][0])
    yield Example("Seat 0 leaves before the start", left)


def refusals(new_client: NewClient) -> Iterator[Refused]:
    client = new_client()
    send, move = client.send, first_move(client.game)
    yield refused("noSuchMatch", "An unknown id", send(_READ, None, EXAMPLE_MATCH_ID))
    created = send(_CREATE, {"seats": seats_of(client.game), "seed": SEED}).answer
    match_id, host, tokens = created["match"]["id"], created["host_token"], created["seat_tokens"]
    action = {"action": move["action"]}
    yield refused("wrongToken", "A wrong token", send(_READ, None, match_id, "wrong"))
    yield refused("hostMoves", "A move with the host's token", send(_PLAY, action, match_id, host))
    seat_aborts = send("abort{Game}Match", {}, match_id, tokens[0])
    yield refused("seatAborts", "Aborting with a seat's token", seat_aborts)
    yield refused("tooEarly", "A move before the start", send(_PLAY, action, match_id, tokens[0]))
    tokens[-1] = send("join{Game}Match", {}, match_id).answer["token"]
    seat = (match_id, tokens[move["seat"]])
    yield refused("full", "Joining a full match", send("join{Game}Match", {}, match_id))
    yield refused("stale", "A move on an old version", send(_PLAY, action | {"version": 0}, *seat))
    yield refused("earlyRecord", "The Record during play", send("get{Game}Record", None, match_id))

    key = {"Idempotency-Key": "first"}
    other = send(_READ, None, *seat).answer["legal_actions"][-1]["action"]
    send(_PLAY, action, *seat, headers=key)
    reused = send(_PLAY, {"action": other}, *seat, headers=key)
    yield refused("keyReused", "One key for two actions", reused)
    send("abort{Game}Match", {}, match_id, host)
    yield refused("aborted", "A move after an abort", send(_PLAY, action, *seat))
