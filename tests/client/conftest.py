from contextlib import ExitStack, closing
from functools import cache

import pytest

from referee_client import Client
from referee_client._io import AsyncStop, Stop
from tests.client.flavours import Asyncio, Blocking, JavaScript
from tests.client.helpers import FLAVOURS, QUICK, Script, recorded_server
from tests.support.plugins import with_example_game
from tests.support.processes import Referee
from tests.support.programs import chromium
from tests.support.proxy import Proxy


@pytest.fixture(scope="package")
def runtimes():
    """Gives the runtime of a flavour, which starts when it is first wanted."""
    makers = {
        "blocking": Blocking,
        "asyncio": Asyncio,
        "node": JavaScript,
        "chromium": lambda: JavaScript(chromium()),
    }
    with ExitStack() as stack:
        yield cache(lambda flavour: stack.enter_context(closing(makers[flavour]())))


@pytest.fixture(params=FLAVOURS)
def flavour(request):
    """Each client in turn. A test or a module narrows this with `parametrize`."""
    return request.param


@pytest.fixture
def connect_as(runtimes):
    with ExitStack() as stack:
        yield lambda flavour, url, **options: stack.enter_context(
            closing(runtimes(flavour).connect(url, **options))
        )


@pytest.fixture
def connect(connect_as, flavour):
    """As `Client(url, ...)`, for the client under test."""
    return lambda url, **options: connect_as(flavour, url, **options)


@pytest.fixture(scope="package")
def own_server(tmp_path_factory, redis_server):
    """Its heartbeat is quick, it has a plug-in game, and a test may restart it."""
    referee = Referee(tmp_path_factory.mktemp("own"), store=redis_server.url, heartbeat_seconds=1)
    referee.environment |= with_example_game(tmp_path_factory)
    with referee:
        yield referee


@pytest.fixture(scope="package")
def app_server(tmp_path_factory):
    """It has an app, and notes what each request used."""
    with recorded_server(tmp_path_factory.mktemp("app")) as server:
        yield server


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        yield client


@pytest.fixture
def proxy(server):
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def proxied(connect, proxy):
    """The client under test, which reaches the server through `proxy`."""
    return connect(f"http://127.0.0.1:{proxy.port}", retry=QUICK, stream_retry=QUICK)


@pytest.fixture
def script():
    with Script() as script:
        yield script


@pytest.fixture
def sleeps(monkeypatch):
    """The Python clients' pauses, which are noted instead of taken."""
    noted = []

    async def note(stop, seconds):
        noted.append(seconds)

    monkeypatch.setattr(Stop, "sleep", lambda stop, seconds: noted.append(seconds))
    monkeypatch.setattr(AsyncStop, "sleep", note)
    return noted
