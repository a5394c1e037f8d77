from contextlib import ExitStack

import pytest

from tests.apps.setting import PLAIN_KEY, Owner, write_apps
from tests.support.inprocess import running


@pytest.fixture(params=["sqlite", "redis"])
def store_url(request, sqlite_url):
    return request.getfixturevalue("redis_server").url if request.param == "redis" else sqlite_url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/referee.db"


@pytest.fixture
def start(store_url, tmp_path):
    """Starts a service in this process. All of one test's services share their store."""
    with ExitStack() as services:

        def start(generations=(1,), webhooks=None, **settings):
            apps = write_apps(
                tmp_path, generations, **{"club": None, "cafe": None} | (webhooks or {})
            )
            shared = {"api_keys": PLAIN_KEY, "key_prefix": f"{tmp_path.name}:"}
            return services.enter_context(running(store_url, apps=apps, **shared | settings))

        yield start


@pytest.fixture
def api(start):
    return start()


@pytest.fixture
def club(api):
    return Owner(api, "club")


@pytest.fixture
def cafe(api):
    return Owner(api, "cafe")
