"""Examples of the PNG routes."""

from collections.abc import Iterator

from ...games import GAMES
from ..example_client import SEED, Example, NewClient, seats_of

_SMALL = {"width": "200"}


def examples(new_client: NewClient) -> Iterator[Example]:
    for game in GAMES.values():
        send = new_client(game).send
        body = {"state": game.new(game.about.player_counts[0], seed=SEED)}
        yield Example("A new game", send("draw{Game}Png", body, query_string=_SMALL))
        match = send("create{Game}Match", {"seats": seats_of(game), "seed": SEED}).answer["match"]
        yield Example("A new match", send("get{Game}Png", None, match["id"], query_string=_SMALL))
