"""What a game is written against. docs/adding-a-game.md walks through it.

The names below are public. The modules that define them are not, except for `svg`.
"""

from . import svg
from .about import TURN_REFUSALS, About, Component, Option, Rule
from .analysis import Estimate, Question
from .chance import Rng, draw_below, shuffle
from .documents import Cell, Document, Layout, NoOptions, Result, Seat, Standing, Tagged
from .errors import IllegalAction, InvalidInput, InvalidState
from .events import Event, GameEnded
from .game import Decision, Game, Step, Types, not_your_turn
from .standings import Place, rank_places
from .words import N_, Words

__all__ = [
    "N_",
    "TURN_REFUSALS",
    "About",
    "Cell",
    "Component",
    "Decision",
    "Document",
    "Estimate",
    "Event",
    "Game",
    "GameEnded",
    "IllegalAction",
    "InvalidInput",
    "InvalidState",
    "Layout",
    "NoOptions",
    "Option",
    "Place",
    "Question",
    "Result",
    "Rng",
    "Rule",
    "Seat",
    "Standing",
    "Step",
    "Tagged",
    "Types",
    "Words",
    "draw_below",
    "not_your_turn",
    "rank_places",
    "shuffle",
    "svg",
]
