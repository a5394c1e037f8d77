"""Games are found through entry points, and one that can't be used stops the start."""

import os
import subprocess
import sys

import pytest

from referee.games import GAMES, GameLoadError, registry
from tests.support.plugins import on_the_path
from tests.support.programs import ROOT

IMPORTS = "from msgspec.structs import replace\nfrom tests.plugins.high_card import HighCard\n"


def game_with_id(game_id):
    return f"{IMPORTS}GAME = HighCard()\nGAME.about = replace(GAME.about, id={game_id!r})"


def install(folder, source):
    """Writes what pip would for a package of one module."""
    (folder / "acme_game.py").write_text(source)
    info = folder / "acme_games-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: acme-games\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[referee.games]\nacme = acme_game:GAME\n")


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Loads the games afresh, and leaves those of this process as they are."""

    def load_with(source):
        install(tmp_path, source)
        monkeypatch.syspath_prepend(tmp_path)
        return registry.load_games.__wrapped__()

    yield load_with
    sys.modules.pop("acme_game", None)


def test_plug_ins_follow_the_built_in_games(load):
    assert list(load(game_with_id("acme"))) == [*GAMES, "acme"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import missing_library", "No module named 'missing_library'"),
        ("def (", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("", "has no attribute 'GAME'"),
        ("from referee.engine import Game\nGAME = Game()", "abstract method"),
        (f"{IMPORTS}GAME = HighCard", "must be an instance"),
        (f"{IMPORTS}GAME = HighCard()\nGAME.types = None", "Its `types` must be"),
        (game_with_id("My Game"), "lower-case words"),
        (game_with_id("snow-tails"), "The package referee already uses the id snow-tails"),
    ],
)
def test_a_game_that_cannot_be_used_is_named_with_its_package(load, source, cause):
    with pytest.raises(GameLoadError, match="of the package acme-games") as caught:
        load(source)
    assert cause in str(caught.value)


def test_a_copy_of_the_source_that_was_never_installed_says_so(monkeypatch):
    monkeypatch.setattr(registry, "entry_points", lambda group: ())
    with pytest.raises(GameLoadError, match="Install Referee with pip"):
        registry.load_games.__wrapped__()


def run(folder, *arguments):
    environment = os.environ | on_the_path(folder)
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def test_a_broken_game_stops_the_server_with_one_line(tmp_path):
    install(tmp_path, "import missing_library")
    done = run(tmp_path, "-m", "referee", "serve", "--port", "0")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert "acme-games" in done.stderr


def test_a_plug_in_that_imports_the_library_can_be_imported_first(tmp_path):
    install(tmp_path, f"from referee.games import Move\n{game_with_id('acme')}")
    root = str(ROOT)
    script = f"import sys; sys.path.append({root!r}); import acme_game, referee.games as games"
    done = run(tmp_path, "-c", f"{script}; assert games.GAMES['acme'] is acme_game.GAME")
    assert done.returncode == 0, done.stderr
