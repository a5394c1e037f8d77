"""Bots that `referee simulate` is given as `module:function`."""

import sys
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import msgspec

from ..engine.errors import IllegalAction, InvalidInput
from ..engine.game import AnyGame, Decision
from ..engine.reading import shorten
from .files import printable


class BotError(Exception):
    """A bot can't be loaded, or failed at a move. The text names the cause."""


@cache
def load_bot(name: str) -> Callable[[Decision[Any, Any]], object]:
    """Looks among the installed packages, and then in the current folder."""
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        bot: Callable[[Decision[Any, Any]], object] = resolve_name(name)
    except (Exception, SystemExit) as fault:
        hint = " Write a module's name, without `.py` or a folder." * (
            ".py:" in name or "/" in name
        )
        cause = f"{type(fault).__name__}: {printable(fault)}"
        raise BotError(f"The bot {name!r} can't be loaded ({cause}).{hint}") from None
    if not callable(bot):
        raise BotError(f"The bot {name!r} is not a function.")
    return bot


def ask_bot(name: str, game: AnyGame, state: Any, decision: Decision[Any, Any], where: str) -> Any:
    """The bot's action, once it is known to be one of the decision's. `where` names the move."""
    offered = list(decision.actions)  # The bot may sort or empty its own list.
    try:
        answer = load_bot(name)(decision)
    except (Exception, SystemExit) as fault:
        trace = "".join(traceback.format_exception(fault)).rstrip()
        raise BotError(f"The bot {name} failed at {where}.\n{trace}") from None
    try:
        action = game.read_action(dict(answer)) if isinstance(answer, Mapping) else answer
        if action in offered:
            return offered[offered.index(action)]
        game.apply(state, decision.seat, action)
        cause = "The rules allow it, but it is not among the decision's `actions`."
    except IllegalAction as refusal:
        cause = f"{refusal.code}: {refusal.detail}"
    except InvalidInput as fault:
        cause = str(fault)
    shown = shorten(msgspec.json.encode(answer, enc_hook=repr).decode())
    raise BotError(
        printable(f"The bot {name} chose an illegal action at {where}: {shown}. {cause}")
    )
