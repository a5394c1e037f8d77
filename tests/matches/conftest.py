import pytest

from tests.matches.kit import running_in_memory
from tests.support.inprocess import running
from tests.support.processes import Referee


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def store_url(request, tmp_path_factory):
    if request.param == "redis":
        return request.getfixturevalue("redis_server").url
    return f"sqlite:///{tmp_path_factory.mktemp('store')}/referee.db"


@pytest.fixture(scope="module")
def api(store_url):
    with running(store_url, match_ttl=3600) as running_api:
        yield running_api


@pytest.fixture(scope="module")
def servers(store_url, tmp_path_factory):
    """Two real servers on one store. Their heartbeat is too slow to hide a lost wake-up."""
    folder, settings = tmp_path_factory.mktemp("pair"), {"heartbeat_seconds": 300}
    with (
        Referee(folder, store=store_url, **settings) as one,
        Referee(folder, store=store_url, **settings) as other,
    ):
        yield [one, other]


@pytest.fixture(scope="module")
def memory_api():
    """For what doesn't depend on the store."""
    with running_in_memory() as running_api:
        yield running_api
