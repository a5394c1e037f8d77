"""Win chances, from a view."""

from ...engine.analysis import Estimate, Question
from .actions import Action
from .state import View


def estimate(question: Question[View, Action]) -> Estimate | None:
    """None leaves the position to the generic playouts."""
    return None
