"""On every size of screen, nothing moves under the finger or hides what a decision needs."""

from playwright.sync_api import expect

from tests.web.matches import Match, deck_of

SIZES = [(320, 553), (375, 553), (360, 640), (390, 720), (568, 320), (844, 390)]
SIZES += [(860, 568), (1024, 640)]
SALT = {"attack": "salt", "move": 2}
# A part is in full view if it is inside the window, is on top at its edges, and doesn't scroll.
FIND_HIDDEN = """(table, selector) => [...table.querySelectorAll(selector)].filter((part) => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const points = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
  const isOnTop = (point) => part.contains(table.getRootNode().elementFromPoint(...point));
  const isClipped = !part.matches(".window") && part.scrollHeight > part.clientHeight + 1;
  return isClipped || !points.every(isOnTop);
}).map((part) => part.className + ": " + part.textContent.slice(0, 400))"""
MEASURE = "parts => parts.map((part) => [part.offsetLeft, part.offsetTop, part.offsetHeight])"


def hidden(screen, selector):
    assert screen.find(selector).count() > 0
    return screen.find(".table").evaluate(FIND_HIDDEN, selector)


def each_size(screen):
    for width, height in SIZES:
        screen.page.set_viewport_size({"width": width, "height": height})
        yield width, height


def check_choosing(screen, name, choose):
    fixed = screen.find(".window, .card, .harness button, .actions button")
    needed = (
        ".window, .card, .harness button, .use button, .actions button, .foresight, .players li"
    )
    screen.uncover(name)
    before = {size: fixed.evaluate_all(MEASURE) for size in each_size(screen)}
    choose()
    for size in each_size(screen):
        assert fixed.evaluate_all(MEASURE) == before[size], size
        assert hidden(screen, needed) == [], size
        assert screen.find(".window").bounding_box()["height"] >= 130, size


def test_a_turn_of_snow_tails_fits(screen, server):
    match = Match(
        server, "snow-tails", "Ana", "Ben", "Cleo", "Dan", "Eve", seed="drift", allow_hints=True
    )
    screen.sit(match, 0, 1)
    route = screen.find(".routes button").first
    check_choosing(screen, "Ana", lambda: screen.tap(screen.cards.last, "Left dog 3", route))


def test_a_turn_of_cool_runnings_and_the_warning_about_salt_fit(screen, server):
    options = {"deck": deck_of(**SALT), "melting": "reported"}
    names = ["Ana", "Benjamin", "Cleopatra", "Dan"]
    match = Match(server, "cool-runnings", *names, options=options, allow_hints=True)
    screen.sit(match, 0, 1)
    check_choosing(screen, "Ana", lambda: screen.tap(screen.cards.first, "Attack Benjamin"))

    match.play(0, {"type": "attack", "card": SALT, "target": 1})
    match.play(1, {"type": "take_hit"})
    screen.tap("Français")
    expect(screen.find(".latest")).to_contain_text("yeux")
    for size in each_size(screen):
        assert hidden(screen, ".caption, .covered .check, .actions button") == [], size


def test_the_dwarfs_die_and_answers_fit(screen, server):
    options = {"rolling": "reported"}
    match = Match(
        server, "seven-dwarfs", "Ana", "Ben", "Cleo", "Dan", options=options, allow_undo=True
    )
    for _ in range(2):
        screen.sit(match, 0, 1, 2, 3)
        for size in each_size(screen):
            assert hidden(screen, ".window, .caption, .panel button") == [], size
        match.play(match.read()["to_act"][0])
