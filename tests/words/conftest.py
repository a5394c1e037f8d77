import pytest

from tests.support.inprocess import running


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with running(f"sqlite:///{tmp_path_factory.mktemp('words')}/matches.db") as api:
        yield api
