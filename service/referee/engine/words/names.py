"""Makes what people typed as their names safe to put in a sentence."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN"))
# Joiners and tag characters are part of how some scripts and emoji are spelled.
_SPELLING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


def clean(name: str) -> str:
    """One line, without control or format characters. Empty if nothing visible is left."""
    kept = "".join(
        character
        for character in " ".join(name.split())
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs") or _SPELLING.match(character)
    )
    return " ".join(unicodedata.normalize("NFC", kept).split()) if _is_visible(kept) else ""


def _is_visible(name: str) -> bool:
    return bool(_SPELLING.sub("", name).strip())


def isolate(name: str, *, always: bool = False) -> str:
    """Wraps a right-to-left name in Unicode isolates, so that it can't reorder its sentence."""
    if always or any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in name):
        return f"{_ISOLATE}{name}{_END_ISOLATE}"
    return name


def tell_apart(names: Sequence[str]) -> list[str]:
    """Adds the seat's number, from 1, to each name that two seats share."""
    counts = Counter(names)
    numbered = [f"{name} ({seat + 1})" for seat, name in enumerate(names)]
    distinct = [numbered[seat] if counts[name] > 1 else name for seat, name in enumerate(names)]
    return distinct if len(set(distinct)) == len(distinct) else numbered
