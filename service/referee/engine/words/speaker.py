"""Builds sentences in one language, about one table of players."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import ClassVar, Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent, get_decimal_symbol

from .elision import Elision, elide, elisions_in
from .languages import ENGLISH, N_, catalogue, translations
from .names import clean, isolate, tell_apart

_PLAYER = N_("Player {number}")

_Template = tuple[str, tuple[Elision, ...]]


class Speaker:
    """Messages are written in English, with `{placeholders}`. Values are never read as markup."""

    locales: ClassVar[Path | None] = None
    """A plug-in's own folder of catalogues, such as `Path(__file__).parent / "locales"`."""

    def __init__(self, language: str = ENGLISH, names: Sequence[str | None] = ()) -> None:
        self.language = language
        self._names = _seat_names(language, tuple(names))

    def say(self, message: str, /, **values: object) -> str:
        """The message in this language, with its placeholders filled in."""
        template, elisions = _template(self.language, self.locales, message)
        return (elide(template, elisions, values) if elisions else template).format_map(values)

    def say_count(self, singular: str, plural: str, count: float, /, **values: object) -> str:
        """As `say`, in the form that this language uses for `count`, which fills `{count}`."""
        template, elisions = _plural_template(self.language, self.locales, singular, plural, count)
        values["count"] = _decimal(self.language, count)
        return (elide(template, elisions, values) if elisions else template).format_map(values)

    def translate(self, text: str) -> str:
        """A text that has no placeholders, so that its braces are only braces."""
        return _template(self.language, self.locales, text)[0] if text else text

    def translate_own(self, text: str) -> str:
        """From a plug-in's own catalogue alone, since a lone word may mean more in another game."""
        return (
            catalogue(self.language, self.locales).gettext(text) if self.locales and text else text
        )

    def name(self, seat: int) -> str:
        """The seat's name, or "Player 1" for seat 0."""
        if 0 <= seat < len(self._names):
            return self._names[seat]
        return self._unnamed(seat)

    def given_name(self, name: str | None, seat: int) -> str:
        """A name that the seat had at some time, made as safe as its present one."""
        return _seat_names(self.language, (name,))[0] if clean(name or "") else self._unnamed(seat)

    def names(self, seats: Iterable[int]) -> str:
        """Such as "Ann, Bob and Player 3"."""
        return self.all_of(map(self.name, seats))

    def all_of(self, items: Iterable[object]) -> str:
        """Such as "1, 2 and 3"."""
        return _listed(self.language, tuple(map(str, items)), "standard")

    def one_of(self, items: Iterable[object]) -> str:
        """Such as "1, 2 or 3"."""
        return _listed(self.language, tuple(map(str, items)), "or")

    def clauses(self, clauses: Iterable[str]) -> str:
        """One sentence, with a semicolon between its clauses."""
        return self.say("{sentence}.", sentence=self.say("; ").join(clauses))

    def number(self, value: float) -> str:
        """With this language's decimal sign, and up to three decimals."""
        return _decimal(self.language, value)

    def percent(self, share: float) -> str:
        """A share from 0 to 1, as a whole percentage."""
        return format_percent(share, locale=_locale(self.language))

    def _unnamed(self, seat: int) -> str:
        return self.say(_PLAYER, number=seat + 1)


@cache
def _locale(language: str) -> Locale:
    # British English has no comma before the "and" of a list.
    return Locale.parse("en_GB" if language == ENGLISH else language)


@lru_cache(maxsize=4096)
def _template(language: str, locales: Path | None, message: str) -> _Template:
    template = translations(language, locales).gettext(message)
    return template, elisions_in(language, template)


@lru_cache(maxsize=4096)
def _plural_template(
    language: str, locales: Path | None, singular: str, plural: str, count: float
) -> _Template:
    # gettext knows only whole numbers, so 1.5 borrows the form of one that Babel classes with it.
    form_of = _locale(language).plural_form
    alike = (whole for whole in range(100) if form_of(whole) == form_of(count))
    whole = int(count) if count == int(count) else next(alike, 2)
    template = translations(language, locales).ngettext(singular, plural, whole)
    return template, elisions_in(language, template)


@lru_cache(maxsize=1024)
def _seat_names(language: str, given: tuple[str | None, ...]) -> tuple[str, ...]:
    unnamed = _template(language, None, _PLAYER)[0]
    names = [
        clean(name or "") or unnamed.format(number=seat + 1) for seat, name in enumerate(given)
    ]
    right_to_left = _locale(language).text_direction == "rtl"
    return tuple([isolate(name, always=right_to_left) for name in tell_apart(names)])


@lru_cache(maxsize=4096)
def _listed(language: str, items: tuple[str, ...], style: Literal["standard", "or"]) -> str:
    return format_list(items, style, _locale(language))


@lru_cache(maxsize=4096)
def _decimal(language: str, value: float) -> str:
    if not 0 <= value < 999:
        return format_decimal(value, locale=_locale(language))
    # Babel takes ten times as long, and a small number needs only its decimal sign.
    return f"{value:.3f}".rstrip("0").rstrip(".").replace(".", _decimal_sign(language))


@cache
def _decimal_sign(language: str) -> str:
    return get_decimal_symbol(_locale(language))
