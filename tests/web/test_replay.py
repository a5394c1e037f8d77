"""The replay and the review."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.matches import SHORT, Match


@pytest.fixture(scope="module")
def ended(server):
    """A finished match, whose first move was undone and played again differently."""
    options = {"course": ["start", "straight", "corner-left", "straight", "finish"]}
    match = Match(server, "snow-tails", "Ana", "Ben", options=options, allow_undo=True)
    match.play(0)
    for token in match.tokens:
        match.send("POST", "/undo", token, move_version=1)
    match.play_until()
    match.moves = len(match.send("GET", "/record")["moves"])
    return match


def at_move(screen, match, step):
    expect(screen.headline).to_have_text(f"Move {step} of {match.moves}")
    expect(screen.page).to_have_url(re.compile(f"{match.address}/replay/{step}$"))
    return screen.find(".pieces").inner_html()


def test_the_replay_has_an_address_and_behaves_as_a_video_player(new_screen, ended):
    screen = new_screen(frozen=True).visit(ended.address)
    at_the_end = screen.catch_up(ended).find(".pieces").inner_html()

    def seek(act, step):
        act()
        while screen.headline.inner_text() != f"Move {step} of {ended.moves}":
            screen.wait(100)
        return at_move(screen, ended, step)

    at_the_start = seek(lambda: screen.tap("Replay"), 0)
    assert at_the_start != at_the_end
    screen.tap("Play")
    after_one = at_move(screen, ended, 1)
    assert after_one != at_the_start
    screen.wait()
    at_move(screen, ended, 2)
    assert seek(lambda: screen.tap("Previous move"), 1) == after_one
    screen.wait(10_000)
    expect(screen.button("Play")).to_be_visible()
    expect(screen.page.get_by_role("slider")).to_have_value("1")

    assert seek(screen.page.reload, 1) == after_one
    assert seek(lambda: screen.page.get_by_role("slider").press("End"), ended.moves) == at_the_end
    screen.tap("Standings")
    expect(screen.find(".standings")).to_be_visible()
    seek(screen.page.go_back, ended.moves)


def test_a_step_whose_picture_cannot_be_fetched_is_not_half_shown(screen, ended):
    screen.visit(f"{ended.address}/replay/2")
    second = at_move(screen, ended, 2)
    screen.check_accessibility()
    screen.tolerate("net::ERR_")
    screen.page.route("**/picture.svg*", lambda route: route.abort())
    screen.tap("Previous move")

    expect(screen.find(".connection")).to_contain_text("Connection lost")
    assert at_move(screen, ended, 2) == second
    screen.page.unroute_all()
    assert at_move(screen, ended, 1) != second


def test_the_review_charts_the_chances_and_links_each_moment_to_the_replay(screen, ended):
    review = ended.send("GET", "/review?lang=en")
    screen.visit(ended.address).tap("Review")
    screen.find('.review[aria-busy="false"]').wait_for()

    lines = screen.find(".chart polyline")
    expect(lines).to_have_count(2)
    assert len(lines.first.get_attribute("points").split()) == len(review["chart"])
    assert "undefined" not in screen.find(".review").inner_text()
    screen.check_accessibility()
    point = review["turning_points"][0]
    screen.tap(screen.find(".moment", has_text=point["text"]))
    at_move(screen, ended, point["to_index"])
    screen.page.go_back()
    expect(lines).to_have_count(2)


def test_a_team_has_one_line_in_the_chart(screen, server):
    match = Match(server, "seven-dwarfs", "Ana", "Ben", options=SHORT["seven-dwarfs"])
    match.play_until()
    screen.visit(match.address).tap("Review")
    screen.find('.review[aria-busy="false"]').wait_for()
    expect(screen.find(".chart polyline")).to_have_count(1)
    expect(screen.find(".key")).to_have_text("The team")
    expect(screen.find(".chart")).to_have_accessible_name("The team's chance to win, move by move")


def test_no_places_are_given_when_nobody_wins(screen, server):
    options = SHORT["seven-dwarfs"] | {"die": [{"colour": "black", "pips": 20}]}
    match = Match(server, "seven-dwarfs", "Ana", "Ben", options=options)
    assert match.play_until()["outcome"]["winners"] == []
    screen.sit(match, 0)
    expect(screen.find(".standings tr")).to_have_count(2)
    expect(screen.find(".standings")).not_to_contain_text("1st")
