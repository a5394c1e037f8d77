"""Logs go both ways between this release and 1.0.0."""

import io
import json
import subprocess
import sys
import tarfile

import pytest

from referee.matches.added_fields import put_back
from referee.matches.codec import Codec
from referee.matches.presenter import show_entries
from referee.matches.stored import StoredEntry
from referee.words import Narrator
from tests.support.programs import ROOT, find_program
from tests.words.played import BUILT_IN, turns_of
from tests.words.reading import LANGUAGES, check_sentence

RELEASE = "69e26c4"
READ_WITH_1_0 = """
import sys, referee
from referee.games import GAMES
from referee.matches.stored import Decoder
assert referee.__file__.startswith(sys.argv[1])
decoders = {name: Decoder(game) for name, game in GAMES.items()}
lines = [line.split(b" ", 1) for line in sys.stdin.buffer]
print(sum(len(decoders[name.decode()].entries([entry])) for name, entry in lines))
"""


def entries_of(game):
    return [
        StoredEntry("c", "p", 1, 0, turn.seat, "player", turn.action, turn.events)
        for turn in turns_of(game)
    ]


@pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)
def test_the_added_fields_survive_the_store(game):
    codec, entries = Codec(game), entries_of(game)
    assert [codec.decode_entry(codec.encode_entry(entry)) for entry in entries] == entries


def test_a_field_from_a_later_release_is_left_out():
    events = turns_of(BUILT_IN[0])[0].events
    assert put_back(events, {0: {"from_the_future": 1}}) == events


def test_release_1_0_reads_the_entries_that_we_write(tmp_path):
    archive = [find_program("git"), "archive", RELEASE, "service/referee"]
    packed = subprocess.run(archive, cwd=ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(packed)) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(tmp_path)
    lines = [
        b"%b %b\n" % (game.id.encode(), codec.encode_entry(entry))
        for game in BUILT_IN
        for codec in [Codec(game)]
        for entry in entries_of(game)
    ]
    read = subprocess.run(
        [sys.executable, "-c", READ_WITH_1_0, str(tmp_path.resolve())],
        cwd=tmp_path / "service",
        input=b"".join(lines),
        capture_output=True,
    )
    assert read.stdout.strip() == b"%d" % len(lines), read.stderr.decode()


@pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_logs_that_1_0_stored_get_sentences(game, language):
    frozen = ROOT / "tests/compatibility/releases/1.0.0" / game.id / "redis.json"
    hashes = [stored["hash"] for stored in json.loads(frozen.read_text("utf-8")).values()]
    stored = [value.encode() for fields in hashes for key, value in fields.items() if key.isdigit()]
    entries = show_entries(map(Codec(game).decode_entry, stored), 0)
    events = [e for entry in Narrator(game, language).entries(entries) for e in entry.events]
    assert len(events) > 50
    for event in events:
        if event.type != "seat_joined":  # It quotes a name, which may be anything.
            check_sentence(event.text, language)
