"""The home screen, the form for a new match, and the two languages."""

import re

import requests
from playwright.sync_api import expect

from tests.web.matches import BOT, OPEN, Match


def created_by(screen, server):
    screen.find(".table").wait_for()
    game, match_id = screen.page.url.split("/")[-2:]
    return requests.get(f"{server.url}/v1/games/{game}/matches/{match_id}").json()


def test_a_board_of_ones_own_starts_from_the_default_and_is_drawn_and_remembered(screen, server):
    label = screen.page.get_by_label
    screen.tolerate("422")
    screen.visit().tap(screen.find('a[href="#/seven-dwarfs"]'))
    label("Name of seat 1").fill("Ana")
    expect(screen.find(".component em")).to_have_text("Rolls")
    label("Board", exact=True).check()
    expect(label("Snow White's cell")).to_have_value("90")
    expect(screen.find(".drawn svg").first).to_contain_text("89")
    screen.check_accessibility()

    label("Snow White's cell").fill("60")
    expect(screen.find(".drawn .problem")).to_contain_text(re.compile(r"Board, Ladders \d"))
    label("Snow White's cell").fill("95")
    screen.tap("Remove: Board, Traps 1", "Add to: Ladders")
    label("Board, Ladders 5, From").fill("20")
    label("Board, Ladders 5, To").fill("21")
    expect(screen.find(".drawn svg").first).to_contain_text("94")
    screen.page.reload()
    screen.tap("Start the match")

    match = created_by(screen, server)
    board = match["view"]["board"]
    assert (board["goal"], len(board["traps"])) == (95, 3)
    assert {"from": 20, "to": 21} in board["ladders"]
    assert (match["seats"][0]["name"], match["seats"][0]["auto"]) == ("Ana", ["routine"])

    screen.visit("#/snow-tails")
    expect(label("Name of seat 1")).to_have_value("Ana")
    screen.find(".options select").first.select_option(label="My own…")
    label("Course 2", exact=True).select_option(label="Chasm")
    screen.tap("Start the match")
    assert created_by(screen, server)["view"]["course"][:3] == ["start", "chasm", "straight"]


def test_a_set_up_stored_by_the_first_release_is_read_and_a_refusal_names_its_field(screen, server):
    seats = [{"sitter": "player", "name": "Ana"}, {"sitter": "easy", "name": ""}]
    plan = {"seats": seats, "options": {"rolling": '"reported"', "board": ""}, "clock": 0}
    screen.store(f"referee {server.url}/ setup seven-dwarfs", plan)
    screen.tolerate("422")
    screen.visit("#/seven-dwarfs").tap("Start the match")
    expect(screen.find("form > .problem")).to_contain_text(re.compile("Seat 2: .*bots"))

    screen.page.get_by_label("Seat 2", exact=True).select_option(label="At this screen")
    screen.tap("Start the match")
    assert created_by(screen, server)["view"]["rolling"] == "reported"


def test_home_shows_every_unfinished_match_as_it_is_now_and_errors_lose_no_seat(screen, server):
    waiting = [Match(server, "seven-dwarfs", "Ana", OPEN) for _ in range(12)]
    mine, theirs, stopped, gone, cut_off = (
        Match(server, "snow-tails", "Ana", "Ben") for _ in range(5)
    )
    for match in (*waiting, mine, theirs, stopped, gone, cut_off):
        screen.keep(match, 0)
    theirs.play(0)
    stopped.send("POST", "/abort", stopped.host)
    gone.send("DELETE", "", gone.host)
    screen.tolerate("404")
    screen.page.route(f"**/{cut_off.id}?*", lambda route: route.fulfill(status=404, body="proxy"))
    screen.visit()

    statuses = {
        mine: "Your turn",
        theirs: "To play: Ben",
        stopped: "Stopped",
        gone: "No longer on the server",
        cut_off: "Could not be checked",
        **dict.fromkeys(waiting, "Waiting for players"),
    }
    for match, status in statuses.items():
        expect(screen.find(f'a[href="{match.address}"] .tag')).to_have_text(status)
    expect(screen.find(f'a[href="{mine.address}"] time')).to_contain_text(
        mine.read()["created_at"][:4]
    )
    assert screen.find(".matches").bounding_box()["y"] < screen.find(".games").bounding_box()["y"]
    screen.check_accessibility()
    for match, reason in ((cut_off, "can't be reached"), (gone, "expired or been deleted")):
        screen.tap(screen.find(f'a[href="{match.address}"]'))
        expect(screen.find(".failure")).to_contain_text(reason)
        screen.tap("Choose a game")
        assert screen.stored(match)["tokens"] == {"0": match.tokens[0]}
    screen.tap("Remove")
    expect(screen.find(".matches li")).to_have_count(16)


def test_the_table_speaks_the_browsers_language_until_it_is_switched(new_screen, server):
    match = Match(server, "cool-runnings", "Ana", BOT)
    screen = new_screen(locale="fr-CA").sit(match, 0)
    expect(screen.headline).to_have_text(match.read(0, "?lang=fr")["prompt"])
    expect(screen.find("html")).to_have_attribute("lang", "fr")
    screen.tap("Comment jouer")
    lessons = requests.get(f"{server.url}/v1/games/cool-runnings?lang=fr").json()["how_to_play"]
    expect(screen.find(".lesson h3")).to_have_text([lesson["title"] for lesson in lessons])
    screen.page.keyboard.press("Escape")
    expect(screen.button("Comment jouer")).to_be_focused()

    screen.tap("English")
    expect(screen.button("Play the card")).to_be_visible()
    screen.page.reload()
    expect(screen.headline).to_have_text(match.read(0, "?lang=en")["prompt"])
