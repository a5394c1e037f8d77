"""Apps' files for tests, and a client that holds an app's key."""

import base64
import json
from urllib.parse import quote

from tests.support.inprocess import Table, ok

PLAIN_KEY = "a-plain-key-for-browsers-0123"
OLD_SECRET, NEW_SECRET = (f"whsec_{base64.b64encode(bytes([n]) * 32).decode()}" for n in (1, 2))


def key_of(app, generation=1):
    return f"the-key-of-{app}-number-{generation:010}"


def write_apps(folder, generations=(1,), **webhook_urls):
    """Each keyword is an app's name, with its webhook's URL or None."""
    lines = []
    for name, url in webhook_urls.items():
        lines += [f"[{name}]", f"keys = {json.dumps([key_of(name, n) for n in generations])}"]
        if url:
            lines += [
                f'webhook_url = "{url}"',
                f'webhook_secrets = ["{OLD_SECRET}", "{NEW_SECRET}"]',
            ]
    path = folder / "apps.toml"
    path.write_text("\n".join(lines))
    return str(path)


class Owner:
    """An app, calling a service in the test's own process."""

    def __init__(self, api, name, generation=1):
        self.api, self.name = api, name
        self.headers = {"X-API-Key": key_of(name, generation)}

    def send(self, method, path, body=None, key=None, **query):
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        given = {} if body is None else {"json": body}
        return self.api.send(method, path, headers=headers, query_string=query, **given)

    def try_create(self, seats=({}, {}), game="snow-tails", key=None, **body):
        body = {"seats": seats, "seed": "apps", **body}
        return self.send("POST", f"/v1/games/{game}/matches", body, key)

    def create(self, *arguments, **body):
        created = self.try_create(*arguments, **body)
        assert created.status_code == 201, created.text
        table = Table(self.api, created.headers["Location"], created.json)
        table.id = created.json["match"]["id"]
        return table

    def listed(self, **query):
        return [match["id"] for match in ok(self.send("GET", "/v1/matches", **query))["matches"]]

    def feed(self, **query):
        return self.send("GET", "/v1/events", **query)

    def events(self, table=None):
        found, page = [], ok(self.feed(limit=1000))
        while page["events"]:
            found += page["events"]
            page = ok(self.feed(limit=1000, after=page["cursor"]))
        return [event for event in found if table is None or event["data"]["id"] == table.id]

    def erase(self, player_id):
        return self.send("DELETE", f"/v1/players/{quote(player_id, safe='')}")


def players(*ids):
    return [{"player_id": player_id} for player_id in ids]


def story(events):
    """Each event's type, with its seats if it has any."""
    short = [(event["type"].removeprefix("match."), event.get("seats")) for event in events]
    return [kind if seats is None else (kind, seats) for kind, seats in short]
