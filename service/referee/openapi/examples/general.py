"""Examples of the catalogue, the probes, and the refusals that many routes share."""

from collections.abc import Iterator
from io import BytesIO
from typing import NoReturn

from ...api.problems import api_error_for
from ...api.responses import JSON
from ...games import to_data
from ...parsing import MAX_DEPTH
from ...stores.interface import StoreUnavailable
from ..example_client import (
    Example,
    NewClient,
    Refused,
    refused,
    seats_of,
)

_CREATE, _NEW, _SERIES = "create{Game}Match", "new{Game}Game", "scoreSeries"


class _Stalled(BytesIO):
    def read(self, size: int | None = None) -> NoReturn:
        raise TimeoutError

    def readinto(self, buffer: object) -> NoReturn:
        raise TimeoutError


def examples(new_client: NewClient) -> Iterator[Example]:
    client = new_client()
    yield Example("The catalogue", client.send("listGames"))
    for probe in ("checkHealth", "checkReady", "checkStore"):
        yield Example("All is well", client.send(probe))


def refusals(new_client: NewClient) -> Iterator[Refused]:
    yield from _bad_bodies(new_client)
    yield from _operators_limits(new_client)
    store_down = api_error_for(StoreUnavailable()).problem
    yield Refused("storeDown", "The store is down", to_data(store_down))


def _bad_bodies(new_client: NewClient) -> Iterator[Refused]:
    send = new_client().send
    yield refused(
        "singleQuotes", "Single quotes", send(_SERIES, data="{'matches': []}", content_type=JSON)
    )
    cut = send(
        _SERIES, {}, environ_overrides={"CONTENT_LENGTH": "100", "wsgi.input_terminated": True}
    )
    yield refused("cutShort", "A body that is cut short", cut)
    stalled = send(_SERIES, {}, environ_overrides={"wsgi.input": _Stalled()})
    yield refused("stalled", "A body that never comes", stalled)
    form = send(_SERIES, {}, content_type="application/x-www-form-urlencoded")
    yield refused("sentAsForm", "curl's -d without a Content-Type", form)
    deep = send(_SERIES, data="[" * 2 * MAX_DEPTH + "]" * 2 * MAX_DEPTH, content_type=JSON)
    yield refused("tooDeep", "Lists within lists", deep)
    yield refused("numberInQuotes", "A number in quotes", send(_NEW, {"player_count": "2"}))
    whole_answer = send("score{Game}State", {"state": {"state": {}}})
    yield refused("wholeAnswerAsState", "A whole answer, sent as the state", whole_answer)


def _operators_limits(new_client: NewClient) -> Iterator[Refused]:
    yield refused(
        "noApiKey",
        "No API key, where one is needed",
        new_client(api_keys="an-example-of-a-long-key").send(_SERIES, {}),
    )
    client = new_client(create_rate="2/hour")
    *_, third = [client.send(_CREATE, {"seats": seats_of(client.game)}) for _ in range(3)]
    yield refused("overTheRate", "A third match, where the operator allows two", third)
    client.services.draining = True
    yield refused("stopping", "The server is stopping", client.send("checkReady"))
