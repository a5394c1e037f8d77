"""`create_app` gives an ordinary Flask app: hooks, tracing, error reporting and mounting work."""

import re
import subprocess
import sys
from urllib.parse import urljoin

import flask
import pytest
from opentelemetry.instrumentation.flask import FlaskInstrumentor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.test import Client

import referee
from referee.api.operations import routes_of
from referee.api.services import services_of
from referee.background import Background
from referee.games import GAMES
from tests.support.inprocess import Api, ok, refused

GAME = "/v1/games/seven-dwarfs"
KEY = "a-key-that-is-long-enough"


@pytest.fixture
def create_app(tmp_path):
    apps = []

    def create(**settings):
        store = f"sqlite:///{tmp_path}/referee.db"
        apps.append(referee.create_app(store=store, log_level="error", **settings))
        return apps[-1]

    yield create
    for app in apps:
        services_of(app).background.stop()
        services_of(app).store.close()


@pytest.fixture
def api(create_app):
    return Api(create_app(), None, None)


def test_keywords_win_over_variables_and_may_be_pythons_own_values(create_app, monkeypatch):
    monkeypatch.setenv("REFEREE_MATCH_TTL", "60")
    monkeypatch.setenv("REFEREE_MAX_STREAMS", "7")
    app = create_app(match_ttl=90, api_keys=[KEY, KEY.upper()], jobs=False, create_rate=False)
    settings = services_of(app).settings
    assert isinstance(app, flask.Flask)
    assert (settings.match_ttl, settings.max_streams) == (90, 7)
    assert (settings.jobs, settings.create_rate) == (False, None)
    assert settings.api_keys == (KEY, KEY.upper())


@pytest.mark.parametrize(
    ("settings", "said"), [({"match_ttl": 0}, "REFEREE_MATCH_TTL"), ({"ttl": 5}, "ttl is no")]
)
def test_a_bad_setting_is_named(create_app, settings, said):
    with pytest.raises(ValueError, match=said):
        create_app(**settings)


def test_two_apps_share_nothing(create_app):
    guarded, free = create_app(api_keys=KEY), create_app()
    body = {"player_count": 2}
    assert guarded.test_client().post(f"{GAME}/new", json=body).status_code == 401
    assert free.test_client().post(f"{GAME}/new", json=body).status_code == 200


def test_the_library_and_the_launcher_load_no_web_stack():
    """gevent must patch the standard library before any of these is imported."""
    program = (
        "import sys, referee.games, referee.cli.serve, referee.server.master\n"
        "list(referee.games.GAMES)\n"
        "print(*{'flask', 'redis', 'requests', 'prometheus_client'} & set(sys.modules))"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert loaded.stdout.split() == []


def test_a_hook_can_refuse_a_request_to_any_route(api):
    api.app.before_request(lambda: flask.abort(403, "Members only."))
    for route in routes_of(api.app):
        path = re.sub(r"{\w+}", "1", route.path.replace("{game}", "snow-tails"))
        answer = api.send(route.operation.method, path)
        assert refused(answer, 403, "forbidden")["detail"] == "Members only.", route.id
        assert answer.headers["X-Request-Id"]


def test_a_hooks_own_status_and_headers_are_kept(api):
    api.app.before_request(lambda: flask.abort(503, retry_after=30))
    answer = api.get(GAME)
    refused(answer, 503, "service_unavailable")
    assert answer.headers.getlist("Retry-After") == ["30"]


def test_a_hook_may_read_the_body_and_add_to_the_answer(api):
    @api.app.before_request
    def read_body():
        flask.g.count = flask.request.json["player_count"]

    @api.app.after_request
    def add_header(response):
        response.headers["X-Count"] = flask.g.count
        return response

    answer = api.post(f"{GAME}/new", {"player_count": 3})
    assert (len(ok(answer)["standings"]), answer.headers["X-Count"]) == (3, "3")


def test_each_request_has_one_span_named_after_its_route(api):
    exporter, provider = InMemorySpanExporter(), TracerProvider(shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    FlaskInstrumentor().instrument_app(api.app, tracer_provider=provider)
    table = api.create("seven-dwarfs")
    ok(table.move(0))
    refused(api.post(f"{GAME}/new", {}), 422, "invalid_request")
    spans = [(s.name, s.attributes["http.status_code"]) for s in exporter.get_finished_spans()]
    assert spans == [
        ("POST /v1/games/<game:game>/matches", 201),
        ("GET /v1/games/<game:game>/matches/<match_id>", 200),
        ("POST /v1/games/<game:game>/matches/<match_id>/moves", 200),
        ("POST /v1/games/<game:game>/new", 422),
    ]


def test_error_reporters_hear_of_a_fault_and_of_no_refusal(api, monkeypatch):
    heard = []

    def report(app, exception):
        heard.append(type(exception))

    monkeypatch.setattr(type(GAMES["seven-dwarfs"]), "standings", lambda *_: 1 / 0)
    with flask.got_request_exception.connected_to(report, api.app):
        refused(api.post(f"{GAME}/new", {}), 422, "invalid_request")
        refused(api.get(f"{GAME}/matches/unknown"), 404, "not_found")
        refused(api.post(f"{GAME}/new", {"player_count": 2}), 500, "internal_error")
    assert heard == [ZeroDivisionError]


def test_a_faults_log_line_has_no_path(api, monkeypatch, caplog):
    table = api.create("seven-dwarfs")
    monkeypatch.setattr(type(GAMES["seven-dwarfs"]), "standings", lambda *_: 1 / 0)
    refused(table.get(), 500, "internal_error")
    assert [(r.getMessage(), r.exc_info[0]) for r in caplog.records if r.exc_info] == [
        ("A request failed.", ZeroDivisionError)
    ]


def test_under_a_prefix_every_address_is_right(api):
    client = Client(DispatcherMiddleware(NotFound(), {"/club/referee": api.app}))
    created = client.post(f"/club/referee{GAME}/matches", json={"seats": [{}, {}]})
    assert ok(client.get(created.headers["Location"]))["id"] == created.json["match"]["id"]
    assert ok(client.get("/club/referee/openapi.json"))["servers"][0]["url"] == "/club/referee"
    assert ok(api.get("/openapi.json"))["servers"][0]["url"] == "/"
    assert "/club/referee/docs" in client.get("/club/referee/nowhere").json["detail"]
    for start in ("/club/referee", "/club/referee/", "/club/referee/docs"):
        page = client.get(start, follow_redirects=True)
        links = re.findall(r'(?:src|href)="(?!data:|#)([^"]+)"', page.text)
        assert links
        for link in links:
            assert client.get(urljoin(page.request.url, link)).status_code == 200, link


def test_background_tasks_start_once_with_the_first_request_and_stop_in_reverse(
    create_app, monkeypatch
):
    calls = []

    class Task(str):
        def start(self):
            calls.append(f"start {self}")

        def stop(self):
            calls.append(f"stop {self}")

    monkeypatch.setattr("referee.app.Background", lambda _: Background([Task("a"), Task("b")]))
    api = Api(create_app(), None, None)
    assert calls == []
    for _ in range(2):
        ok(api.get("/healthz"))
    api.service.background.stop()
    assert calls == ["start a", "start b", "stop b", "stop a"]
