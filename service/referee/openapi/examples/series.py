"""Examples of the series routes."""

from collections.abc import Iterator

from ..example_client import (
    PLAYERS,
    Example,
    NewClient,
)


def examples(new_client: NewClient) -> Iterator[Example]:
    client = new_client()
    match = {
        "players": PLAYERS[:2],
        "result": {"reason": client.game.about.endings[0].code, "winners": [1]},
        "standings": [
            {"seat": 0, "rank": 2, "out": False, "progress": 0.75},
            {"seat": 1, "rank": 1, "out": False, "progress": 1},
        ],
    }
    yield Example("A series of one match", client.send("scoreSeries", {"matches": [match]}))
