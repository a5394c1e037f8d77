"""What a game uses to word its actions, events, prompts and refusals, in any language."""

from .languages import ENGLISH, N_, find_language, languages
from .speaker import Speaker
from .words import Words

__all__ = ["ENGLISH", "N_", "Speaker", "Words", "find_language", "languages"]
