"""A plug-in without words of its own gets plain ones, and may bring its own catalogue."""

from copy import copy

from referee.engine.documents import Tagged
from referee.engine.events import Event, GameEnded, TurnStarted
from referee.engine.words import Words
from referee.games import GAMES
from referee.matches.presenter import list_moves
from referee.words import Narrator, about_in_words


class TakeStones(Tagged, frozen=True, tag="take_stones"):
    count: int
    target: int | None = None
    in_secret: bool = False


class Guess(Event, frozen=True, tag="guess"):
    seat: int
    colour: str


def without_words(game_id, words=Words):
    game = copy(GAMES[game_id])
    game.words = words
    return game


def test_labels_and_texts_come_from_types_with_names_for_seats():
    words = Words("en", ["Ann"])
    assert words.label(None, 0, TakeStones(2)) == "Take stones: count 2"
    assert words.label(None, 0, TakeStones(0, 1, True)) == (
        "Take stones: count 0, target Player 2, in secret"
    )
    assert words.text(Guess(0, "dark_red")) == "Guess: Ann, colour dark red."
    assert words.text(GameEnded("any", (0, 1))) == "The game is over: Ann and Player 2 win."


def test_plain_words_dont_borrow_another_games_translation():
    assert Words("fr").text(Guess(0, "red")) == "Guess\u00a0: Joueur 1, colour red."


def test_a_game_without_a_lesson_gets_one_from_its_catalogue_entry():
    lesson = about_in_words(without_words("seven-dwarfs"), "en").how_to_play
    assert [section.title for section in lesson] == ["The game", "Your turn", "The end"]
    assert lesson[1].text.startswith("The active player rolls the die.\n")


def test_labels_that_a_game_fails_to_tell_apart_are_numbered():
    class Terse(Words):
        def label(self, view, seat, action):
            return "Go"

    game = without_words("seven-dwarfs", Terse)
    state = game.new(2, {"rolling": "reported"})
    moves = Narrator(game, "en").moves(list_moves(game, state, [0], previews=False), state)
    assert [move.label for move in moves] == [f"Go [{number}]" for number in range(1, 13)]


def test_a_plug_ins_catalogue_comes_before_the_services(tmp_path):
    (tmp_path / "fr.po").write_text(
        'msgid "Take stones"\nmsgstr "Prendre"\n\nmsgid "It is your turn."\nmsgstr "À toi."\n',
        "utf-8",
    )

    class Own(Words):
        locales = tmp_path

    assert Own("fr").label(None, 0, TakeStones(2)) == "Prendre\u00a0: count 2"
    assert Own("fr").prompt(None, 0) == "À toi."
    assert Own("fr").text(TurnStarted(0)) == "C’est au tour de Joueur 1."
    assert Words("fr").prompt(None, 0) == "À vous de jouer."
