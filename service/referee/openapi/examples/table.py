"""Examples of the routes for frontends."""

from collections.abc import Iterator

from ..example_client import SEED, Example, NewClient, seats_of


def examples(new_client: NewClient) -> Iterator[Example]:
    client = new_client()
    send = client.send
    yield Example("One game's options", send("getOptionsSchema"))
    created = send("create{Game}Match", {"seats": seats_of(client.game), "seed": SEED}).answer
    match_id, host = created["match"]["id"], created["host_token"]
    start = send("getPositionPicture", None, match_id, path={"version": 0})
    yield Example("Before the first move", start)
    link = {"text": "https://referee.example.com/#/GAME/ID?invite=CODE"}
    yield Example("A link to a seat", send("drawQrCode", link, match_id, host))
