"""The languages that exist: English, and one for each `.po` file in `referee/locales`."""

import re
from copy import copy
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from ..errors import InvalidInput
from ..reading import shorten

ENGLISH = "en"
LOCALES = Path(__file__).parents[2] / "locales"

_TAG = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{1,8}){0,6}", re.IGNORECASE | re.ASCII)


def N_(message: str) -> str:
    """Marks a text for the catalogues. It is translated later, when the language is known."""
    return message


@cache
def languages() -> tuple[str, ...]:
    """The code of every language, English first."""
    names = [file.name for file in LOCALES.iterdir()]
    return ENGLISH, *sorted(name.removesuffix(".po") for name in names if name.endswith(".po"))


def find_language(tag: str) -> str:
    """The language for a tag such as `fr`, `FR` or `fr-CA`. Raises `InvalidInput` if none fits."""
    known = {code.lower(): code for code in languages()}
    parts = re.split("[-_]", tag.lower()) if _TAG.fullmatch(tag) else []
    for length in range(len(parts), 0, -1):
        if code := known.get("_".join(parts[:length])):
            return code
    choices = ", ".join(languages())
    raise InvalidInput("lang", f"{shorten(tag)!r} is not one of the languages: {choices}.")


@cache
def translations(language: str, own_locales: Path | None = None) -> NullTranslations:
    """The service's catalogue, behind a plug-in's own if it has one in that language."""
    if own_locales is None:
        return catalogue(language, LOCALES)
    both = copy(catalogue(language, own_locales))
    both.add_fallback(catalogue(language, LOCALES))
    return both


@cache
def catalogue(language: str, folder: Path) -> NullTranslations:
    """Compiles the catalogue in memory, so that there is no `.mo` file to build or to go stale."""
    source = folder / f"{language}.po"
    if not source.is_file():
        return NullTranslations()
    # These are slow to import, and most programs that import the rules never translate.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(source.read_bytes()), locale=language))
    compiled.seek(0)
    return GNUTranslations(compiled)
