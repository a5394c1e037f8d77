"""Examples of evaluations and reviews."""

from collections.abc import Iterator

from ...engine.game import AnyGame
from ...games import GAMES
from ..example_client import SEED, Example, ExampleClient, NewClient, first_move


def examples(new_client: NewClient) -> Iterator[Example]:
    for game in GAMES.values():
        yield from _examples_of(game, new_client(game))


def _examples_of(game: AnyGame, client: ExampleClient) -> Iterator[Example]:
    send, move, count = client.send, first_move(game), game.about.player_counts[0]
    seated = {"state": game.new(count, seed=SEED), "seat": move["seat"]}
    yield Example("The first seat to act", send("evaluate{Game}State", seated))
    record = {"game": game.id, "player_count": count, "seed": SEED, "moves": [move]}
    yield Example("A Record of one move", send("review{Game}Record", record))

    body = {"seats": [{}] * count, "seed": SEED, "allow_hints": True}
    created = send("create{Game}Match", body).answer
    match_id, token = created["match"]["id"], created["seat_tokens"][move["seat"]]
    yield Example("As the first seat to act", send("get{Game}Evaluation", None, match_id, token))
    send("play{Game}Move", {"action": move["action"]}, match_id, token)
    send("abort{Game}Match", {}, match_id, created["host_token"])
    yield Example("A match aborted after one move", send("get{Game}Review", None, match_id))
