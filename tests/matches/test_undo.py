"""Undoing moves by agreement, and past positions."""

import json

import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.games import GAMES, to_data
from tests.matches.kit import (
    BOT,
    DWARFS,
    HARMLESS,
    OPEN,
    RACE,
    ROLL,
    play,
    seconds_left,
    send,
    summary,
    undo,
)
from tests.support.inprocess import ok, refused


def test_a_move_is_undone_once_everyone_agrees(api):
    table = api.create(RACE, [{}, {}, {}], allow_undo=True, turn_seconds=30, seed="undo")
    start = table.read(0)
    play(table, 2)
    assert summary(undo(table, 1, 1))["undo"] == {"move_version": 1, "agreed": [1]}
    assert summary(undo(table, 1, 1))["version"] == 3
    assert summary(undo(table, 0, 1))["undo"]["agreed"] == [0, 1]
    api.clock.now += 10
    match = summary(undo(table, 2, 1))
    assert (match["version"], match["undo"], seconds_left(api, match)) == (5, None, 30)
    assert table.log()[-1]["events"] == [{"type": "moves_undone", "move_version": 1, "count": 2}]
    now = table.read(0)
    assert (now["view"], now["legal_actions"]) == (start["view"], start["legal_actions"])
    assert summary(undo(table, 2, 1)) == match
    refused(table.move(0, version=4), 409, "version_conflict")


def test_a_move_or_a_refusal_withdraws_the_request(api):
    table = api.create(DWARFS, allow_undo=True, options=HARMLESS)
    play(table)
    ok(undo(table, 0, 1))
    assert summary(send(table, "DELETE", "/undo", 1))["undo"] is None
    assert summary(send(table, "DELETE", "/undo", 1))["version"] == 3
    ok(undo(table, 0, 1))
    assert summary(table.move(1, version=1))["undo"] is None
    assert summary(undo(table, 1, 1))["undo"] == {"move_version": 1, "agreed": [1]}


def test_an_undone_move_keeps_its_key(api):
    table = api.create(DWARFS, [{}, BOT], allow_undo=True)
    first = ok(table.move(0, ROLL, key="k"))
    version = summary(undo(table, 0, 1))["version"]
    again = ok(table.move(0, ROLL, key="k"))
    assert (again["log"], again["match"]["version"]) == (first["log"], version)


def test_a_wrongly_entered_die_can_be_corrected(memory_api):
    table = memory_api.create(DWARFS, allow_undo=True, options={"rolling": "reported"})
    wrong, right = [move["action"] for move in table.read(0)["legal_actions"][:2]]
    ok(table.move(0, wrong))
    ok(undo(table, 0, 1))
    ok(undo(table, 1, 1))
    ok(table.move(0, right))
    ok(table.post("/abort", seat="host"))
    assert ok(table.get("/record"))["moves"] == [{"seat": 0, "action": right}]


def test_what_cannot_be_undone_says_why(memory_api):
    plain = memory_api.create(DWARFS)
    play(plain)
    refused(undo(plain, 0, 1), 403, "forbidden")
    table = memory_api.create(DWARFS, [{}, BOT, {}, {}], allow_undo=True, options=HARMLESS)
    play(table)
    assert table.log()[1]["cause"] == "bot"
    for version in (2, 99):
        assert "not a move" in refused(undo(table, 0, version), 409, "cannot_undo")["detail"]
    ok(undo(table, 0, 1))
    assert summary(table.post("/leave", seat=3))["undo"] is None
    assert "left" in refused(undo(table, 0, 1), 409, "cannot_undo")["detail"]
    ok(table.post("/abort", seat="host"))
    refused(undo(table, 0, 1), 409, "match_aborted")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_after_undos_the_record_replays_to_the_result(memory_api, game, tmp_path):
    table = memory_api.create(game.id, [{}, BOT], allow_undo=True, seed="records")
    first = play(table)
    ok(undo(table, 0, play(table)))
    play(table)
    ok(undo(table, 0, first))
    ended, record = table.play_out(), ok(table.get("/record"))
    assert to_data(game.view(game.replay(game.read_record(record)))) == ended["view"]
    assert ended["outcome"]["undos"] == 2
    (tmp_path / "record.json").write_text(json.dumps(record))
    assert CliRunner().invoke(main, ["check", str(tmp_path / "record.json")]).exit_code == 0


def test_each_past_position_is_what_its_reader_was_shown(api):
    table = api.create(RACE, [{}, {}, OPEN], allow_undo=True, seed="past")
    readers, shown = (None, "host", 0, 1), []
    steps = [
        lambda: None,
        table.join,
        *[lambda: play(table)] * 3,
        *[lambda seat=seat: undo(table, seat, 3) for seat in range(3)],
        lambda: play(table),
        lambda: table.post("/abort", seat="host"),
    ]
    for step in steps:
        step()
        shown.append([table.read(reader) for reader in readers])
    for version, matches in enumerate(shown):
        for reader, match in zip(readers, matches, strict=True):
            then = {name: match[name] for name in ("version", "view", "to_act", "standings")}
            assert ok(table.get(f"/positions/{version}", reader)) == then
    assert shown[0][2]["view"]["players"][0]["hand"] is None
    refused(table.get(f"/positions/{len(shown)}"), 404, "not_found")
