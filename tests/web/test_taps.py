"""Hands at a shared screen, and taps that come too soon, too late or in the middle of an update.

Time stands still in these tests, except where they wind it on.
"""

import pytest
from playwright.sync_api import expect

from tests.web.matches import Match, deck_of, die_of
from tests.web.screen import READING_TIME, SMALLEST_PHONE, SURPRISE_TIME, middle_of

SALT = {"attack": "salt", "move": 2}
DOUBLE_TAP = 520


@pytest.fixture
def phone(new_screen):
    return new_screen(frozen=True, touch=True, viewport=SMALLEST_PHONE)


def count_moves(screen):
    """Moves are counted as the page sends them, so there is nothing to wait for."""
    screen.page.evaluate(
        """() => {
          const send = fetch;
          window.moves = 0;
          window.fetch = (url, ...rest) => {
            if (String(url).includes("/moves")) moves++;
            return send(url, ...rest);
          };
        }"""
    )
    return lambda: screen.page.evaluate("moves")


def under_attack(server):
    """Ana has aimed at Cleo, and Ben is the next to play."""
    match = Match(server, "cool-runnings", "Ana", "Ben", "Cleo", options={"deck": deck_of(**SALT)})
    match.play(0, {"type": "attack", "card": SALT, "target": 2})
    return match


def test_no_repeat_of_a_tap_or_a_key_uncovers_the_next_hand(phone, server):
    phone.sit(under_attack(server), 0, 1, 2)
    moves = count_moves(phone)
    phone.tap(phone.page.get_by_label("I am Cleo"))
    show = middle_of(phone.button("Show my hand"))
    phone.tap("Show my hand")
    phone.wait(DOUBLE_TAP)
    phone.tap_at(middle_of(phone.button("Take the hit")))
    assert moves() == 0

    phone.tap("Take the hit")
    expect(phone.headline).to_have_text("Pass the screen to Ben.")
    for point in (show, middle_of(phone.find(".covered .check"))):
        for pause in (400, DOUBLE_TAP, SURPRISE_TIME, SURPRISE_TIME):
            phone.wait(pause)
            phone.tap_at(point)
            phone.page.keyboard.press("Enter")
            assert phone.cards.count() == 0
    assert moves() == 1


def test_a_held_enter_plays_one_move(phone, server):
    match = Match(server, "seven-dwarfs", "Ana", "Ben", options={"rolling": "reported"})
    phone.sit(match, 0, 1).wait()
    moves = count_moves(phone)
    phone.button("red 1").focus()
    phone.page.keyboard.down("Enter")
    phone.button("Play a joker").focus()
    phone.wait()
    phone.page.keyboard.down("Enter")
    assert moves() == 1

    phone.page.keyboard.up("Enter")
    phone.page.keyboard.press("Enter")
    assert moves() == 2


def test_a_hand_is_covered_by_hide_by_sending_a_move_and_by_a_rivals_leaving(phone, server):
    match = Match(server, "snow-tails", "Ana", "Ben", "Cleo")
    phone.sit(match, 0, 1).uncover("Ana")
    phone.tap("Hide")
    assert phone.cards.count() == 0
    assert "play 1 to 3 cards" not in phone.find(".table").text_content()

    phone.uncover("Ana")
    unanswered = []
    phone.page.route("**/moves*", lambda route: unanswered.append(route))
    phone.tap(
        phone.cards.first, "Brake 3", phone.find(".routes button").first, phone.find(".commit")
    )
    assert phone.cards.count() == 0
    while not unanswered:
        phone.page.evaluate("0")
    unanswered[0].continue_()
    expect(phone.headline).to_have_text("Pass the screen to Ben.")

    phone.tap("Menu", phone.button("Resign", phone.dialog.get_by_role("group", name="Ana")))
    phone.confirm("Resign")
    expect(phone.find(".players li").first).to_contain_text("resigned")
    assert phone.cards.count() == 0
    phone.uncover("Ben")
    expect(phone.cards).to_have_count(5)


def test_passing_the_hosts_screen_does_not_cost_the_next_player_their_clock(phone, server):
    match = Match(server, "snow-tails", "Ana", "Ben", turn_seconds=3600)
    paused = phone.page.get_by_role("img", name="The clock is paused")
    phone.keep(match, 0, 1, host=True)
    phone.visit(match.address)
    for seat, name in enumerate(("Ana", "Ben")):
        expect(phone.headline).to_have_text(f"Pass the screen to {name}.")
        expect(paused).to_be_visible()
        assert match.read()["deadline"] is None
        phone.uncover(name)
        expect(phone.page.get_by_role("timer")).to_be_visible()
        assert not match.read()["paused"]
        expect(phone.cards).to_have_count(5)
        match.play(seat)
    expect(phone.log).to_have_count(2)


def test_a_second_tap_does_not_answer_the_decision_that_follows(phone, server):
    match = Match(server, "seven-dwarfs", "Ana", "Ben", "Cleo", options={"rolling": "reported"})
    phone.sit(match, 0, 1, 2)
    moves = count_moves(phone)
    phone.tap("black 6")
    joker = middle_of(phone.button("Play a joker"))
    expect(phone.button("Play a joker")).to_have_count(1)
    for _ in range(4):
        phone.wait(DOUBLE_TAP)
        phone.tap_at(joker)
    assert moves() == 1

    phone.tap("Let it stand")
    expect(phone.find(".asked")).to_contain_text("Cleo")
    phone.wait(DOUBLE_TAP)
    phone.tap_at(middle_of(phone.button("Let it stand")))
    assert moves() == 2


def test_a_late_tap_or_a_long_press_does_not_cancel_the_next_roll(phone, server):
    options = {"die": die_of("black", 1), "extra_jokers": True}
    match = Match(server, "seven-dwarfs", "Ana", "Ben", "Cleo", options=options)
    match.play(0)
    phone.sit(match, 2).wait()
    moves = count_moves(phone)
    joker = middle_of(phone.button("Play a joker"))

    def roll_again(roll):
        match.play(1, {"type": "joker", "roll": roll})
        match.play(0)
        phone.catch_up(match)

    roll_again(1)
    phone.wait(1000)
    phone.tap_at(joker)
    assert moves() == 0

    phone.wait()
    phone.page.mouse.move(*joker)
    phone.page.mouse.down()
    roll_again(2)
    phone.wait(2 * SURPRISE_TIME)
    phone.page.mouse.up()
    assert moves() == 0

    phone.tap_at(joker)
    assert moves() == 1


def test_an_update_keeps_a_press(phone, server):
    match = Match(server, "seven-dwarfs", "Ana", "Ben", "Cleo", options={"die": die_of("black", 1)})
    match.play(0)
    phone.sit(match, 2).wait(READING_TIME)
    phone.page.mouse.move(*middle_of(phone.button("Play a joker")))
    phone.page.mouse.down()
    match.play(1, {"type": "keep", "roll": 1})
    phone.catch_up(match).page.mouse.up()

    phone.find('.table[data-version="3"]').wait_for()
    assert match.read()["view"]["dwarfs"][2]["jokers"] == 0


def shot_of(canvas):
    """The camera's middle and zoom. Its height follows the room that the caption leaves."""
    left, top, width, height = map(float, canvas.get_attribute("viewBox").split())
    return round(left + width / 2, 3), round(top + height / 2, 3), round(width, 3)


def test_an_update_keeps_the_choice_the_focus_the_scroll_and_the_camera(phone, server):
    match = Match(server, "snow-tails", "Ana", "Ben", seed="drift")
    phone.sit(match, 0).tap(phone.cards.last, "Left dog 3")
    routes, canvas = phone.find(".routes"), phone.find(".canvas")
    following = shot_of(canvas)
    phone.tap("Zoom in")
    phone.page.mouse.move(200, 100)
    phone.page.mouse.down()
    phone.page.mouse.move(160, 140, steps=2)
    phone.page.mouse.up()
    last = routes.locator("button").last
    phone.tap(last)
    last.focus()
    place = routes.evaluate("row => row.scrollLeft"), shot_of(canvas)
    assert place[0] > 0 and place[1] != following

    match.send("PATCH", "/seats/1", match.host, name="Benjamin")
    phone.catch_up(match)

    expect(last).to_be_focused()
    expect(last).to_have_attribute("aria-pressed", "true")
    assert (routes.evaluate("row => row.scrollLeft"), shot_of(canvas)) == place
    match.play(0)
    phone.catch_up(match)
    assert shot_of(canvas) == place[1]
    phone.tap("Follow the action")
    close_up = shot_of(canvas)
    phone.tap("Whole board")
    assert shot_of(canvas)[2] > 2 * close_up[2]


def test_a_refusal_goes_when_the_match_moves_on(phone, server):
    match = Match(server, "seven-dwarfs", "Ana", "Ben")
    refusal = {"code": "wrong_phase", "detail": "Not now."}
    problem = {"status": 422, "json": refusal, "content_type": "application/problem+json"}
    phone.tolerate("422")
    phone.page.route("**/moves*", lambda route: route.fulfill(**problem))
    phone.sit(match, 0).tap("Roll the die")
    expect(phone.find(".problem")).to_have_text("Not now.")

    match.play(0)

    assert phone.catch_up(match).find(".problem").count() == 0
