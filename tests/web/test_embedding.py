"""The element in another site's page, and the table's own page away from the service's root."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.processes import Referee
from tests.support.programs import ROOT
from tests.web.matches import BOT, Match, deck_of
from tests.web.players import cool_runnings, play_out
from tests.web.screen import LAPTOP

KEY, APP_KEY = "open-sesame", "the-clubs-own-secret-key"
ONE_MOVE = {"track": ["plain"], "deck": deck_of("pool", 2)}
HOSTILE_STYLES = """
  html { font-size: 40px; direction: rtl; --seat: red; --ink: red; --panel: 0px; }
  * { color: red !important; letter-spacing: 9px; text-transform: uppercase; }
  .card, .panel { display: none !important; }
  body { margin: 0; }
  referee-table { width: 320px; height: 560px; float: left; }
"""
LISTEN = """
  window.heard = [];
  for (const type of ["referee-update", "referee-end"]) {
    document.addEventListener(type, ({ target, detail }) => {
      heard.push([target.id, type, detail.version, detail.you]);
    });
  }
"""
BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new DOMException("No."); } });"""


@pytest.fixture(scope="module")
def keyed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keyed")
    (folder / "apps.toml").write_text(f'[club]\nkeys = ["{APP_KEY}"]\n')
    with Referee(folder, api_keys=KEY, apps=folder / "apps.toml") as own:
        yield own


def host_page(site, server, *tags):
    """A page under the policy that docs/embedding.md asks for. Gives its address."""
    address, folder = site
    policy = f"default-src 'self'; script-src 'self' {server.url}; connect-src {server.url}"
    (folder / "host.css").write_text(HOSTILE_STYLES)
    (folder / "host.js").write_text(LISTEN)
    (folder / "index.html").write_text(
        f"""<!doctype html><meta charset="utf-8"><title>Club</title>
        <meta http-equiv="Content-Security-Policy" content="{policy}; img-src 'self' {server.url}">
        <link rel="stylesheet" href="host.css"><script src="host.js"></script>
        <script type="module" src="{server.url}/embed.js"></script>
        <button id="own" class="primary">Club</button>{"".join(tags)}"""
    )
    return f"{address}#club"


def tag(element_id, match, **attributes):
    given = {"id": element_id, "game": match.game, "match": match.id} | attributes
    return f"<referee-table {' '.join(f'{k}={v!r}' for k, v in given.items())}></referee-table>"


def test_two_tables_in_a_hostile_page_each_play_their_own_seat(new_screen, site, keyed):
    match = Match(
        keyed, "cool-runnings", "Ana", "Ben", key=KEY, options=ONE_MOVE, allow_rematch=True
    )
    tags = (
        tag("a", match, invite=match.invite(0)),
        tag("b", match, token=match.tokens[1], lang="fr"),
    )
    address = host_page(site, keyed, *tags)
    screen = new_screen(viewport=LAPTOP).visit(address)
    ana, ben = screen.find("#a"), screen.find("#b")
    expect(ana.locator(".card").first).to_be_visible()
    screen.page.reload()
    history = screen.page.evaluate("history.length")

    expect(ben.locator(".card").first).to_contain_text("Piscine")
    label = ana.locator(".players strong").first
    expected = {"color": "rgb(22, 36, 58)", "letter-spacing": "normal", "font-size": "12px"}
    for name, value in (expected | {"direction": "ltr", "text-transform": "none"}).items():
        expect(label).to_have_css(name, value)
    expect(screen.find("#own")).to_have_css("border-radius", "0px")
    screen.tap(screen.button("How to play", ana), screen.find("#own"), screen.button("Close", ana))

    screen.tap(ana.locator(".card").first, "Slide Me", "Play the card")
    expect(ben.locator("[data-winner]")).to_contain_text("Ana")
    screen.tap("Replay", "Next move")
    expect(ana.locator(".caption h2")).to_have_text("Move 1 of 1")
    heard = screen.page.evaluate("heard")
    for element, seat in (("a", 0), ("b", 1)):
        events = [("referee-update", 0), ("referee-update", 1), ("referee-end", 1)]
        assert [h[1:] for h in heard if h[0] == element] == [[*event, seat] for event in events]

    screen.tap("Standings", "Play again", ben.locator(".panel .primary"))
    expect(ben.locator(".card").first).to_be_enabled()
    expect(ana.locator(".card").first).to_be_disabled()
    assert screen.page.evaluate("[location.href, history.length, document.title]") == [
        address,
        history,
        "Club",
    ]
    assert match.tokens[1] not in screen.page.evaluate("JSON.stringify(localStorage)")


def test_the_guides_back_end_seats_its_user_without_a_key_in_the_page(screen, site, keyed):
    guide, back_end = (ROOT / "docs" / "embedding.md").read_text(), {}
    exec(re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1], back_end)
    match_id = back_end["create_match"](keyed.url, APP_KEY, {"u1": "Ana", "u2": "Ben"})
    html = back_end["table_html"](keyed.url, APP_KEY, match_id, 0)

    screen.visit(host_page(site, keyed, html))

    assert APP_KEY not in html
    expect(screen.cards.first).to_be_enabled()


def test_without_a_match_it_sets_one_up_even_with_storage_blocked(screen, site, keyed):
    screen.page.add_init_script(BLOCK_STORAGE)
    element = f'<referee-table game="seven-dwarfs" api-key="{KEY}"></referee-table>'
    screen.visit(host_page(site, keyed, element)).tap("Start the match", "Roll the die")
    expect(screen.log.first).to_contain_text("Player 1 rolls")

    other = Match(keyed, "snow-tails", "Ana", "Ben", key=KEY)
    change = """(table, attributes) => {
      for (const [name, value] of Object.entries(attributes)) table.setAttribute(name, value);
    }"""
    table = screen.find("referee-table")
    with screen.page.expect_response(f"**/{other.id}/stream*") as stream:
        table.evaluate(change, {"game": other.game, "match": other.id, "invite": other.invite(0)})
    expect(screen.cards).to_have_count(5)
    with screen.page.expect_event("requestfailed", lambda sent: sent.url == stream.value.url):
        table.evaluate("table => table.remove()")


def test_the_own_page_asks_for_a_key_when_the_server_wants_one(new_screen, keyed):
    screen = new_screen(keyed.url)
    screen.tolerate("401")
    screen.visit("#/seven-dwarfs").tap("Start the match")
    for reason, key in (("needs an API key", "barley"), ("doesn't know", f" {KEY} ")):
        expect(screen.dialog).to_contain_text(reason)
        screen.page.get_by_label("API key").fill(key)
        screen.confirm("Continue")
    expect(screen.button("Roll the die")).to_be_visible()


def test_a_copy_on_another_origin_sends_tokens_only_to_the_service_it_names(
    new_screen, site, server, keyed
):
    address, root = site
    folder = shutil.copytree(ROOT / "clients" / "web", root / "table")
    page = folder / "index.html"
    unset = '<meta name="referee-api" content="">'
    page.write_text(page.read_text().replace(unset, unset.replace('""', f'"{server.url}"')))
    match = Match(server, "cool-runnings", "Ana", BOT, options=ONE_MOVE)
    screen = new_screen(f"{address}table")
    requests = screen.record_requests()
    play_out(screen.sit(match, 0), cool_runnings)

    screen.tolerate("404")
    page.write_text(page.read_text().replace(server.url, keyed.url))
    screen.page.reload()
    expect(screen.find(".failure")).to_contain_text("no such match")
    for sent in requests:
        assert sent.url.startswith((address, f"{server.url}/v1/", f"{keyed.url}/v1/"))
        assert match.tokens[0] not in sent.url
        assert "authorization" not in sent.headers or sent.url.startswith(server.url)
    assert screen.stored(match)["tokens"]


def test_the_table_works_under_a_path_prefix(new_screen, server):
    prefix = f"{server.url}/games/referee/"
    screen = new_screen(prefix)
    strays = []

    def strip_prefix(route):
        url = route.request.url
        if not url.startswith(prefix):
            strays.append(url)
        route.continue_(url=url.replace(prefix, f"{server.url}/"))

    screen.page.route(re.compile(".*"), strip_prefix)
    screen.visit("#/seven-dwarfs").tap("Start the match", "Roll the die")
    expect(screen.log.first).to_contain_text("Player 1 rolls")
    screen.page.goto("about:blank")  # The page must not outlive what strips the prefix for it.
    screen.page.unroute_all(behavior="ignoreErrors")
    assert strays == []
