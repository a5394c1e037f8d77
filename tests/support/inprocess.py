"""The service in the test's own process, on a real store, with a clock that the test winds."""

import time
from contextlib import contextmanager
from uuid import uuid4

from werkzeug.test import Client

from referee.api.services import services_of
from referee.app import build_app
from referee.settings import read_settings
from referee.stores.opening import open_store


class Clock:
    def __init__(self):
        self.now = float(int(time.time()))

    def __call__(self):
        return self.now


class Api:
    def __init__(self, app, store, clock):
        self.app, self.service, self.store, self.clock = app, services_of(app), store, clock
        self.client = Client(app)

    def get(self, path, token=None, **options):
        return self.send("GET", path, token, **options)

    def post(self, path, body=None, token=None, **options):
        return self.send("POST", path, token, **({} if body is None else {"json": body}), **options)

    def send(self, method, path, token=None, headers=None, **options):
        headers = ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})
        return self.client.open(path, method=method, headers=headers, **options)

    def create(self, game, seats=({}, {}), **body):
        created = self.post(f"/v1/games/{game}/matches", {"seats": seats, **body})
        assert created.status_code == 201, created.text
        return Table(self, created.headers["Location"], created.json)


class Table:
    """One match, with its tokens at hand."""

    def __init__(self, api, path, created):
        self.api, self.path, self.created = api, path, created
        self.host, self.tokens = created["host_token"], list(created["seat_tokens"])

    def get(self, tail="", seat=None, **options):
        return self.api.get(self.path + tail, self._token(seat), **options)

    def post(self, tail, body=None, seat=None, **options):
        return self.api.post(self.path + tail, body, self._token(seat), **options)

    def read(self, seat=None):
        return ok(self.get(seat=seat))

    def log(self, seat=None):
        return ok(self.get("/log?limit=1000", seat))["log"]

    def join(self, **body):
        joined = ok(self.post("/join", body))
        self.tokens[joined["seat"]] = joined["token"]
        return joined

    def first_action(self, seat):
        return self.read(seat)["legal_actions"][0]["action"]

    def move(self, seat, action=None, key=None, **body):
        body["action"] = action or self.first_action(seat)
        return self.post("/moves", body, seat, headers={"Idempotency-Key": key} if key else {})

    def play_out(self):
        while (match := self.read())["status"] == "playing":
            if people := [seat for seat in match["to_act"] if self.tokens[seat]]:
                ok(self.move(people[0]))
        return match

    def _token(self, seat):
        return {None: None, "host": self.host, **dict(enumerate(self.tokens))}[seat]


@contextmanager
def running(store, **given):
    settings = read_settings(
        {"store": store, "key_prefix": f"{uuid4()}:", "log_level": "error", "create_rate": "off"}
        | {"costly_rate": "off"}
        | given
    )
    clock = Clock()
    opened = open_store(settings, clock)
    api = Api(build_app(settings, opened, clock), opened, clock)
    try:
        yield api
    finally:
        api.service.background.stop()
        opened.close()


def ok(answer):
    assert answer.status_code == 200, answer.text
    return answer.json


def refused(answer, status, code):
    assert answer.content_type == "application/problem+json", answer.text
    problem = answer.json
    assert (answer.status_code, problem["status"], problem["code"]) == (status, status, code), (
        problem
    )
    assert problem["detail"]
    return problem


def faults(answer, code="invalid_request"):
    return {error["path"]: error["message"] for error in refused(answer, 422, code)["errors"]}


def event_types(entry):
    return [event["type"] for event in entry["events"]]
