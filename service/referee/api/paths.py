"""The parameters that a route's path may hold, for Flask's rules and for the OpenAPI document."""

import re
from typing import Any, NamedTuple

from werkzeug.routing import BaseConverter, Map, PathConverter

from ..engine.game import AnyGame
from ..games import GAMES

EXAMPLE_MATCH_ID = "0123456789abcdef" * 2


class GameConverter(BaseConverter):
    """Matches only the ids of the installed games, and gives the game itself."""

    def __init__(self, url_map: Map) -> None:
        super().__init__(url_map)
        self.regex = f"(?:{'|'.join(map(re.escape, GAMES))})"

    def to_python(self, value: str) -> AnyGame:
        return GAMES[value]

    def to_url(self, value: AnyGame | str) -> str:
        return value if isinstance(value, str) else value.id


class WholeConverter(BaseConverter):
    """Flask's `int` also takes other scripts' digits, and numbers of any length."""

    regex = "[0-9]{1,10}"

    def to_python(self, value: str) -> int:
        return int(value)


class TextConverter(PathConverter):
    """Any text. Servers decode %2F before routing, so it must take slashes, even at its start."""

    regex = r"[\s\S]+"
    part_isolating = False


CONVERTERS = {"game": GameConverter, "whole": WholeConverter, "text": TextConverter}


class PathParameter(NamedTuple):
    rule: str
    """As Flask writes it. Its name is that of the handler's argument."""
    description: str
    schema: dict[str, Any]
    example: object


_TEXT = {"type": "string", "minLength": 1}
_WHOLE = {"type": "integer", "minimum": 0}

PATH_PARAMETERS = {
    "game": PathParameter("<game:game>", "The game's id.", _TEXT, next(iter(GAMES))),
    "id": PathParameter("<match_id>", "The match's id.", _TEXT, EXAMPLE_MATCH_ID),
    "seat": PathParameter("<whole:seat>", "The seat, from 0.", _WHOLE, 0),
    "version": PathParameter("<whole:version>", "A version of the match.", _WHOLE, 0),
    "player_id": PathParameter("<text:player_id>", "The app's id for the player.", _TEXT, "p-17"),
}


def flask_rule(path: str) -> str:
    return path.format_map({name: parameter.rule for name, parameter in PATH_PARAMETERS.items()})


def parameters_in(path: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", path)
