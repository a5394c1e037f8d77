"""Settings, good and bad."""

import os
import re
import shutil
import socket
import subprocess
import sys

import pytest
import requests

from referee.settings import (
    BadSetting,
    SettingsSchema,
    flag_for,
    log_warnings,
    read_settings,
    variable_for,
)
from tests.server.wire import Wire, head
from tests.support.playing import SECONDS, Table, status_of
from tests.support.processes import Referee, free_port, wait_until

FREE_TEXT = {"host", "store_password", "sentinel_username", "sentinel_password", "key_prefix"}
BAD = {
    "port": ["65536", "-1", "http", "tcp://127.0.0.1:8000", "80.5"],
    "workers": ["0", "257", "many"],
    "store": ["referee.db", "redis://db:port", '"redis://db"'],
    "wait_replicas": ["-1", "17", "1"],  # The last, because the store is SQLite.
    "match_ttl": ["0", "30d", "9" * 5000],
    "api_keys": [",", "clé", "k" * 129, "my secret key", "off", "None", f"{'k' * 30}, two words"],
    "apps": ["missing.toml"],
    "jobs": ["sometimes"],
    "pack_matches": ["2"],
    "event_ttl": ["0", "3d"],
    "costly_rate": ["5", "0/minute"],
    "keep_alive_seconds": ["0", "3601"],
    "cors_origins": ["example.com", "https://example.com/table"],
    "create_rate": ["100", "fast", "0/second", "5/0second", "1/second;2/minute"],
    "trusted_proxies": ["-1", "yes", "127.0.0.0/8"],
    "max_streams": ["0", "1e9"],
    "heartbeat_seconds": ["0", "0.5", "nan"],
    "request_seconds": ["0", "301", "inf"],
    "drain_seconds": ["-1", "301"],
    "metrics_port": ["0", "8000"],
    "log_level": ["debug"],
}


def refusal(folder, *flags, program=("-m", "referee"), **variables):
    """All that a start which fails prints."""
    environment = {name: v for name, v in os.environ.items() if not name.startswith("REFEREE_")}
    ended = subprocess.run(
        [sys.executable, *program, "serve", *map(str, flags)],
        cwd=folder,
        env=environment | variables,
        capture_output=True,
        text=True,
        timeout=SECONDS,
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    [sentence] = ended.stderr.splitlines()
    assert sentence.endswith(".")
    return sentence


def test_every_setting_that_can_be_bad_is_tried():
    assert BAD.keys() | FREE_TEXT == SettingsSchema().fields.keys()


@pytest.mark.parametrize(
    ("name", "text"),
    [(name, text) for name, texts in BAD.items() for text in texts],
    ids=lambda text: text[:30],
)
def test_a_bad_setting_is_refused_with_a_sentence_that_names_it(name, text):
    with pytest.raises(BadSetting) as refused:
        read_settings({name: text})
    named = re.escape(f"{flag_for(name)} ({variable_for(name)}): ")
    assert re.fullmatch(named + r".+\.", str(refused.value))


def test_stray_spaces_and_blank_variables_give_the_clean_result():
    blank = dict.fromkeys(SettingsSchema().fields, " ")
    assert read_settings(blank | {"port": " 9000\r\n"}) == read_settings({"port": "9000"})


@pytest.mark.parametrize(
    ("text", "rate"),
    [("20 per minute", (20, 60)), ("5/2Hours", (5, 7200)), ("1 / month", (1, 2_592_000))],
)
def test_a_rate_may_be_written_in_several_ways(text, rate):
    assert read_settings({"create_rate": text}).create_rate == rate


@pytest.mark.parametrize(
    ("text", "count", "is_warned"),
    [("one, two", 2, True), ("one\ntwo\n", 2, True), (f"{'a' * 22} {'b' * 22}", 2, False)],
)
def test_short_keys_work_with_a_warning(text, count, is_warned, caplog):
    settings = read_settings({"api_keys": text})
    log_warnings(settings)
    assert (len(settings.api_keys), "can be guessed" in caplog.text) == (count, is_warned)


def test_a_bad_flag_or_variable_stops_the_start_before_anything_is_written(tmp_path):
    assert "from 1 to 256, not" in refusal(tmp_path, "--workers", 0)
    assert "REFEREE_PORT" in refusal(tmp_path, REFEREE_PORT="tcp://127.0.0.1:8000")
    assert "hunter2" not in refusal(tmp_path, REFEREE_STORE="redis://:hunter2@db:port")
    assert "hunter2" not in refusal(tmp_path, REFEREE_API_KEYS="hunter2é")
    assert "--host" in refusal(tmp_path, "--host", "a..é")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("flag", ["--port", "--metrics-port"])
def test_a_taken_port_is_named(tmp_path, flag):
    with socket.create_server(("127.0.0.1", port := free_port())):
        sentence = refusal(tmp_path, "--port", free_port(), flag, port)
    assert sentence.startswith(f"Error: {flag} ")
    assert f"127.0.0.1:{port}: Address already in use" in sentence


@pytest.mark.parametrize(
    ("name", "cause"), [("no/folder.db", "unable to open"), ("notes.txt", "not a database")]
)
def test_a_file_that_cannot_be_the_store_is_named_and_left_alone(tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("Dear diary" * 100)
    sentence = refusal(tmp_path, "--port", 0, "--store", f"sqlite:///{name}")
    assert name in sentence
    assert cause in sentence
    assert (tmp_path / "notes.txt").read_text() == "Dear diary" * 100


def test_no_writable_temporary_folder_is_one_sentence(tmp_path):
    """Python tries /tmp and others after TMPDIR, and a test can't make those read-only."""
    program = (
        "import tempfile; tempfile._candidate_tempdir_list = lambda: ['missing']\n"
        "from referee.cli import main; main()"
    )
    assert "Set TMPDIR" in refusal(tmp_path, program=("-c", program))


def test_the_variables_that_a_platform_sets_do_no_harm_and_a_prefix_is_kept(tmp_path):
    server = Referee(tmp_path, keep_alive_seconds=1, request_seconds=300)
    server.environment |= {
        "PROMETHEUS_MULTIPROC_DIR": str(tmp_path / "missing"),
        "WEB_CONCURRENCY": "",
        "FORWARDED_ALLOW_IPS": "anyone",
        "SCRIPT_NAME": "/club/",
    }
    with server:
        assert status_of(f"{server.url}/readyz/store") == 200
        for base in (server.url, f"{server.url}/club"):  # A proxy may or may not remove it.
            path = Table(base).path
            assert path.startswith("/club/v1/")
            assert status_of(server.url + path) == 200
        with Wire(server, head("GET /healthz")) as idle:
            assert idle.reply().status == 200
            assert idle.is_closed()  # The wait for this ends before the default of 75 s would.


def test_a_worker_is_replaced_after_the_temporary_folder_is_removed(tmp_path):
    server = Referee(tmp_path, metrics_port=(port := free_port()))
    (temporary := tmp_path / "temporary").mkdir()
    server.environment["TMPDIR"] = str(temporary)
    with server:
        shutil.rmtree(temporary)
        table = Table(server.url)
        assert status_of(f"http://127.0.0.1:{port}/metrics") == 200
        shutil.rmtree(temporary)
        [old] = server.workers()
        old.kill()
        wait_until(lambda: not old.is_running(), "the worker to die")
        assert table.play() == 1
        metrics = requests.get(f"http://127.0.0.1:{port}/metrics", timeout=SECONDS)
        assert "referee_moves_total{" in metrics.text
