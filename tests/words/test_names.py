"""A name stays text, and leaves its sentence in order."""

import unicodedata

import pytest
from babel.numbers import format_decimal

from referee.engine.events import TurnStarted
from referee.engine.words import Speaker, Words

ARABIC = "محمد"


def turn_of(name, language="en"):
    return Words(language, [name]).text(TurnStarted(0))


@pytest.mark.parametrize("name", ["{0}", "{name}", "{", "%s", "%(name)s", "<b>", "\\1", "$x", "氷"])
def test_markup_and_placeholders_stay_as_typed(name):
    assert turn_of(name) == f"It is {name}’s turn."
    assert turn_of(name, "fr") == f"C’est au tour de {name}."


@pytest.mark.parametrize("name", [ARABIC, "שרה 2", f"Ann {ARABIC}!", "٣"])
def test_a_right_to_left_name_is_isolated(name):
    assert turn_of(name) == f"It is \u2068{name}\u2069’s turn."


def test_each_name_in_a_list_is_isolated_apart():
    assert Speaker("en", [ARABIC, "שרה"]).names([0, 1]) == (
        f"\u2068{ARABIC}\u2069 and \u2068שרה\u2069"
    )


def test_no_control_or_format_character_gets_through():
    hidden = [c for c in map(chr, range(0x10000)) if unicodedata.category(c) in ("Cc", "Cf", "Cs")]
    for character in {*hidden, "\u2028", "\u2029"} - {"\u200c", "\u200d"}:
        assert turn_of(f"A{character}b") in ("It is Ab’s turn.", "It is A b’s turn.")


def test_a_name_cant_close_its_own_isolate():
    assert turn_of(f"\u2069\u202e{ARABIC}") == f"It is \u2068{ARABIC}\u2069’s turn."


@pytest.mark.parametrize("name", ["👩\u200d🚀", "می\u200cنا"])
def test_joiners_are_part_of_a_name(name):
    assert name in turn_of(name)


@pytest.mark.parametrize("name", [None, "", " \n", "\u202e\u200d"])
def test_a_seat_without_a_visible_name_is_counted_from_1(name):
    assert turn_of(name) == "It is Player 1’s turn."
    assert turn_of(name, "fr") == "C’est au tour de Joueur 1."


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Ann", "Bob", "Ann "], "Ann (1), Bob and Ann (3)"),
        (["Player 2", None, "Cy"], "Player 2 (1), Player 2 (2) and Cy"),
        (["Zoé", "Zoe\u0301", "Zoé (1)"], "Zoé (1), Zoé (2) and Zoé (1) (3)"),
    ],
)
def test_seats_that_share_a_name_are_told_apart(given, shown):
    assert Speaker("en", given).names(range(3)) == shown


@pytest.mark.parametrize(
    "phrase",
    ["d’Anne", "d’Éloïse", "d’olivier", "d’Yves", "d’Hélène", "de Yann", "de Hans", "de Bob"],
)
def test_french_elides_before_a_vowel_sound(phrase):
    name = phrase.removeprefix("d’").removeprefix("de ")
    assert turn_of(name, "fr") == f"C’est au tour {phrase}."


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("value", [0, 10, 100, 0.025, 5.975, 1.5, 998.9999, 1234.5, -2.25])
def test_numbers_are_written_as_babel_writes_them(language, value):
    assert Speaker(language).number(value) == format_decimal(value, locale=language)


def test_elision_never_rewrites_a_name():
    assert turn_of("Jean de Avila", "fr") == "C’est au tour de Jean de Avila."
