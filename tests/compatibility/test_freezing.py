"""The fixtures are there, and the script that writes the next release's still works."""

from click.testing import CliRunner

from referee import __version__
from referee.games import GAMES
from tests.compatibility import freeze
from tests.compatibility.releases import RELEASES, known_part

FILES = ["matches.json", "records.json", "redis.json", "sqlite.sql", "state.json"]


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_this_version_is_frozen():
    assert __version__ in RELEASES, "Run `python -m tests.compatibility.freeze`."


def test_the_script_writes_a_release_once(tmp_path, monkeypatch):
    monkeypatch.setattr(freeze, "FOLDER", tmp_path)
    assert CliRunner().invoke(freeze.main, catch_exceptions=False).exit_code == 0
    for_games = {f"{game_id}/{name}" for game_id in GAMES for name in FILES}
    assert files_in(tmp_path / __version__) == {
        "openapi.json",
        "names.json",
        "club.json",
        *for_games,
    }
    second = CliRunner().invoke(freeze.main)
    assert second.exit_code == 1 and "--again" in second.output


def test_comparisons_forgive_added_fields_and_nothing_else():
    then = {"a": [{"b": 1}]}
    assert known_part({"a": [{"b": 1, "new": 2}], "new": 3}, then) == then
    for changed in ({}, {"a": []}, {"a": [{"b": 2}]}, {"a": [{}]}, {"a": [{"b": 1}, {"b": 1}]}):
        assert known_part(changed, then) != then
