"""`?lang=` on the catalogue, the stateless routes and matches."""

import ast
import json
import re
from typing import get_args

import pytest

from referee.api.problems import KINDS
from referee.engine.words import Speaker
from referee.matches.errors import Code, MatchError
from referee.matches.events import MatchEvent
from referee.words import refusal_in_words
from tests.support.inprocess import faults, ok, refused
from tests.support.programs import ROOT
from tests.words.played import BUILT_IN
from tests.words.reading import LANGUAGES, check_sentence, check_text, plain_spaces

each_game = pytest.mark.parametrize("game_id", [game.id for game in BUILT_IN])
WORDS = ("label", "text", "prompt")
ANN_AND_BOB = [{"name": "Ann"}, {"name": "Bob"}]


def without_words(data):
    if isinstance(data, dict):
        return {key: without_words(value) for key, value in data.items() if key not in WORDS}
    return [without_words(item) for item in data] if isinstance(data, list) else data


def prompt(table, seat=None, language="en"):
    return plain_spaces(ok(table.get(f"?lang={language}", seat))["prompt"])


def told(table, language="en"):
    log = ok(table.get(f"/log?lang={language}"))["log"]
    texts = [item.get("text") for entry in log for item in (entry, *entry["events"])]
    return [text for text in texts if text]


class TestTheCatalogue:
    @each_game
    @pytest.mark.parametrize("language", LANGUAGES)
    def test_it_teaches_the_game_and_labels_its_options(self, api, game_id, language):
        about = ok(api.get(f"/v1/games/{game_id}?lang={language}"))
        assert about in ok(api.get(f"/v1/games?lang={language}"))["games"]
        assert len(about["how_to_play"]) >= 5
        for section in about["how_to_play"]:
            check_text(section["title"], language)
            check_sentence(section["text"], language)
        for option in about["options"]:
            check_text(option["title"], language)
            assert len(set(option["labels"])) == len(option["choices"])

    @each_game
    def test_its_texts_are_translated_and_its_codes_are_not(self, api, game_id):
        plain, french = (ok(api.get(f"/v1/games/{game_id}{q}")) for q in ("", "?lang=fr-CA"))
        assert "how_to_play" not in plain and plain["summary"] != french["summary"]
        for part, code, text in [
            ("options", "name", "description"),
            ("components", "name", "description"),
            ("refusals", "code", "rule"),
            ("endings", "code", "rule"),
        ]:
            for ours, theirs in zip(plain[part], french[part], strict=True):
                assert ours[code] == theirs[code] and ours[text] != theirs[text]

    def test_an_unknown_language_is_refused_with_those_that_exist(self, api):
        assert ", ".join(LANGUAGES) in faults(api.get("/v1/games?lang=xx"))["lang"]


@each_game
class TestStateless:
    @pytest.fixture
    def post(self, api, game_id):
        return lambda route, **body: api.post(f"/v1/games/{game_id}/{route}", body)

    @pytest.fixture
    def start(self, post):
        body = {"player_count": 2, "seed": "s", "with_legal_actions": True, "names": ["Zoé"]}
        return ok(post("new?lang=fr", **body))

    def test_lang_only_adds_words(self, post, start):
        state, move = start["state"], without_words(start["legal_actions"][0])
        assert "Zoé" in start["prompt"]
        for route, body in [
            ("apply", {**move, "with_legal_actions": True}),
            ("legal-actions", {"preview": True}),
            ("replay", {"moves": [move]}),
        ]:
            plain, worded = (ok(post(route + q, state=state, **body)) for q in ("", "?lang=fr"))
            assert worded != plain == without_words(worded)

    def test_a_legal_move_can_be_sent_back_whole(self, post, start, game_id):
        state = start["state"]
        move = ok(post("legal-actions?lang=fr", state=state, preview=True))["legal_actions"][0]
        assert move.keys() == {"seat", "action", "label", "preview"}
        assert ok(post("validate?lang=fr", state=state, **move))["preview"] == move["preview"]
        after = ok(post("apply", state=state, **move))["state"]
        assert ok(post("replay", state=state, moves=[move]))["state"] == after
        record = {"player_count": 2, "seed": "s", "moves": [move], "names": ["Zoé"]}
        assert ok(post("replay?lang=fr", **record))["state"] == after

    def test_a_suggestion_has_its_label(self, post, start):
        move = ok(
            post("suggest?lang=fr", state=start["state"], seat=0, level="easy", names=["Zoé"])
        )
        assert move in start["legal_actions"]

    def test_a_refusal_uses_the_names(self, post, start):
        body = {"state": start["state"], "names": ["Zoé"]}
        move = start["legal_actions"][0] | {"seat": 1}
        details = [
            refused(post("apply?lang=fr", **body, **move), 422, "not_your_turn"),
            refused(post("replay?lang=fr", **body, moves=[move]), 422, "not_your_turn"),
            refused(post("suggest?lang=fr", **body, seat=1), 422, "not_your_turn"),
            ok(post("validate?lang=fr", **body, **move)),
        ]
        assert {plain_spaces(each["detail"]) for each in details} == {
            "Ce n’est pas à vous de jouer : on attend Zoé."
        }

    @pytest.mark.parametrize("names", ["Ann", [1], ["x" * 65], [None] * 101])
    def test_wrong_names_are_refused(self, post, names):
        (path,) = faults(post("new", player_count=2, names=names))
        assert path.startswith("names")


class TestMatches:
    @each_game
    def test_lang_only_adds_words(self, api, game_id):
        table = api.create(game_id, ANN_AND_BOB, seed="s")
        ok(table.move(0))
        seat = table.read()["to_act"][0]
        for route in ("?preview=true&", "/log?"):
            plain, worded = (ok(table.get(route + q, seat)) for q in ("", "lang=fr"))
            assert worded != plain == without_words(worded)

    @each_game
    def test_a_request_without_lang_builds_no_words(self, api, game_id, monkeypatch):
        monkeypatch.setattr(Speaker, "__init__", None)
        table = api.create(game_id, seed="s")
        refused(table.move(1, table.first_action(0)), 422, "not_your_turn")
        ok(table.move(0))
        assert table.log()

    def test_a_refused_move_uses_the_names(self, api):
        table = api.create("seven-dwarfs", ANN_AND_BOB)
        body = {"action": {"type": "roll"}}
        expected = "It is not your turn: the game is waiting for Ann."
        assert table.post("/moves?lang=en", body, 1).json["detail"] == expected
        assert ok(table.post("/validate?lang=en", body, 1))["detail"] == expected

    def test_a_stream_is_worded(self, api):
        table = api.create("seven-dwarfs", ANN_AND_BOB, seed="s")
        ok(table.move(0))
        ok(table.post("/abort", seat="host"))
        stream = table.get("/stream?after=0&lang=en").text
        update = json.loads(re.search("^data: (.*)", stream, re.M)[1])
        assert update["log"] == ok(table.get("/log?lang=en"))["log"]
        assert update["match"]["prompt"] == prompt(table)

    def test_everything_that_can_happen_to_a_match_is_told(self, api):
        seats = [{"name": "Ann"}, {"kind": "open"}, {"kind": "open"}, {"kind": "open"}]
        options = {"allow_undo": True, "allow_rematch": True, "turn_seconds": 60, "seed": "s"}
        table = api.create("snow-tails", seats, **options)
        assert prompt(table) == "Waiting for 3 more players to join."
        table.join(name="Max")
        ok(table.post("/leave", seat=1))
        table.join(name="Bob")
        table.join(name="Cy")
        assert prompt(table, language="fr") == "On attend encore 1 personne."
        ok(table.post("/start", {"level": "easy"}, "host"))
        for change in ({"name": "Di"}, {"auto": ["forced"]}):
            ok(api.send("PATCH", f"{table.path}/seats/2", table.tokens[2], json=change))
        ok(table.post("/pause", seat="host"))
        assert prompt(table) == "The clock is paused. Round 1: Ann is choosing cards."
        ok(table.post("/resume", seat="host"))

        undo = {"move_version": ok(table.move(0))["log"][0]["version"]}
        ok(table.post("/undo", undo, 0))
        assert prompt(table, 0).startswith("The undo is waiting for the others to agree. Round 1")
        assert prompt(table, 1).startswith("Ann wants to undo a move: do you agree? Your turn")
        assert prompt(table).startswith("Ann wants to undo a move. Round 1")
        ok(api.send("DELETE", f"{table.path}/undo", table.tokens[1]))
        for seat in range(3):
            ok(table.post("/undo", undo, seat))

        api.clock.now += 61
        table.read()
        ok(api.send("DELETE", f"{table.path}/seats/2", table.host))
        ok(table.post("/leave", seat=1))
        ok(table.post("/resign", seat=0))
        ok(table.post("/rematch", seat=0))

        kinds = {event["type"] for entry in table.log() for event in entry["events"]}
        assert kinds >= {kind.__struct_config__.tag for kind in get_args(MatchEvent)}
        for language in LANGUAGES:
            for text in told(table, language):
                check_sentence(text, language)
        assert set(told(table)) >= {
            "Max takes seat 2.",
            "Seat 2 is given up.",
            "An easy bot takes seat 4.",
            "Seat 3 now goes by the name Di.",
            "Everyone agrees, so 1 move is undone.",
            "Ann ran out of time, so a bot plays this move.",
            "The host removes Di from the match.",
            "Bob leaves.",
            "Ann resigns.",
        }

    def test_the_prompt_of_an_ended_match_is_its_outcome(self, api):
        stopped, resigned, lost = (
            api.create(game, ANN_AND_BOB) for game in ("snow-tails", "snow-tails", "seven-dwarfs")
        )
        ok(stopped.post("/abort", seat="host"))
        assert prompt(stopped) == "The match was stopped, and has no result."
        ok(resigned.post("/resign", seat=0))
        assert prompt(resigned) == "The match ended by forfeit. The match goes to Bob."
        for seat in (0, 1):
            ok(lost.post("/resign", seat=seat))
        assert prompt(lost) == "The match ended by forfeit. Nobody wins the match."

    def test_a_winner_who_forfeited_is_not_left_as_the_winner(self, api):
        die = [{"colour": "red", "pips": 20}]
        table = api.create("seven-dwarfs", ANN_AND_BOB, options={"die": die})
        ok(table.post("/resign", seat=1))
        table.tokens[1] = None
        table.play_out()
        assert prompt(table).endswith("a player who forfeits can’t win. The match goes to Ann.")

    def test_a_refusal_names_its_own_cause(self, api):
        table = api.create("seven-dwarfs")
        problem = refused(table.post("/undo?lang=fr", {"move_version": 1}, 0), 403, "forbidden")
        assert problem["detail"] == "Dans cette partie, les coups ne peuvent pas être annulés."
        assert "no such route" in api.get("/v1/games/seven-dwarfs/nothing?lang=fr").json["detail"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_about_a_match_has_words(language):
    for_programmers = {"idempotency_key_reused"}
    reasons = set(_reasons_in_the_source())
    assert len(reasons) >= 8
    for code in set(get_args(Code)) - for_programmers:
        assert code in KINDS
        check_sentence(refusal_in_words(MatchError(code, ""), code, language), language)
    for code, reason in reasons:
        detail = refusal_in_words(MatchError(code, "", reason), code, language)
        check_sentence(detail, language)
        assert detail != refusal_in_words(MatchError(code, ""), code, language), reason


def _reasons_in_the_source():
    for path in (ROOT / "service/referee/matches").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "MatchError":
                for reason in [*call.args[2:], *(keyword.value for keyword in call.keywords)]:
                    yield call.args[0].value, reason.value
