"""Adds words to answers that already hold only what their reader may know."""

from ..engine.words import find_language, languages
from .analysis import evaluation_in_words, review_in_words
from .catalogue import about_in_words
from .narrator import Narrator, draw, in_words
from .refusals import refusal_in_words

__all__ = [
    "Narrator",
    "about_in_words",
    "draw",
    "evaluation_in_words",
    "find_language",
    "in_words",
    "languages",
    "refusal_in_words",
    "review_in_words",
]
