"""Over whole games of every size and option, everything has words in every language."""

import re
from collections import Counter
from decimal import Decimal
from random import Random

import pytest
from msgspec.structs import replace

from referee.engine.documents import classes_in
from referee.games import GAMES, IllegalAction
from referee.matches.added_fields import take_out
from referee.matches.presenter import list_moves
from referee.words import Narrator, about_in_words
from tests.words.played import BUILT_IN, NAMES, games_of, turns_of
from tests.words.reading import LANGUAGES, check_sentence, check_text

each_game = pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)
each_language = pytest.mark.parametrize("language", LANGUAGES)

_MISTAKES = {
    "cool-runnings": [{"type": kind} for kind in ("pass", "melted")],
    "seven-dwarfs": [{"type": "roll"}, {"type": "roll", "face": {"colour": "red", "pips": 19}}],
    "snow-tails": [
        {"type": "play"},
        {"type": "play", "left": 1, "right": 2},
        {"type": "discard", "cards": []},
    ],
}


@each_game
@each_language
def test_every_event_has_a_sentence_with_or_without_the_fields_added_since_1_0(game, language):
    words = game.words(language, NAMES)
    events = {event for turn in turns_of(game) for event in turn.events}
    assert {type(event) for event in events} == set(classes_in(game.types.event))
    variants = {*events, *take_out(tuple(events))[0], *(event.seen_by(None) for event in events)}
    for text in {words.text(event) for event in variants}:
        check_sentence(text, language)
        assert not re.search(r"[.?!] \w", text), f"More than one sentence: {text}"


@each_game
@each_language
def test_every_legal_action_has_a_short_label_of_its_own(game, language):
    words, labels, kinds = game.words(language, NAMES), set(), set()
    for turn in turns_of(game):
        actions = game.legal_actions(turn.before, turn.seat)
        own = words.labels(game.view(turn.before, turn.seat), turn.seat, actions)
        assert len(set(own)) == len(actions)
        labels.update(own)
        kinds.update(map(type, actions))
    assert {kind.__name__ for kind in set(classes_in(game.types.action)) - kinds} <= {"Pass"}
    for label in labels:
        check_text(label, language)
        assert len(re.sub(r" \(.*\)$", "", label)) <= 80


@each_game
def test_the_labels_of_several_seats_differ_too(game):
    narrator = Narrator(game, "en", ["Ann", "Ann", "Ann (2)"])
    for turn in turns_of(game)[::40]:
        seats = range(game.player_count(turn.before))
        moves = narrator.moves(list_moves(game, turn.before, seats, previews=False), turn.before)
        assert len({move.label for move in moves}) == len(moves) > 0


@each_game
@each_language
def test_every_position_has_its_prompts(game, language):
    words, narrator, prompts = game.words(language, NAMES), Narrator(game, language, NAMES), set()
    for turn in turns_of(game):
        prompts.add(words.prompt(game.view(turn.before, turn.seat), turn.seat))
        prompts.add(narrator.prompt(turn.after))
    for prompt in prompts:
        check_sentence(prompt, language)


@each_game
def test_every_refusal_has_a_sentence_of_its_own_in_every_language(game):
    narrators = [Narrator(game, language, NAMES) for language in LANGUAGES]
    codes, details = set(), set()
    for state, seat, action in _attempts(game):
        try:
            game.apply(state, seat, action)
        except IllegalAction as refusal:
            codes.add(refusal.code)
            details.update((each.words.language, each.refusal(refusal)) for each in narrators)
    assert codes == {rule.code for rule in game.about.refusals}
    for language, detail in details:
        check_sentence(detail, language)
        assert detail not in [rule.rule for rule in about_in_words(game, language).refusals]


def _attempts(game):
    """Moves that were right at another moment, or for another seat, and plain mistakes."""
    random, turns = Random(0), turns_of(game)
    mistakes = [game.read_action(action) for action in _MISTAKES[game.id]]
    for turn in random.sample(turns, 500) + [each[-1] for each in games_of(game)]:
        count = game.player_count(turn.before)
        altered = [
            replace(turn.action, **{field: value})
            for field, value in (("target", random.randrange(-1, count)), ("bonus", True))
            if hasattr(turn.action, field)
        ]
        for action in (turn.action, random.choice(turns).action, *mistakes, *altered):
            yield turn.before, turn.seat, action
            yield turn.after, random.randrange(count), action


@pytest.mark.parametrize(
    ("language", "loss"),
    [
        (
            "en",
            r".* melts (?P<lost>[\d.]+) ml of (?P<name>\w+)’s cube, leaving (?P<left>[\d.]+) ml\.",
        ),
        (
            "fr",
            r".* fondre (?P<lost>[\d,]+)\sml du glaçon de (?P<name>\w+), .* (?P<left>[\d,]+)\sml\.",
        ),
    ],
)
def test_a_cool_runnings_log_adds_up_to_the_ice_lost(language, loss):
    game, names = GAMES["cool-runnings"], ["Bea", "Cy", "Di", "Flo"]
    words = game.words(language, names)
    simulated = [turns for turns in games_of(game) if not game.is_reported(turns[0].before)]
    for turns in simulated:
        lost = Counter()
        for event in (event for turn in turns for event in turn.events):
            if told := re.fullmatch(loss, words.text(event.seen_by(None))):
                lost[told["name"]] += Decimal(told["lost"].replace(",", "."))
                assert 6 - lost[told["name"]] == Decimal(told["left"].replace(",", "."))
        cubes = [player.cube for player in turns[-1].after.players]
        assert [6000 - 1000 * lost[name] for name in names[: len(cubes)]] == cubes
    assert len(simulated) > 10
