"""French drops the vowel of `de` and `que` before another vowel: "le dé d’Anne".

A catalogue can't know what a placeholder will hold, so it writes `de {name}`, and this mends it.
"""

import re
from collections.abc import Mapping

_BEFORE_PLACEHOLDER = re.compile(r"\b([dD]|\w*[qQ]u)e \{(\w+)\}")
# Spelling doesn't tell whether an h is silent, so only the common first names that have one elide.
_VOWEL_SOUND = re.compile(
    "[aeiouàâäáéèêëîïíôöóùûüúæœ]|y[^aeiouàâéèêîôû]"
    "|h(?:[eé]l[eèéo]|enri|erv|ermi|ug[ou]|ube|ect|or[at]|ipp|ilai|adri|onor|yac)",
    re.IGNORECASE,
)


def can_elide(language: str, template: str) -> bool:
    return language.partition("_")[0] == "fr" and bool(_BEFORE_PLACEHOLDER.search(template))


def elide(template: str, values: Mapping[str, object]) -> str:
    """The template, with an apostrophe wherever its value begins with a vowel sound."""

    def mend(found: re.Match[str]) -> str:
        word, field = found.groups()
        return f"{word}’{{{field}}}" if _VOWEL_SOUND.match(str(values[field])) else found[0]

    return _BEFORE_PLACEHOLDER.sub(mend, template)
