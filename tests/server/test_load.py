"""Costly requests don't hold up the others."""

import json
from contextlib import ExitStack

from referee.games import get_game, to_data
from tests.server.wire import Wire, head, post
from tests.support.playing import Table
from tests.support.processes import Referee

PICTURES = 20


def picture_request(number):
    """Each of another course, so that none is drawn from a cache."""
    course = ["straight"] * (10 + number)
    state = get_game("snow-tails").new(2, {"course": ["start", *course, "finish"]}, seed="load")
    body = json.dumps({"state": to_data(state)}).encode()
    return post(len(body), path="/v1/games/snow-tails/picture") + body


def test_a_request_overtakes_a_queue_of_pictures(tmp_path, redis_server):
    settings = {"store": redis_server.url, "request_seconds": 300}
    with Referee(tmp_path, **settings) as server, ExitStack() as stack:
        table = Table(server.url)
        wires = [
            stack.enter_context(Wire(server, head("GET /healthz"))) for _ in range(PICTURES + 1)
        ]
        assert {wire.reply().status for wire in wires} == {200}
        with server.suspended():
            for number, wire in enumerate(wires):
                is_probe = number == PICTURES // 2
                wire.send(head("GET /readyz") if is_probe else picture_request(number))
        assert {wire.reply().status for wire in wires} == {200}
        assert table.play() == 1
    routes = [line["route"] for line in server.log_lines() if "route" in line]
    pictures_first = sum(route.endswith("/picture") for route in routes[: routes.index("/readyz")])
    assert pictures_first <= 1
