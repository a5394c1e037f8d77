"""What every text must be, whatever it says."""

import re

from referee.words import languages

LANGUAGES = languages()

_MACHINERY = re.compile(
    r"[_{}`<>]|\b(None|True|False|UNSET|null)\b|  |(?i:seat|player|place|joueur) 0"
)
_ENGLISH = re.compile(r"(?i)\b(the|and|is|of|to|with|your?|left|right|salt|pool|red|black)\b|’s\b")
_COUNTED = "(case|carte|pion|dégât|couloir|coup)"
_BAD_FRENCH = re.compile(
    r"[^\u00a0]:|[^\u202f][;?!]|\d\.\d|\d ml|'|\b(de|que) [AEIOUÉ]|(?<!’)\b(de|à) les? "
    rf"|(?<![\d,])[01](,\d)? {_COUNTED}s\b|(?<![\d,])[2-9](,\d)? {_COUNTED}\b"
)
_BAD_ENGLISH = re.compile(
    r"(?<![\d.])1 (cell|card|pawn|dent|lane|move)s\b|[2-9] (cell|pawn|dent|lane)\b|\b(he|his|him)\b"
)


def check_text(text, language):
    assert isinstance(text, str) and text == text.strip() and text, text
    assert not _MACHINERY.search(text), text
    if language == "en":
        assert not _BAD_ENGLISH.search(text), text
    if language == "fr":
        assert not _ENGLISH.search(text), text
        assert not _BAD_FRENCH.search(text), text


def check_sentence(text, language):
    check_text(text, language)
    assert not text[0].islower() and text[-1] in ".?!", text


def plain_spaces(text):
    return text.replace("\u00a0", " ").replace("\u202f", " ")
