"""Examples of the series routes."""

from collections.abc import Iterator

from ..example_client import Example, NewClient

_FIRST_ROUND = (
    {"players": ["North", "East"], "outcome": {"ranks": [2, 1]}},
    {"players": ["South", "West"], "outcome": {"ranks": [1, 2]}},
)


def examples(new_client: NewClient) -> Iterator[Example]:
    send, matches = new_client().send, list(_FIRST_ROUND)
    yield Example("One round at two real tables", send("scoreSeries", {"matches": matches}))
    players = ["North", "East", "South", "West"]
    body = {"players": players, "matches": matches, "table_size": 2, "method": "swiss"}
    yield Example("A second round, in which the winners meet", send("pairSeries", body))
