"""With lost answers, cut streams, 503s and a restart, no client loses or doubles a move."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from referee_client import Client, ConnectionFailed, IllegalAction, NotFound, Retry, Unauthorized
from tests.client.helpers import APP_KEY, FLAVOURS, GAMES, QUICK, first_action, versions
from tests.support.proxy import Proxy

PATIENT = Retry(attempts=1000, first_delay=0.002, max_delay=0.2)
ONCE = Retry(attempts=1)
# Short, but too long to end before every seat has moved.
SHORT = {"seven-dwarfs": {"board": {"goal": 32, "dwarf_start": 20}}}


class Overloaded(ThreadingHTTPServer):
    """A load balancer that has no server for a moment."""

    def __init__(self, proxy):
        super().__init__(("127.0.0.1", 0), _Refusing)
        self.proxy, self.real_port, self.refused = proxy, proxy.target_port, 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def refuse_next_request(self):
        self.proxy.target_port = self.server_port
        self.proxy.cut()

    def handle_error(self, *request):
        """The proxy cuts connections at any moment."""

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Refusing(BaseHTTPRequestHandler):
    def do_OPTIONS(self):
        self.answer(204, {"Access-Control-Allow-Headers": "*, Authorization"})

    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.refused += 1
        self.server.proxy.target_port = self.server.real_port
        self.answer(503, {"Content-Type": "application/problem+json", "Retry-After": "0"})
        self.wfile.write(json.dumps({"code": "draining", "detail": "Stopping."}).encode())

    do_GET = do_POST

    def answer(self, status, headers):
        self.send_response_only(status)
        for name, value in (headers | {"Access-Control-Allow-Origin": "*"}).items():
            self.send_header(name, value)
        self.end_headers()


def request_to(match, method, route=""):
    """Marks the request itself, and not a browser's preflight."""
    return f"{method} /v1/games/{match.game_id}/matches/{match.id}{route}".encode()


class Player:
    """Plays with no `version`, so that only the client keeps a move from doubling."""

    def __init__(self, stack, connect_as, flavour, server, match):
        self.proxy = stack.enter_context(Proxy(server.port))
        self.balancer = stack.enter_context(Overloaded(self.proxy))
        self.match, self.choices, self.luck = match, random.Random(flavour), random.Random(0)
        self.played, self.entries, self.before_reply = [], [], lambda: None
        url = f"http://127.0.0.1:{self.proxy.port}"
        client = connect_as(flavour, url, retry=PATIENT, stream_retry=PATIENT)
        self.proxy.drop_reply(request_to(match, "POST", "/join"))
        self.seat = client.game(match.game_id).match(match.id).join(name=flavour)

    def play_to_the_end(self, all_following):
        self.proxy.drop_reply(request_to(self.match, "GET", "/stream"))
        faults = self.faults()
        for update in self.seat.stream(after=0):
            if not self.entries:
                all_following.wait(120)
            self.entries += update["log"]
            if moves := update["match"]["legal_actions"]:
                next(faults)
                self.play(self.choices.choice(moves)["action"])
            if self.luck.random() < 0.1:
                self.proxy.cut()

    def play(self, action):
        try:
            self.seat.play(action)
            self.played.append(action)
        except IllegalAction:
            # Several seats answer a roll at once, and the first joker ends the question.
            assert action["type"] in ("keep", "joker")

    def faults(self):
        """Sets up one move's faults at each step. The first move meets every kind."""
        move = request_to(self.match, "POST", "/moves")
        self.proxy.drop_reply(move, self.before_reply)
        self.proxy.drop_reply(move, self.balancer.refuse_next_request)
        yield
        while True:
            if (luck := self.luck.random()) < 0.2:
                self.proxy.drop_reply(move)
            elif luck < 0.3:
                self.balancer.refuse_next_request()
            yield


@pytest.mark.parametrize("game_id", GAMES)
def test_all_the_clients_finish_a_match_with_every_move_played_once(
    own_server, connect_as, game_id
):
    with ExitStack() as stack:
        game = stack.enter_context(Client(own_server.url, retry=PATIENT)).game(game_id)
        match = game.create_match([{"kind": "open"}] * 4, seed="lossy", options=SHORT.get(game_id))
        players = [Player(stack, connect_as, name, own_server, match) for name in FLAVOURS]
        first_process = own_server.process
        if restarts := game_id == GAMES[0]:  # Between the first move and its answer.
            players[0].before_reply = lambda: (own_server.kill(), own_server.start())
        all_following = threading.Barrier(len(players))
        with ThreadPoolExecutor(len(players)) as pool:
            games = [pool.submit(player.play_to_the_end, all_following) for player in players]
            for played in games:  # If one fails, the others mustn't wait for ever.
                played.add_done_callback(lambda done: done.exception() and match.abort())
            for played in games:
                played.result()
        assert (own_server.process is not first_process) == restarts
        assert match.read()["status"] == "finished"
        moves, last = match.record()["moves"], match.read()["version"]
        for seat, player in enumerate(players):
            assert player.played == [move["action"] for move in moves if move["seat"] == seat]
            assert [entry["version"] for entry in player.entries] == list(range(1, last + 1))
            assert player.entries == player.seat.log()
            assert player.proxy.dropped >= 4
            assert player.balancer.refused >= 1


@pytest.fixture
def game(proxied):
    return proxied.game("cool-runnings")


def test_a_join_whose_reply_is_lost_takes_one_seat(proxy, game):
    match = game.create_match([{"kind": "open"}] * 3)
    proxy.drop_reply(request_to(match, "POST", "/join"))
    assert match.join(name="Red").number == 0
    assert [seat["kind"] for seat in match.read()["seats"]] == ["player", "open", "open"]
    assert proxy.dropped == 1


def test_a_move_can_be_repeated_with_its_key_after_the_client_gave_up(client, connect, proxy, game):
    match = client.game("cool-runnings").create_match([{}, {}])
    impatient = connect(f"http://127.0.0.1:{proxy.port}", retry=ONCE).game(match.game_id)
    seat, action = (
        impatient.seat(match.id, match.seat(0).token, number=0),
        first_action(match.seat(0)),
    )

    def go_away():
        proxy.refusing = True
        proxy.cut()

    proxy.drop_reply(request_to(match, "POST", "/moves"), go_away)
    with pytest.raises(ConnectionFailed) as caught:
        seat.play(action, idempotency_key="saved")
    assert caught.value.uncertain
    proxy.heal()
    update = game.seat(seat.match_id, seat.token).play(action, idempotency_key="saved")
    assert (versions(update), update["match"]["version"]) == ([1], 1)


def test_a_refusal_whose_reply_is_lost_is_still_a_refusal(proxy, game):
    match = game.create_match([{}, {}])
    proxy.drop_reply(request_to(match, "POST", "/moves"))
    with pytest.raises(IllegalAction, match="not_your_turn"):
        match.seat(1).play({"type": "pass"})


def test_a_leave_whose_reply_is_lost_succeeds_and_a_second_does_not(proxy, game):
    match = game.create_match([{}, {}])
    seat = match.seat(1)
    proxy.drop_reply(request_to(match, "POST", "/leave"))
    update = seat.leave()
    assert (update["match"]["seats"][1]["left"], update["log"], proxy.dropped) == (True, [], 1)
    with pytest.raises(Unauthorized):
        seat.leave()


def test_an_abort_and_a_delete_whose_replies_are_lost_succeed(proxy, game, flavour):
    match = game.create_match([{}, {}])
    proxy.drop_reply(request_to(match, "POST", "/abort"))
    assert match.abort()["match"]["status"] == "aborted"
    proxy.drop_reply(request_to(match, "DELETE"))
    match.delete()
    assert proxy.dropped == 2
    with pytest.raises(NotFound):
        match.delete() if flavour in ("blocking", "asyncio") else match.read()


def test_a_rematch_and_an_invitation_whose_replies_are_lost_are_made_once(proxy, game):
    match = game.create_match([{}, {}], allow_rematch=True)
    code = match.seat(1).invite()["code"]
    proxy.drop_reply(request_to(match, "POST", "/join"))
    seat = game.match(match.id).join(invite=code)
    match.abort()
    proxy.drop_reply(request_to(match, "POST", "/rematch"))
    assert seat.rematch().match_id == match.read()["rematch_id"]
    assert (seat.number, proxy.dropped) == (1, 2)


def test_an_app_s_creation_whose_reply_is_lost_makes_one_match(connect, flavour, app_server):
    with Proxy(app_server.server_port) as proxy:
        client = connect(f"http://127.0.0.1:{proxy.port}", api_key=APP_KEY, retry=QUICK)
        proxy.drop_reply(b"POST /v1/games/")
        match = client.game("cool-runnings").create_match([{"player_id": f"lost {flavour}"}, {}])
        assert [found["id"] for found in client.matches(player_id=f"lost {flavour}")] == [match.id]
        assert proxy.dropped == 1
