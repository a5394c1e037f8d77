"""The conformance suite, for anyone's game. It needs no test framework.

def test_my_game():
    check_game(GAME)
"""

from .failures import ConformanceError
from .samples import SampleGame
from .suite import check_game

__all__ = ["ConformanceError", "SampleGame", "check_game"]
