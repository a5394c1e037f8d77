"""`gunicorn referee.wsgi:app`, with none of Referee's own launcher."""

import sys

import pytest
import requests

from tests.support.playing import GAME, SECONDS, Table, versions
from tests.support.processes import Referee


class Gunicorn(Referee):
    def __init__(self, folder, options, **settings):
        super().__init__(folder, **settings)
        self.options = options

    def command(self):
        own = ["--bind", f"127.0.0.1:{self.port}", "--no-control-socket", "--timeout", "300"]
        return [sys.executable, "-m", "gunicorn", *own, *self.options, "referee.wsgi:app"]


@pytest.mark.parametrize(
    ("options", "on_redis"),
    [
        ("--worker-class sync --workers 2 --preload", False),
        ("--worker-class gthread --threads 4", True),
        ("--worker-class gevent", True),
    ],
    ids=["sync", "gthread", "gevent"],
)
def test_a_stock_worker_plays_and_streams_a_whole_match(tmp_path, redis_server, options, on_redis):
    store = {"store": redis_server.url, "key_prefix": "stock:"} if on_redis else {}
    with Gunicorn(tmp_path, options.split(), **store) as server:
        table = Table(server.url)
        with table.stream() as updates:
            next(updates)
            while (match := table.get().json())["status"] == "playing":
                table.play()
            streamed = [version for update in updates for version in versions(update)]
        assert match["status"] == "finished"
        assert streamed == list(range(1, match["version"] + 1))
        assert table.get("/picture.svg").ok
        chunks = iter([b'{"player_count"', b": 2}"])
        url, json = f"{server.url}/v1/games/{GAME}/new", {"Content-Type": "application/json"}
        assert requests.post(url, chunks, headers=json, timeout=SECONDS).status_code == 200
        assert server.stop() == 0
    assert "Traceback" not in server.log.read_text()
    assert {line["level"] for line in server.log_lines()} <= {"info", "warning"}
