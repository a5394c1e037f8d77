"""French drops the vowel of `de` and `que` before another vowel: "le dé d’Anne".

A catalogue can't know what a placeholder will hold, so it writes `de {name}`, and this mends it.
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

_BEFORE_PLACEHOLDER = re.compile(r"\b([dD]|\w*[qQ]u)e \{(\w+)\}")
# Spelling doesn't tell whether an h is silent, so only the common first names that have one elide.
_VOWEL_SOUND = re.compile(
    "[aeiouàâäáéèêëîïíôöóùûüúæœ]|y[^aeiouàâéèêîôû]"
    "|h(?:[eé]l[eèéo]|enri|erv|ermi|ug[ou]|ube|ect|or[at]|ipp|ilai|adri|onor|yac)",
    re.IGNORECASE,
)


class Elision(NamedTuple):
    field: str
    whole: str
    """Such as `de {name}`."""
    elided: str
    """Such as `d’{name}`."""


def elisions_in(language: str, template: str) -> tuple[Elision, ...]:
    found = _BEFORE_PLACEHOLDER.finditer(template) if language.partition("_")[0] == "fr" else ()
    return tuple([Elision(each[2], each[0], f"{each[1]}’{{{each[2]}}}") for each in found])


def elide(template: str, elisions: Iterable[Elision], values: Mapping[str, object]) -> str:
    """The template, with an apostrophe wherever the value begins with a vowel sound."""
    for field, whole, elided in elisions:
        if _VOWEL_SOUND.match(str(values[field])):
            template = template.replace(whole, elided)
    return template
