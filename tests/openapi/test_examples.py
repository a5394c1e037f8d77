"""Every example is what a real server is sent, and what it answers."""

import json
import re
import socket
from http.client import HTTPResponse

import pytest
import requests

from referee.games import GAMES
from tests.openapi.contract import (
    DOCUMENT,
    FIRST_RELEASE,
    OPERATIONS,
    PUBLISHED,
    Api,
    body_of,
    check,
    example_of,
    only,
    resolve,
)
from tests.support.processes import RedisServer, Referee, wait_until

EXAMPLES = DOCUMENT["components"]["examples"]
FIRST_GAME = next(iter(GAMES))
JSON = {"Content-Type": "application/json"}
RANDOM_OR_TIMED = re.compile(r'"(?:[0-9a-f]{32}|[0-9a-f]{48}|\d{4}-\d\d-\d\dT[\d:.]+Z)"')


def masked(value):
    """Ids, tokens and times differ from run to run, so only their form is compared."""

    def form(found):
        return '"a time"' if "T" in found[0] else f'"{len(found[0]) - 2} hex digits"'

    return json.loads(RANDOM_OR_TIMED.sub(form, json.dumps(value)))


def cut_like(example, real, cut, name=""):
    """The real answer, with the lists that the example says are abridged cut as short."""
    if isinstance(example, dict) and isinstance(real, dict):
        return {key: cut_like(example.get(key), inner, cut, key) for key, inner in real.items()}
    if isinstance(example, list) and isinstance(real, list):
        kept = [cut_like(*pair, cut, name) for pair in zip(example, real, strict=False)]
        return kept if name in cut else kept + real[len(kept) :]
    return real


class Examples(Api):
    def prove(self, operation_id, *where):
        """Sends the operation's example, and compares the answer with the document's."""
        name = self.name(operation_id)
        real = self.call(name, body_of(name), *where)
        real = json.loads(next(real)["data"]) if name.startswith("stream") else real
        example = example_of(OPERATIONS[name].described["responses"][str(self.last.status_code)])
        shown, note = example["value"], example.get("description", "")
        if isinstance(shown, str):
            assert note.startswith("Abridged") and real.startswith(shown.removesuffix("…"))
        else:
            cut = re.findall(r"`(\w+)`", note)
            assert cut_like(masked(shown), masked(real), cut) == masked(shown), name
        return real


def operations_under(start):
    return {name for name in FIRST_RELEASE if OPERATIONS[name].path.startswith(start)}


def test_every_example_fits_its_schema():
    paths = [*PUBLISHED["paths"].values(), *PUBLISHED.get("webhooks", {}).values()]
    for operation in [operation for methods in paths for operation in methods.values()]:
        for part in map(
            resolve, [operation.get("requestBody", {}), *operation["responses"].values()]
        ):
            for content in part.get("content", {}).values():
                for example in content.get("examples", {}).values():
                    check(
                        resolve(example)["value"],
                        {"$ref": content["schema"]["$ref"]}
                        if "$ref" in content["schema"]
                        else content["schema"],
                    )


def test_the_examples_of_no_one_game_are_true(server):
    names = FIRST_RELEASE - operations_under("/v1/games/")
    assert len(names) >= 5
    for name in names:
        Examples(server.url).prove(name)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_examples_are_true(server, game_id):
    api, base = Examples(server.url, game_id), f"/v1/games/{game_id}"
    suggest = api.name("suggest{Game}Move")
    for name in operations_under(base) - operations_under(f"{base}/matches") - {suggest}:
        api.prove(name)

    asked = body_of(suggest)
    assert asked.pop("level") == "random"  # So any legal move is a true answer.
    possible = api.call("list{Game}LegalActions", asked)["legal_actions"]
    assert api.call(suggest, body_of(suggest)) in possible
    assert example_of(OPERATIONS[suggest].described["responses"]["200"])["value"] in possible

    created = api.prove("create{Game}Match")
    match_id, host = created["match"]["id"], created["host_token"]
    joined = api.prove("join{Game}Match", match_id)
    token = [*created["seat_tokens"][:-1], joined["token"]][joined["match"]["to_act"][0]]
    for name in (
        "get{Game}Match",
        "get{Game}Layout",
        "get{Game}Picture",
        "validate{Game}Move",
        "play{Game}Move",
        "get{Game}Log",
        "stream{Game}Match",
    ):
        api.prove(name, match_id, token)
    api.prove("abort{Game}Match", match_id, host)
    api.prove("get{Game}Record", match_id)
    api.call("delete{Game}Match", None, match_id, host)
    other = api.prove("create{Game}Match")
    api.prove("leave{Game}Match", other["match"]["id"], other["seat_tokens"][0])
    assert api.succeeded == operations_under(base)


def test_every_example_of_a_refusal_is_true(tmp_path, server):
    with stalled_request(server, b"{") as stalled:  # It takes its ten seconds meanwhile.
        api = Api(server.url, FIRST_GAME)
        real = dict([*bad_bodies(api), *bad_moments(api), *operators_limits(tmp_path)])
        real |= dict(out_of_turn(Api(server.url, game_id)) for game_id in GAMES)
        with stalled_request(server, b"{}") as cut:
            cut.shutdown(socket.SHUT_WR)
            real["cutShort"] = raw_answer(cut)
        real["stalled"] = raw_answer(stalled)
    values = {name: example["value"] for name, example in EXAMPLES.items()}
    shown = {name: v for name, v in values.items() if isinstance(v, dict) and "title" in v}
    assert {name: problem for name, (_, problem) in real.items()} == {n: shown[n] for n in real}
    assert all(status == problem["status"] for status, problem in real.values())


def stalled_request(server, start):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    head = "POST /v1/series/score HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\n"
    connection.sendall(f"{head}Content-Length: 100\r\n\r\n".encode() + start)
    return connection


def raw_answer(connection):
    answer = HTTPResponse(connection)
    answer.begin()
    return answer.status, json.load(answer)


def bad_bodies(api):
    yield "singleQuotes", api.send("scoreSeries", data="{'matches': []}", headers=JSON)
    yield "sentAsForm", api.send("scoreSeries", data={"matches": ""})
    yield "tooDeep", api.send("scoreSeries", data="[" * 40 + "]" * 40, headers=JSON)
    yield "numberInQuotes", api.send("new{Game}Game", {"player_count": "2"})
    position = api.call("new{Game}Game", body_of(api.name("new{Game}Game")))
    yield "wholeAnswerAsState", api.send("score{Game}State", {"state": position})


def bad_moments(api):
    read, play, join = "get{Game}Match", "play{Game}Move", "join{Game}Match"
    yield "noSuchMatch", api.send(read, None, "unknown")
    created = api.call("create{Game}Match", body_of(api.name("create{Game}Match")))
    match_id, host, tokens = created["match"]["id"], created["host_token"], created["seat_tokens"]
    move = body_of(api.name(play))
    yield "wrongToken", api.send(read, None, match_id, "wrong")
    yield "hostMoves", api.send(play, move, match_id, host)
    yield "seatAborts", api.send("abort{Game}Match", None, match_id, tokens[0])
    yield "tooEarly", api.send(play, move, match_id, tokens[0])
    joined = api.call(join, {}, match_id)
    seat = match_id, [*tokens[:-1], joined["token"]][joined["match"]["to_act"][0]]
    yield "full", api.send(join, {}, match_id)
    yield "stale", api.send(play, move | {"version": 0}, *seat)
    yield "earlyRecord", api.send("get{Game}Record", None, match_id)
    other = {"action": api.call(read, None, *seat)["legal_actions"][-1]["action"]}
    api.call(play, move, *seat, headers={"Idempotency-Key": "k"})
    yield "keyReused", api.send(play, other, *seat, headers={"Idempotency-Key": "k"})
    api.call("abort{Game}Match", None, match_id, host)
    yield "aborted", api.send(play, other, *seat)


def out_of_turn(api):
    name = api.name("apply{Game}Action")
    body = body_of(name)
    answer = api.send(name, body | {"seat": 0 if body["seat"] else 1})
    examples = only(resolve(OPERATIONS[name].described["responses"]["422"])["content"])["examples"]
    # Games that refuse it in the same words share one example.
    return examples[f"{name}OutOfTurn"]["$ref"].rpartition("/")[2], answer


def operators_limits(folder):
    limits = {"api_keys": "key", "create_rate": "2/hour", "drain_seconds": 300}
    with RedisServer(folder) as redis, Referee(folder, store=redis.url, **limits) as server:
        api = Api(server.url, FIRST_GAME)
        create = api.name("create{Game}Match")
        yield "noApiKey", api.send(create, body_of(create))
        for _ in range(2):
            api.call(create, body_of(create), headers={"X-API-Key": "key"})
        yield "overTheRate", api.send(create, body_of(create), headers={"X-API-Key": "key"})
        redis.kill()
        yield "storeDown", api.send("checkStore")
        server.process.terminate()
        wait_until(lambda: not requests.get(f"{server.url}/readyz", timeout=60).ok, "the drain")
        yield "stopping", api.send("checkReady")
