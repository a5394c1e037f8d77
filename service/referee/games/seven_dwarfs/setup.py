"""The options, and the table before the first roll."""

from msgspec import UNSET, UnsetType

from ...engine.chance import Rng
from ...engine.documents import Document
from ...engine.errors import InvalidInput
from .components import BOARD, Board, Die, Rolling, check_board, default_die
from .state import OFF_BOARD, Dwarf, State


class Options(Document, frozen=True):
    """Choices for a new game. Each may be left out."""

    extra_jokers: bool | UnsetType = UNSET
    """Deals two jokers each however many play, as in the rulebook's variant. False by default."""
    rolling: Rolling | UnsetType = UNSET
    """`simulated` by default. With `reported` the die is real, and each `roll` gives its face."""
    board: Board | UnsetType = UNSET
    """Your own path, ladders and traps."""
    die: Die | UnsetType = UNSET
    """Your own die. By default the yellow die for two players and the white for more, or red 1–6
    and black 1–6 when `rolling` is `reported`."""


def set_up(player_count: int, options: Options, rng: Rng) -> State:
    board = BOARD if options.board is UNSET else options.board
    check_board(board, "options.board", InvalidInput)
    rolling: Rolling = "simulated" if options.rolling is UNSET else options.rolling
    jokers = 2 if player_count == 4 or options.extra_jokers is True else 1
    return State(
        dwarfs=(Dwarf(OFF_BOARD, jokers),) * player_count,
        board=board,
        die=default_die(player_count, rolling) if options.die is UNSET else options.die,
        rolling=rolling,
        rng=rng,
    )
