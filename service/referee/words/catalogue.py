"""A game's entry in the catalogue, translated and with `how_to_play`."""

import inspect
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import replace

from ..engine.about import About, Option, Rule, Section
from ..engine.documents import classes_in
from ..engine.game import AnyGame
from ..engine.words import Words
from ..engine.words.plain import titled


@cache
def about_in_words(game: AnyGame, language: str | None) -> About:
    """Codes, names and the components' `value`s stay as they are, since programs read them."""
    about = game.about
    if language is None:
        return about
    words = game.words(language)
    translate = words.translate

    def rules(given: tuple[Rule, ...]) -> tuple[Rule, ...]:
        return tuple(replace(rule, rule=translate(rule.rule)) for rule in given)

    return replace(
        about,
        summary=translate(about.summary),
        options=tuple(_option(words, option) for option in about.options),
        components=tuple(
            replace(c, description=translate(c.description)) for c in about.components
        ),
        refusals=rules(about.refusals),
        endings=rules(about.endings),
        how_to_play=tuple(
            Section(translate(title), translate(text)) for title, text in words.lesson
        )
        or _plain_lesson(game, words),
    )


def texts_of(about: About) -> Iterator[str]:
    """The texts that `about_in_words` translates, which need no `N_` in a game's source."""
    yield about.summary
    yield from (option.description for option in about.options)
    yield from (component.description for component in about.components)
    yield from (rule.rule for rule in (*about.refusals, *about.endings))


def _option(words: Words[Any, Any], option: Option) -> Option:
    return replace(
        option,
        description=words.translate(option.description),
        title=_title(words, option.name),
        labels=tuple(_title(words, choice) for choice in option.choices),
    )


def _title(words: Words[Any, Any], code: str | int | bool) -> str:
    if isinstance(code, bool):
        return words.say("Yes") if code else words.say("No")
    if isinstance(code, str):
        title = words.titles.get(code)
        return words.translate(title) if title else words.translate_own(titled(code))
    return str(code)


def _plain_lesson(game: AnyGame, words: Words[Any, Any]) -> tuple[Section, ...]:
    actions = [inspect.cleandoc(kind.__doc__ or "") for kind in classes_in(game.types.action)]
    sections = {
        words.say("The game"): [game.about.summary],
        words.say("Your turn"): [" ".join(action.split()) for action in actions],
        words.say("The end"): [ending.rule for ending in game.about.endings],
    }
    return tuple(
        Section(title, "\n".join(words.translate(text) for text in texts if text))
        for title, texts in sections.items()
        if any(texts)
    )
