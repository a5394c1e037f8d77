"""Checks of what people are shown: the layout, the picture, the words and the win chances."""

from math import isclose
from random import Random
from typing import Any
from xml.etree import ElementTree

from ..engine.analysis import Question
from ..engine.errors import IllegalAction
from ..engine.game import AnyGame
from ..engine.words import Words, languages
from .failures import Fault, require
from .samples import Sample, Turn

_ODD_NAMES = ("<script>x</script>", "\"'&amp;]]><!--", "\x00\x1b\ud800\uffff", "氷" * 64, "{0}%s")
_USE_SVG = "Write it with `referee.engine.svg`, which escapes text."


def layout_is_sound(sample: Sample) -> None:
    layout = sample.game.layout(sample.states[0])
    constant = sample.game.layout(sample.states[-1]) == layout
    require(constant, "`make_layout` must give the same layout throughout a game.")
    ids = {cell.id for cell in layout.cells}
    require(len(ids) == len(layout.cells) > 0, "A layout needs cells, each with an id of its own.")
    for cell in layout.cells:
        inside = all(0 <= x <= layout.width and 0 <= y <= layout.height for x, y in cell.polygon)
        message = "The cell `{}` needs three corners or more, all within the layout's size."
        require(inside and len(cell.polygon) >= 3, message, cell.id)


def picture_is_safe(sample: Sample) -> None:
    game, state = sample.game, sample.probed[-1].after
    layout = game.layout(state)
    try:
        odd, plain = (
            ElementTree.fromstring(game.picture(state, names).encode())
            for names in (_ODD_NAMES, ())
        )
    except (ElementTree.ParseError, UnicodeEncodeError) as fault:
        raise Fault(f"The picture is not well-formed XML with every name. {_USE_SVG}") from fault
    is_svg = odd.tag == "{http://www.w3.org/2000/svg}svg"
    require(is_svg, f"The picture's root must be `svg`, with its namespace. {_USE_SVG}")
    box, expected = odd.get("viewBox", "").split(), (0, 0, layout.width, layout.height)
    fits = len(box) == 4 and all(
        isclose(float(given), wanted, abs_tol=0.01)
        for given, wanted in zip(box, expected, strict=True)
    )
    require(fits, "The picture's `viewBox` must be the layout's size, {}.", expected)
    same_elements = [node.tag for node in odd.iter()] == [node.tag for node in plain.iter()]
    require(same_elements, f"A player's name became markup in the picture. {_USE_SVG}")
    links = [value for node in odd.iter() for key, value in node.items() if key.endswith("href")]
    require(all(link.startswith("#") for link in links), "The picture must link to no other file.")


def lesson_is_worded(game: AnyGame) -> None:
    for language in languages():
        words = game.words(language)
        for title, text in words.lesson:
            _is_text(words.translate(title), "A title in the `lesson`")
            _is_text(words.translate(text), "A text in the `lesson`")


def events_are_worded(sample: Sample) -> None:
    """A few events of each type, as the mover and as a spectator see them."""
    by_type: dict[str, list[Any]] = {}
    for turn in sample.turns:
        for event in turn.events:
            seen = [event.seen_by(turn.move.seat), event.seen_by(None)]
            by_type.setdefault(event.type, []).append(seen)
    for words in _in_each_language(sample):
        for name, found in by_type.items():
            for event in (event for seen in sample.some(found, 3) for event in seen):
                _is_text(words.text(event), f"The `text` of `{name}`")
        _is_text(words.ending(sample.game.view(sample.states[-1])), "The `ending`")


def decisions_are_worded(sample: Sample, turn: Turn) -> None:
    game, state, seat = sample.game, turn.before, turn.move.seat
    view, to_act = game.view(state, seat), game.to_act(state)
    legal = game.legal_actions(state, seat)
    refused = []
    for action in sample.some(sample.other_actions, 5):
        try:
            game.apply(state, seat, action)
        except IllegalAction as refusal:
            refused.append((refusal.code, action))
    for words in _in_each_language(sample):
        labels = words.labels(view, seat, legal)
        for label in labels:
            _is_text(label, "A `label`")
        require(
            len(set(labels)) == len(labels) == len(legal),
            "Each legal action needs a `label` that differs from all the others, but they are {}.",
            labels,
        )
        _is_text(words.prompt(game.view(state, to_act[0]), to_act[0]), "The `prompt`")
        _is_text(words.waiting(game.view(state), to_act), "The `waiting` sentence")
        for code, action in refused:
            if (sentence := words.refusal(code, view, seat, action)) is not None:
                _is_text(sentence, f"The `refusal` for `{code}`")


def _in_each_language(sample: Sample) -> list[Words[Any, Any]]:
    names = ["{0} %s", *[None] * (sample.player_count - 1)]
    return [sample.game.words(language, names) for language in languages()]


def _is_text(text: object, what: str) -> None:
    require(
        isinstance(text, str) and text.strip(), "{} must be some text, but is {}.", what, [text]
    )


def estimates_are_chances(sample: Sample) -> None:
    """Only one position of each game, since an estimate is costly."""
    game, turn = sample.game, sample.probed[-1]
    seat = sample.random.choice([None, *game.to_act(turn.before)])
    legal = () if seat is None else game.legal_actions(turn.before, seat)
    actions = [action for action in legal if action.type not in game.never_suggested][:3]
    view = game.view(turn.before, seat)
    first, second = (
        game.estimate(Question(view, seat, actions, Random(1), lambda: None)) for _ in range(2)
    )
    same = first == second
    require(same, "`estimate` answered one question in two ways. Use only `question.random`.")
    if first is None:
        return
    message = "`estimate` needs a row of chances for each action, or one row if there is none."
    require(len(first.chances) == max(len(actions), 1), message)
    for row in first.chances:
        sound = len(row) == sample.player_count and all(0 <= chance <= 1 for chance in row)
        require(sound, "`estimate` needs a chance from 0 to 1 for each seat, but gave {}.", row)
