"""Examples of refusals, from really provoking them."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple, NoReturn

from ..api.answers import JSON
from ..api.problems import refusal_for
from ..engine.game import AnyGame
from ..games import GAMES, to_data
from ..parsing import MAX_DEPTH
from ..stores.interface import StoreUnavailable
from .examples import MATCH_ID, SEED, first_move, seats_of
from .rehearsal import Exchange, Rehearsal

_CREATE, _READ, _PLAY = "create{Game}Match", "get{Game}Match", "play{Game}Move"
_NEW, _SERIES = "new{Game}Game", "scoreSeries"

_Provoked = Iterator[tuple[str, str, Exchange]]


class Refused(NamedTuple):
    name: str
    summary: str
    problem: Any
    game: AnyGame | None = None
    """Whose rules refused, if any game's did."""


class _Stalled(BytesIO):
    def read(self, size: int | None = None) -> NoReturn:
        raise TimeoutError


def make_refusals() -> list[Refused]:
    provoked = [*_bad_bodies(), *_bad_moments(), *_operators_limits()]
    store_down = refusal_for(StoreUnavailable()).problem
    return [
        *(Refused(name, summary, exchange.answer) for name, summary, exchange in provoked),
        Refused("storeDown", "The store is down", to_data(store_down)),
        *map(_illegal_move, GAMES.values()),
    ]


def _bad_bodies() -> _Provoked:
    send = Rehearsal().send
    yield "singleQuotes", "Single quotes", send(_SERIES, data="{'matches': []}", content_type=JSON)
    cut = send(_SERIES, {}, environ_overrides={"CONTENT_LENGTH": "100"})
    yield "cutShort", "A body that is cut short", cut
    stalled = send(_SERIES, {}, environ_overrides={"wsgi.input": _Stalled()})
    yield "stalled", "A body that never comes", stalled
    form = send(_SERIES, {}, content_type="application/x-www-form-urlencoded")
    yield "sentAsForm", "curl's -d without a Content-Type", form
    deep = send(_SERIES, data="[" * 2 * MAX_DEPTH + "]" * 2 * MAX_DEPTH, content_type=JSON)
    yield "tooDeep", "Lists within lists", deep
    yield "numberInQuotes", "A number in quotes", send(_NEW, {"player_count": "2"})
    whole_answer = send("score{Game}State", {"state": {"state": {}}})
    yield "wholeAnswerAsState", "A whole answer, sent as the state", whole_answer


def _bad_moments() -> _Provoked:
    referee = Rehearsal()
    send, move = referee.send, first_move(referee.game)
    yield "noSuchMatch", "An unknown id", send(_READ, None, MATCH_ID)
    created = send(_CREATE, {"seats": seats_of(referee.game), "seed": SEED}).answer
    match_id, host, tokens = created["match"]["id"], created["host_token"], created["seat_tokens"]
    action = {"action": move["action"]}
    yield "wrongToken", "A wrong token", send(_READ, None, match_id, "wrong")
    yield "hostMoves", "A move with the host's token", send(_PLAY, action, match_id, host)
    seat_aborts = send("abort{Game}Match", {}, match_id, tokens[0])
    yield "seatAborts", "Aborting with a seat's token", seat_aborts
    yield "tooEarly", "A move before the start", send(_PLAY, action, match_id, tokens[0])
    tokens[-1] = send("join{Game}Match", {}, match_id).answer["token"]
    seat = (match_id, tokens[move["seat"]])
    yield "full", "Joining a full match", send("join{Game}Match", {}, match_id)
    yield "stale", "A move on an old version", send(_PLAY, action | {"version": 0}, *seat)
    yield "earlyRecord", "The Record during play", send("get{Game}Record", None, match_id)

    key = {"Idempotency-Key": "first"}
    other = send(_READ, None, *seat).answer["legal_actions"][-1]["action"]
    send(_PLAY, action, *seat, headers=key)
    reused = send(_PLAY, {"action": other}, *seat, headers=key)
    yield "keyReused", "One key for two actions", reused
    send("abort{Game}Match", {}, match_id, host)
    yield "aborted", "A move after an abort", send(_PLAY, action, *seat)


def _operators_limits() -> _Provoked:
    yield "noApiKey", "No API key, where one is needed", Rehearsal(api_keys="key").send(_SERIES, {})
    referee = Rehearsal(create_rate="2/hour")
    *_, third = [referee.send(_CREATE, {"seats": seats_of(referee.game)}) for _ in range(3)]
    yield "overTheRate", "A third match, where the operator allows two", third
    referee.draining = True
    yield "stopping", "The server is stopping", referee.send("checkReady")


def _illegal_move(game: AnyGame) -> Refused:
    count, move = game.about.player_counts[0], first_move(game)
    move["seat"] = (move["seat"] + 1) % count
    body = {"state": game.new(count, seed=SEED), **move}
    exchange = Rehearsal(game).send("apply{Game}Action", body)
    name = f"{exchange.operation_id}OutOfTurn"
    return Refused(name, "A first move by the wrong seat", exchange.answer, game)
