"""Running a match: joining, hosting, undoing, resigning, moving a seat, hints and rematches."""

import io
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.web.matches import BOT, OPEN, Match


def in_menu(screen, name, label):
    screen.tap("Menu", screen.button(label, screen.dialog.get_by_role("group", name=name)))


def test_a_guest_joins_by_link_and_the_host_runs_the_match(screen, new_screen, server):
    match = Match(server, "seven-dwarfs", "Ana", OPEN, OPEN, turn_seconds=3600)
    screen.sit(match, 0, host=True).check_accessibility()
    guest = new_screen().visit(screen.page.get_by_label("Link to send").input_value())
    guest.tolerate("401")
    expect(guest.find(".caption")).to_contain_text("The host chose the seed")
    guest.page.get_by_label("Your name").fill("Ben")
    guest.tap("Take a seat")
    screen.find('.table[data-version="2"]').wait_for()
    assert match.read()["seats"][1]["auto"] == ["routine"]

    screen.tap("Start now")
    screen.confirm("Start now")
    expect(guest.page.get_by_role("timer")).to_be_visible()
    assert match.read()["seats"][2]["kind"] == "bot"
    in_menu(screen, "Ben", "Rename")
    screen.page.get_by_label("Name", exact=True).fill("Benjamin")
    screen.confirm("Continue")
    expect(guest.log.first).to_contain_text("Ben")
    expect(guest.find(".players strong").nth(1)).to_have_text("Benjamin")

    screen.tap("Menu")
    screen.check_accessibility()
    screen.confirm("Pause the clock")
    expect(guest.page.get_by_role("img", name="The clock is paused")).to_be_visible()
    guest.tap("Menu")
    expect(guest.button("Resign")).to_be_visible()
    expect(guest.button("Stop the match")).to_have_count(0)
    guest.confirm("Close")
    in_menu(screen, "Benjamin", "Remove")
    screen.confirm("Remove")
    expect(guest.panel).to_contain_text("You are watching.")

    screen.tap("Menu", "Stop the match")
    screen.confirm("Stop the match")
    expect(guest.find(".standings tr")).to_have_count(3)
    expect(guest.find(".standings")).not_to_contain_text("1st")


def test_players_undo_resign_and_agree_to_a_rematch(screen, new_screen, server):
    match = Match(server, "snow-tails", "Ana", "Ben", allow_undo=True, allow_rematch=True)
    start = match.read()["view"]
    match.play(0)
    ana, ben = screen.sit(match, 0, host=True), new_screen().sit(match, 1)
    for answer in ("Decline", "Agree"):
        ana.tap("Menu", "Undo my last move")
        expect(ben.find(".notice")).to_contain_text("Ana asks to undo 1 move.")
        expect(ana.button("Withdraw")).to_be_visible()
        ben.tap(answer)
        expect(ana.find(".notice")).to_have_count(0)
        assert (match.read()["view"] == start) == (answer == "Agree")

    in_menu(ben, "Ben", "Resign")
    ben.confirm("Resign")
    expect(ana.find(".standings tr")).to_have_text(
        [re.compile("1st.*Ana"), re.compile("forfeited")]
    )
    ana.check_accessibility()
    ana.tap("Play again")
    expect(ana.find(".table")).to_have_attribute("data-mode", "waiting")
    ben.wait(3000)
    ben.tap("Ana wants a rematch. Join it")

    expect(ben.cards.first).to_be_enabled()
    expect(ana.find(".players strong")).to_have_text(["Ben", "Ana"])
    assert ana.page.url == ben.page.url != f"{server.url}/{match.address}"
    ana.tap("Menu")
    expect(ana.button("Stop the match")).to_be_visible()


def test_a_seat_moves_to_another_device_by_a_qr_code_that_works_once(screen, new_screen, server):
    match = Match(server, "snow-tails", "Ana", BOT)
    screen.sit(match, 0)
    hand = screen.cards.all_inner_texts()
    in_menu(screen, "Ana", "Move to another device")
    link = zxingcpp.read_barcode(Image.open(io.BytesIO(screen.find(".qr svg").screenshot()))).text
    expect(screen.page.get_by_label("Link to send")).to_have_value(link)

    other = new_screen()
    requests = other.record_requests()
    other.tolerate("422|401")
    other.visit(link)
    expect(other.cards).to_have_text(hand)
    assert other.page.url == f"{server.url}/{match.address}"
    secrets = [link.split("invite=")[1], other.stored(match)["tokens"]["0"]]
    assert not any(secret in sent.url.split("#")[0] for sent in requests for secret in secrets)

    screen.confirm("Close")
    screen.tolerate("422")
    screen.visit(link)
    expect(screen.dialog).to_contain_text("This seat is not yours")
    expect(screen.cards).to_have_text(hand)


def test_a_hint_picks_the_best_move_only_where_hints_are_allowed(screen, server):
    screen.sit(Match(server, "snow-tails", "Ana", "Ben"), 0)
    expect(screen.button("Hint")).to_have_count(0)

    for game in ("snow-tails", "cool-runnings"):
        match = Match(server, game, "Ana", "Ben", allow_hints=True)
        twin = Match(server, game, "Ana", "Ben")
        best = match.send("GET", "/evaluation", match.tokens[0])["actions"][0]
        screen.sit(match, 0).tap("Hint")
        expect(screen.find(".suggestion").first).to_contain_text("%")
        screen.tap(screen.find(".suggestion").first, screen.find(".commit"))
        screen.find('.table[data-version="1"]').wait_for()
        assert match.read(0)["view"] == twin.play(0, best["action"])["view"]
