"""Pictures in a language, and as PNG."""

import io
import threading
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
import requests
from PIL import Image, ImageChops

from referee.api import png
from referee.api.problems import ApiError
from referee.api.rasterise import rasterise
from referee.engine import svg
from referee.engine.words.languages import LOCALES
from referee.games import GAMES
from referee.words import Narrator, catalogues
from tests.support.inprocess import faults, ok, refused, running
from tests.support.plugins import on_the_path
from tests.support.processes import Referee, wait_until
from tests.words.played import BUILT_IN, turns_of

each_game = pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)


def texts_in(picture):
    return [node.text for node in ElementTree.fromstring(picture).iter() if node.text]


def opened(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def lettering(text):
    box = svg.element("rect", width=100, height=40, fill="#fff")
    return opened(
        rasterise(svg.drawing("", 100, 40, box, svg.text(text, 9, 30, font_size=24)), 100)
    )


@each_game
def test_a_french_picture_differs_only_in_its_words(game):
    for turn in turns_of(game)[::200]:
        english, french = (Narrator(game, code).picture(turn.after) for code in ("en", "fr"))
        assert english == game.picture(turn.after)
        assert english.count("<") == french.count("<")
        assert "Joueur 1" in texts_in(french)
        shared = set(texts_in(english)) & set(texts_in(french)) - {game.about.name}
        assert not [text for text in shared if sum(map(str.isalpha, text)) > 2]


def test_the_svg_routes_take_lang_and_ignore_one_that_is_unknown(api):
    table = api.create("snow-tails", [{"name": "<b>&"}, {}])
    assert {"<b>&", "Joueur 2", "frein 3"} <= set(texts_in(table.get("/picture.svg?lang=FR").text))
    assert table.get("/picture.svg?lang=xx").text == table.get("/picture.svg").text


@each_game
def test_a_png_is_the_svg_with_its_words(api, game):
    table = api.create(game.id, [{"name": "Éloïse"}, {}], seed="s")
    answer = table.get("/picture.png?width=300&lang=fr&version=1", 0)
    assert (answer.status_code, answer.content_type) == (200, "image/png")
    assert answer.data == rasterise(table.get("/picture.svg?lang=fr").text, 300)
    layout, picture = ok(table.get("/layout")), opened(answer.data)
    assert picture.size == (300, pytest.approx(300 * layout["height"] / layout["width"], abs=1))
    assert answer.data != rasterise(table.get("/picture.svg").text, 300)


def test_a_stateless_png_takes_names_and_is_800_wide(api):
    game = GAMES["cool-runnings"]
    state = ok(api.post("/v1/games/cool-runnings/new", {"player_count": 2}))["state"]
    answer = api.post("/v1/games/cool-runnings/picture.png", {"state": state, "names": ["Zoé"]})
    assert answer.data == rasterise(game.picture(state, ["Zoé"]), 800)


def test_the_packaged_fonts_hold_every_letter_of_the_pictures_and_of_many_names():
    """`rasterise` never looks at the machine's fonts. A missing letter is drawn as a box."""
    messages = catalogues.read(LOCALES / "fr.po")
    drawn = [m.id + m.string for m in messages if any("picture" in path for path, _ in m.locations)]
    box, blank = lettering("\U0010fffd"), lettering(" ")
    assert ImageChops.difference(box, blank).getbbox()
    letters = set("".join(drawn) + "−×↑↓…ÉœğЮΩمש😀")
    for letter in [each for each in letters if not each.isascii() and not each.isspace()]:
        assert lettering(letter) not in (box, blank), letter


def test_a_tall_picture_is_narrowed_rather_than_drawn_huge():
    assert opened(rasterise(svg.drawing("", 10, 1000), 2000)).size == (40, 4000)


@pytest.mark.parametrize("width", ["199", "2001", "wide", "1e3"])
def test_a_wrong_width_is_refused(api, width):
    assert list(faults(api.create("snow-tails").get(f"/picture.png?width={width}"))) == ["width"]


def test_pngs_count_as_costly(tmp_path):
    with running(f"sqlite:///{tmp_path}/matches.db", costly_rate="1/day") as api:
        table = api.create("cool-runnings")
        assert table.get("/picture.png?width=200").status_code == 200
        refused(table.get("/picture.png?width=200"), 429, "rate_limited")


def test_past_the_queues_limit_a_png_is_refused_at_once(monkeypatch):
    drawing, finish = threading.Event(), threading.Event()

    def held(svg, width):
        drawing.set()
        return finish.wait(60) and b"drawn"

    monkeypatch.setattr(png, "_run_script", held)
    drawer = png.PngDrawer(most_waiting=0)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(drawer.draw, "", 200)
        assert drawing.wait(60)
        with pytest.raises(ApiError, match="Too many PNGs"):
            drawer.draw("", 200)
        finish.set()
        assert first.result() == drawer.draw("", 200) == b"drawn"


def test_a_picture_that_cant_be_drawn_says_why():
    with pytest.raises(RuntimeError, match=r"A PNG could not be drawn: (?s:.*)ValueError"):
        png.PngDrawer().draw("no picture", 200)


def test_a_worker_serves_other_requests_while_it_draws(tmp_path):
    """The drawing process is held at its start, by a module that waits for a file to appear."""
    started, go = tmp_path / "started", tmp_path / "go"
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys, time\n"
        "if any(argument.endswith('rasterise.py') for argument in sys.orig_argv):\n"
        f"    open({str(started)!r}, 'w').close()\n"
        f"    while not os.path.exists({str(go)!r}):\n"
        "        time.sleep(0.01)\n"
    )
    server = Referee(tmp_path, store=f"sqlite:///{tmp_path}/matches.db")
    server.environment |= on_the_path(tmp_path)
    with ThreadPoolExecutor() as pool, server:
        url = f"{server.url}/v1/games/snow-tails"
        state = requests.post(f"{url}/new", json={"player_count": 2}, timeout=60).json()["state"]
        body = {"json": {"state": state}, "timeout": 120}
        drawn = pool.submit(requests.post, f"{url}/picture.png?width=200", **body)
        wait_until(started.exists, "the drawing to start")
        assert requests.post(f"{url}/picture", **body).ok  # Costly work itself, so not held either.
        assert not drawn.done()
        go.touch()
        assert opened(drawn.result().content).width == 200
