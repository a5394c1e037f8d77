"""Shuffles and rolls that anyone can check, in any language, from the seed."""

import secrets
from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

from .documents import Count, Document, Seed, one_more

Item = TypeVar("Item")


class Rng(Document, frozen=True):
    """The source of all chance in a game. Secret: whoever knows it knows every shuffle."""

    seed: Seed
    """Any text."""
    draws: Count = 0
    """How many numbers have been drawn so far."""


def fresh_seed() -> str:
    """128 random bits, as text."""
    return secrets.token_hex(16)


def fresh_rng() -> Rng:
    return Rng(fresh_seed())


def hash_seed(seed: str) -> str:
    """What a match shows from its start, and its Record is later checked against."""
    return sha256(seed.encode()).hexdigest()


def draw_below(rng: Rng, bound: int) -> tuple[int, Rng]:
    digest = sha256(f"{rng.seed}:{rng.draws}".encode()).digest()
    return int.from_bytes(digest, "big") % bound, Rng(rng.seed, one_more(rng.draws))


def shuffle(rng: Rng, items: Iterable[Item]) -> tuple[tuple[Item, ...], Rng]:
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        other, rng = draw_below(rng, last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile), rng
