"""Examples of the stateless routes."""

from collections.abc import Iterator

from ...engine.game import AnyGame
from ...games import GAMES
from ..example_client import (
    SEED,
    Example,
    ExampleClient,
    NewClient,
    Refused,
    first_move,
)


def examples(new_client: NewClient) -> Iterator[Example]:
    for game in GAMES.values():
        yield from _examples_of(game, new_client(game))


def _examples_of(game: AnyGame, client: ExampleClient) -> Iterator[Example]:
    send, move = client.send, first_move(game)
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


def refusals(new_client: NewClient) -> Iterator[Refused]:
    for game in GAMES.values():
        count, move = game.about.player_counts[0], first_move(game)
        move["seat"] = (move["seat"] + 1) % count
        body = {"state": game.new(count, seed=SEED), **move}
        exchange = new_client(game).send("apply{Game}Action", body)
        if "code" in exchange.answer:  # In some games, every seat may make the first move.
            name = f"{exchange.operation_id}OutOfTurn"
            yield Refused(name, "A first move by the wrong seat", exchange.answer, game)
