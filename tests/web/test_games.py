"""Each game, played by tapping on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.plugins import EXAMPLE_ID, with_example_game
from tests.support.processes import Referee
from tests.web.matches import BOT, SHORT, SHORT_BOARD, Match, deck_of, die_of
from tests.web.players import DECIDE, plainly, play_out

MARKUP = ["<script>alert(1)</script>", "\"&'{n}<img src=x onerror=alert(1)>" + "W" * 28]
QUICK = {
    "cool-runnings": {"track": ["plain"] * 3, "deck": deck_of("salt", 2)},
    "seven-dwarfs": {"board": {"goal": 14, "dwarf_start": 9}, "die": die_of("red", 3)},
    "snow-tails": SHORT["snow-tails"],
}


@pytest.mark.parametrize("game", DECIDE)
def test_a_game_is_played_to_its_end_by_touch_and_unruly_names_stay_text(new_screen, server, game):
    match = Match(server, game, MARKUP[0], BOT | {"name": MARKUP[1]}, options=QUICK[game])
    screen = new_screen(touch=True).sit(match, 0)
    screen.check_accessibility()
    play_out(screen, DECIDE[game])

    ended = match.read(0, "?lang=en")
    assert ended["status"] == "finished"
    expect(screen.headline).to_have_text(ended["prompt"])
    expect(screen.find(".standings [data-winner]")).to_have_count(len(ended["outcome"]["winners"]))
    expect(screen.find(".players strong")).to_have_text(MARKUP)
    expect(screen.log.first).to_contain_text(MARKUP[0])
    expect(screen.find(".screen script, .screen img")).to_have_count(0)
    assert screen.find(".screen").evaluate("part => part.scrollWidth - part.clientWidth") == 0
    assert not re.search("undefined|null|NaN", screen.find(".table").text_content())
    with screen.page.expect_download() as download:
        screen.tap("Save")
    assert len(json.loads(download.value.path().read_text())["moves"]) == ended["version"]


def test_a_plug_in_game_is_set_up_taught_and_played(new_screen, tmp_path, tmp_path_factory):
    own = Referee(tmp_path)
    own.environment |= with_example_game(tmp_path_factory)
    with own:
        screen = new_screen(own.url).visit(f"#/{EXAMPLE_ID}")
        screen.tolerate("net::ERR_")
        screen.tap("How to play")
        expect(screen.find(".lesson").first).to_be_visible()
        screen.confirm("Close")
        expect(screen.page.get_by_label("Goal")).to_be_visible()

        match = Match(own, EXAMPLE_ID, "Ana", "Ben", options={"goal": 10})
        match.play_until(lambda now: now["version"] > 0 and now["you"] == 0)
        screen.sit(match, 0)
        expect(screen.find(".ground text").first).to_be_visible()
        labels = [move["label"] for move in match.read(0, "?lang=en")["legal_actions"]]
        expect(screen.find(".choices button")).to_have_text(labels)
        match.send("DELETE", "/seats/1", match.host)
        play_out(screen.catch_up(match), plainly)
        assert match.read()["status"] == "finished"


def test_a_pawn_is_picked_on_the_board_and_a_match_is_won_by_keyboard(screen, server):
    options = {"deck": deck_of("salt", 2), "track": ["plain", "+3", "plain", "plain", "ice"]}
    match = Match(server, "cool-runnings", "Ana", "Ben", options=options)
    screen.sit(match, 0).tap(screen.cards.first, "Attack Ben")
    expect(screen.foresight).to_contain_text("0.65")

    screen.tap(screen.find('[data-piece="seat-1"]'))

    expect(screen.button("Slide Ben")).to_have_attribute("aria-pressed", "true")
    expect(screen.find(".preview .trail")).to_have_count(2)
    screen.tap("Play the card")
    screen.find('.table[data-version="1"]').wait_for()
    assert match.read()["view"]["players"][1]["position"] == 5

    match.play(1, {"type": "attack", "card": options["deck"][0], "target": 0})
    match.play(0, {"type": "take_hit"})
    screen.catch_up(match)
    expect(screen.cards.first).to_be_enabled()
    for control in (screen.cards.first, screen.button("Slide Me"), screen.find(".commit")):
        for _ in range(12):
            screen.page.keyboard.press("Tab")
            if control.evaluate("control => control.matches(':focus')"):
                break
        screen.page.keyboard.press("Enter")
    expect(screen.find("[data-winner]")).to_contain_text("Ana")
    expect(screen.panel).to_be_focused()


def test_a_harmful_route_is_marked_drawn_and_never_chosen_for_the_player(screen, server):
    match = Match(server, "snow-tails", "Ana", "Ben", seed="drift")
    screen.sit(match, 0).tap(screen.cards.last, "Left dog 3")
    routes = screen.find(".routes button")
    expect(routes.first).to_have_text(re.compile(r"1 dent.*gains \d cells"))
    expect(screen.find('.routes [aria-pressed="true"]')).to_have_count(0)
    expect(screen.find(".commit")).to_be_disabled()

    target = screen.find(".targets .spot").first
    cell = target.get_attribute("data-cell")
    screen.tap(target)

    expect(screen.find(".barrier")).to_have_count(1)
    expect(screen.find(".commit")).to_have_attribute("data-tone", "bad")
    screen.tap(screen.find(".commit"))
    screen.find('.table[data-version="1"]').wait_for()
    sled = match.read()["view"]["sleds"][0]
    assert ("{tile}-{lane}-{cell}".format(**sled["at"]), sled["dents"]) == (cell, 1)


def test_a_dead_end_is_not_offered_as_clear(screen, server):
    course = ["start", "chasm", "finish"]
    match = Match(server, "snow-tails", "Ana", "Ben", seed="drift", options={"course": course})

    def is_quiet_dead_end(move):
        events = {event["type"]: event for event in move["preview"]}
        return events["sled_moved"].get("dead_end") and "dented" not in events

    reading = match.read(0, "?preview=true")
    action = next(filter(is_quiet_dead_end, reading["legal_actions"]))["action"]
    places = [place for place in ("left", "brake", "right") if place in action]
    slots = [
        screen.find(".harness button").nth(("left", "brake", "right").index(p)) for p in places
    ]
    screen.sit(match, 0).tap(screen.cards.filter(has_text=str(action[places[0]])).first, *slots)

    dead_end = screen.find(".routes button", has_text="Dead end!").first
    expect(dead_end).to_have_attribute("data-tone", "bad")
    expect(dead_end).to_have_attribute("aria-pressed", "false")


def test_a_trap_is_shown_before_the_joker_and_routine_rolls_pass_unasked(screen, server):
    options = {"board": SHORT_BOARD, "die": die_of("red", 2)}
    match = Match(server, "seven-dwarfs", "Ana", "Ben", options=options)
    screen.sit(match, 0, 1, preferences={1: {"onlySetbacks": True}})
    screen.find('.table[data-version="1"]').wait_for()
    assert [seat["auto"] for seat in match.read()["seats"]] == [[], ["routine"]]

    screen.tap("Roll the die")

    expect(screen.find(".preview .spot")).to_have_attribute("data-cell", "4")
    expect(screen.find(".asked")).to_contain_text("Ben")
    expect(screen.find(".answer .icon")).to_have_count(2)
    assert screen.page.get_by_role("img", name="red 2").bounding_box()["height"] > 80
    screen.tap("Play a joker")
    expect(screen.log.last).to_contain_text("joker")


def test_real_dice_and_cubes_are_reported_and_a_slip_is_corrected_in_one_tap(screen, server):
    dice = Match(
        server, "seven-dwarfs", "Ana", "Ben", options={"rolling": "reported"}, allow_undo=True
    )
    screen.sit(dice, 0, 1).tap("black 5", "Let it stand")
    expect(screen.find(".faces")).to_be_visible()
    assert dice.read()["view"]["witch"] == 5
    screen.tap("Correct the die")
    expect(screen.find(".asked")).to_contain_text("Ana")
    assert dice.read()["view"]["witch"] == 0

    cubes = Match(server, "cool-runnings", "Ana", "Ben", options={"melting": "reported"})
    screen.sit(cubes, 0, 1).check_accessibility()
    screen.tap("Melted")
    screen.confirm("Ben")
    expect(screen.dialog).to_contain_text("Ben, has your cube melted?")
    screen.confirm("It has melted")
    expect(screen.find("[data-winner]")).to_contain_text("Ana")


def test_bots_moves_are_shown_in_turn_each_with_its_own_cards_and_board(new_screen, server):
    match = Match(server, "cool-runnings", "Ana", BOT, BOT, options={"deck": deck_of("salt", 1)})
    screen = new_screen(reduced_motion="no-preference").sit(match, 0)
    screen.find(".table").evaluate(
        """table => {
          window.seen = [];
          const note = () => seen.push([
            +table.dataset.version,
            [...table.querySelectorAll(".players .ice")].map((ice) => parseFloat(ice.textContent)),
            table.querySelector(".pieces").getAnimations({ subtree: true }).length,
          ]);
          new MutationObserver(note).observe(table, { attributeFilter: ["data-version"] });
        }"""
    )
    last = match.play(0, {"type": "move", "card": {"attack": "salt", "move": 1}, "pawn": 0})
    screen.catch_up(match)

    seen = screen.page.evaluate("seen")
    assert [version for version, _, _ in seen] == list(range(1, last["version"] + 1))
    assert seen[0][2] == 1
    for version, ice, _ in seen:
        players = match.send("GET", f"/positions/{version}")["view"]["players"]
        assert ice == pytest.approx([player["cube"] / 1000 for player in players], abs=0.006)
