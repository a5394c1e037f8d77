"""Examples of the apps' routes, and of a webhook."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..example_client import (
    PLAYERS,
    SEED,
    Example,
    ExampleClient,
    Exchange,
    NewClient,
    Refused,
    refused,
)

_KEY = "the-example-key-of-the-club"
_AS_APP = {"X-API-Key": _KEY}
_DAY = 24 * 60 * 60


def examples(new_client: NewClient) -> Iterator[Example]:
    client = _client_with_a_match(new_client)
    yield Example("An app with one match", client.send("listMatches", headers=_AS_APP))
    feed = _read_feed(client, limit=1)
    yield Example("The oldest event", feed)
    turn = _read_feed(client, after=feed.answer["cursor"]).answer["events"][0]
    yield Example("A match's first turn", Exchange("appEvent", turn, None, client.placeholders))


def refusals(new_client: NewClient) -> Iterator[Refused]:
    client = _client_with_a_match(new_client)
    cursor = _read_feed(client, limit=1).answer["cursor"]
    client.services.store.clock.wind(4 * _DAY)
    late = client.send("listEvents", headers=_AS_APP, query_string={"after": cursor})
    yield refused("cursorExpired", "A cursor from four days ago", late)


def _client_with_a_match(new_client: NewClient) -> ExampleClient:
    with TemporaryDirectory() as folder:
        apps = Path(folder, "apps.toml")
        apps.write_text(f'[club]\nkeys = ["{_KEY}"]')
        client = new_client(apps=apps)
    count = client.game.about.player_counts[0]
    seats = [{"name": PLAYERS[seat], "player_id": f"p-{17 + seat}"} for seat in range(count)]
    body = {"seats": seats, "seed": SEED, "turn_seconds": _DAY, "metadata": {"round": "1"}}
    client.send("create{Game}Match", body, headers=_AS_APP)
    return client


def _read_feed(client: ExampleClient, **query: Any) -> Exchange:
    page = client.send("listEvents", headers=_AS_APP, query_string=query)
    for event in page.answer["events"]:
        client.placeholders[event["id"]] = "evt_" + f"{event['sequence']:x}" * 32
    return page
