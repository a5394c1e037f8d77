"""Evaluations and reviews in words."""

import pytest

from referee.analysis.documents import ChartPoint, Review, ReviewedMove, TurningPoint
from referee.games import GAMES, Move, Record, to_data
from referee.words import review_in_words
from tests.support.inprocess import ok
from tests.words.played import BUILT_IN, games_of
from tests.words.reading import LANGUAGES, check_sentence

each_game = pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)


def record_of(game, length):
    moves = tuple(Move(turn.seat, turn.action) for turn in games_of(game)[0][:length])
    return Record(game.id, 1, 2, {}, "2-0", moves)


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_has_the_labels_of_the_legal_actions(api, game, language):
    table = api.create(game.id, [{"name": "Ann"}, {}], allow_hints=True, seed="s")
    legal = ok(table.get(f"?lang={language}", 0))["legal_actions"]
    hint = ok(table.get(f"/evaluation?lang={language}", 0))
    check_sentence(hint["text"], language)
    assert ("Ann" in hint["text"]) != game.about.cooperative
    assert hint["actions"]
    for rated in hint["actions"]:
        assert {"seat": 0, "action": rated["action"], "label": rated["label"]} in legal


@each_game
def test_a_records_review_is_worded_with_its_names(api, game):
    body = to_data(record_of(game, 4)) | {"names": ["Zoé", "Léa"]}
    moves = ok(api.post(f"/v1/games/{game.id}/review?lang=fr", body))["moves"]
    assert moves
    for move in moves:
        check_sentence(move["text"], "fr")
        assert move["label"] in move["text"] and body["names"][move["seat"]] in move["text"]


def test_an_ended_matchs_review_is_worded(api):
    table = api.create("snow-tails", [{"name": "Ann"}, {}], seed="s")
    ok(table.move(0))
    ok(table.post("/abort", seat="host"))
    assert ok(table.get("/review?lang=en"))["moves"][0]["text"].startswith("Move 1: Ann chose “")
    assert "text" not in ok(table.get("/review"))["moves"][0]


def test_a_review_says_what_was_better_and_where_the_game_turned():
    game = GAMES["snow-tails"]
    record = record_of(game, 4)
    played, better = record.moves[0].action, game.read_action({"type": "play", "brake": 1})
    review = Review(
        (ReviewedMove(0, 0, played, 0.31, better, 0.52, "playouts"),),
        False,
        (ChartPoint(0, (0.5, 0.5)), ChartPoint(1, (0.3, 0.7)), ChartPoint(4, (0.9, 0.1))),
        (TurningPoint(1, 4, 1, (0.6, -0.6)), TurningPoint(0, 1, 0, (-0.2, 0.2))),
    )
    worded = review_in_words(game, game.words("en", ["Ann", "Bob"]), review, record, lambda: None)
    assert worded.moves[0].text.endswith("of 31%, where “Brake 1: speed 5” gave 52%.")
    over_several, single = (point.text for point in worded.turning_points)
    assert over_several == "Over moves 2 to 4, Ann’s chance went from 30% to 90%."
    assert single.startswith("On move 1, Bob’s chance went from 50% to 70%. Round 1: ")
    assert "Ann’s sled has speed" in single
