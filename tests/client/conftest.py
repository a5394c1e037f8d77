import pytest

from referee_client import Client
from referee_client._io import Stop
from tests.client.helpers import QUICK, Script
from tests.support.proxy import Proxy


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        yield client


@pytest.fixture
def proxy(server):
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def proxied(proxy):
    """A client that reaches the server through `proxy`."""
    with Client(f"http://127.0.0.1:{proxy.port}", retry=QUICK, stream_retry=QUICK) as client:
        yield client


@pytest.fixture
def script():
    with Script() as script:
        yield script


@pytest.fixture
def sleeps(monkeypatch):
    """The back-off's pauses, which are noted instead of taken."""
    noted = []
    monkeypatch.setattr(Stop, "sleep", lambda stop, seconds: noted.append(seconds))
    return noted
