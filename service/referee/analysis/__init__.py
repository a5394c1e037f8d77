"""Win chances, hints and reviews, for any game. Pure, like the rules."""

from .documents import Evaluation, Review
from .evaluation import evaluate
from .reviews import review

__all__ = ["Evaluation", "Review", "evaluate", "review"]
