"""Lost answers, lost servers, lost history, and wrong clocks."""

import re
import shutil

from playwright.sync_api import expect

from tests.support.processes import Referee, wait_until
from tests.web.matches import OPEN, Match


def lose_first_answer(screen, pattern):
    """The request reaches the server, and its answer never reaches the page."""

    def lose(route):
        route.fetch()
        route.abort("connectionreset")

    screen.tolerate("ERR_CONNECTION_RESET")
    screen.page.route(pattern, lose, times=1)


def test_a_lost_connection_mends_and_a_history_that_the_store_lost_is_forgotten(
    new_screen, tmp_path
):
    (tmp_path / "data").mkdir()
    with Referee(tmp_path, store=f"sqlite:///{tmp_path}/data/referee.db") as own:
        match = Match(own, "seven-dwarfs", "Ana", "Ben")
        screen = new_screen(own.url).sit(match, 0, 1)
        screen.tolerate("net::ERR_")
        banner = screen.find(".connection")

        own.kill()
        shutil.copytree(tmp_path / "data", tmp_path / "backup")
        screen.tap("Roll the die")
        expect(banner).to_contain_text("Connection lost")
        own.start()
        expect(screen.button("Play a joker")).to_be_visible()
        expect(banner).to_be_empty()

        own.kill()
        shutil.rmtree(tmp_path / "data")
        (tmp_path / "backup").rename(tmp_path / "data")
        own.start()
        screen.find('.table[data-version="0"]').wait_for()
        expect(screen.log).to_have_count(0)


def test_a_join_and_a_move_whose_answers_are_lost_take_effect_once(screen, server):
    match = Match(server, "snow-tails", OPEN, OPEN, OPEN)
    lose_first_answer(screen, "**/join*")
    screen.visit(match.address).tap("Take a seat")
    expect(screen.find(".players li").first).to_contain_text("you")

    screen.page.route("**/join*", lambda route: route.fetch(), times=1)
    screen.tap(screen.find("summary"), "Take a seat")
    screen.find('.table[data-version="2"]').wait_for()
    screen.page.reload()
    expect(screen.find(".players li").nth(1)).to_contain_text("here")
    assert [seat["kind"] for seat in match.read()["seats"]] == ["player", "player", "open"]

    dwarfs = Match(server, "seven-dwarfs", "Ana", "Ben")
    requests = screen.sit(dwarfs, 0, 1).record_requests()
    lose_first_answer(screen, "**/moves*")
    screen.tap("Roll the die")
    expect(screen.button("Play a joker")).to_be_enabled()
    keys = [sent.headers["idempotency-key"] for sent in requests if "/moves" in sent.url]
    assert len(keys) == 2 and len(set(keys)) == 1
    assert dwarfs.read()["version"] == 1
    expect(screen.find(".problem")).to_have_count(0)


def test_a_table_holds_one_stream_and_polls_when_hidden_or_refused_one(screen, server):
    match = Match(server, "snow-tails", "Ana", "Ben", "Cleo")
    requests = screen.record_requests()
    screen.sit(match, 0, 1, 2)

    def streams():
        return [sent for sent in requests if "/stream" in sent.url]

    match.play(0)
    screen.catch_up(match)
    assert len(streams()) == 1 and "authorization" not in streams()[0].headers

    set_hidden = """value => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    screen.page.evaluate(set_hidden, True)
    match.play(1)
    screen.wait(3000)
    screen.catch_up(match)
    assert len(streams()) == 1

    busy = {"code": "too_many_streams", "detail": "Busy."}
    problem = {"status": 503, "json": busy, "content_type": "application/problem+json"}
    screen.tolerate("503")
    screen.page.route("**/stream*", lambda route: route.fulfill(**problem))
    with screen.page.expect_response("**/stream*"):
        screen.page.evaluate(set_hidden, False)
    match.play(2)
    screen.wait(3000)
    expect(screen.catch_up(match).find(".connection")).to_be_empty()


def test_a_token_that_is_refused_for_a_moment_is_kept(screen, server):
    match = Match(server, "snow-tails", "Ana", "Ben")
    refusal = {"code": "unauthorized", "detail": "Unknown token."}
    problem = {"status": 401, "json": refusal, "content_type": "application/problem+json"}
    screen.tolerate("401")
    screen.page.route("**/*preview=true*", lambda route: route.fulfill(**problem), times=1)
    expect(screen.sit(match, 0).panel).to_have_text("You are watching.")
    screen.page.reload()
    expect(screen.cards).to_have_count(5)


def test_the_clock_is_the_servers_and_a_timeout_is_told(screen, server):
    screen.wait(3 * 3_600_000)
    screen.sit(Match(server, "seven-dwarfs", "Ana", "Ben", turn_seconds=3600), 0)
    expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"^(5\d:\d\d|1 h 00)$"))

    match = Match(server, "snow-tails", "Slow", "Ben", turn_seconds=1)
    screen.visit(match.address).log.first.wait_for(state="attached")
    expect(screen.log.first).to_contain_text(match.send("GET", "/log?lang=en")["log"][0]["text"])


def test_a_table_waits_for_its_styles_and_shows_what_happened_meanwhile(new_screen, server):
    match = Match(server, "snow-tails", "Ana", "Ben")
    screen = new_screen(reduced_motion="no-preference")
    requests, held = screen.record_requests(), []
    screen.page.route("**/base.css", lambda route: held.append(route))
    screen.keep(match, 1)
    with screen.page.expect_request_finished(lambda sent: "/v1/games?" in sent.url):
        screen.visit(match.address)
    match.play(0)
    wait_until(lambda: screen.page.evaluate("true") and held, "the request for the styles")
    assert [sent.url for sent in requests if f"/matches/{match.id}" in sent.url] == []

    held[0].continue_()

    expect(screen.catch_up(match).cards.first).to_be_enabled()
