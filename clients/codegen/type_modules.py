"""Writes `types/` and `_known_games.py`."""

from .document import NOTICE, Schema, games_in, shared_schemas
from .typed_dicts import Module

# The type parameters of the client's classes, in their order.
OF_A_MATCH = ["ActionInput", "Match", "Update", "Entry", "Verdict", "Record"]
OF_A_GAME = [
    *OF_A_MATCH,
    *["StateInput", "OptionsInput", "MoveInput", "Position", "Step", "LegalMove", "View", "Move"],
]
IMPORTS = """
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
"""
FLAVOURS = {"": "_sync", "Async": "_async"}


def type_sources(document: Schema) -> dict[str, str]:
    """Each file's source, by its path in the package."""
    schemas, games = document["components"]["schemas"], games_in(document)
    modules = {game_id: game_id.replace("-", "_") for game_id in games}
    shared = Module(shared_schemas(schemas, list(games.values())), "", None)
    define_all(shared)
    sources = {
        f"types/{modules[game_id]}.py": game_source(game_id, Module(schemas, prefix, shared))
        for game_id, prefix in games.items()
    }
    title = "The documents that all games share. Each game's own are in a module of its name."
    sources["types/__init__.py"] = module_source(shared, title)
    sources["_known_games.py"] = known_games_source(modules, shared)
    return sources


def define_all(module: Module) -> None:
    """A request's body is made from a method's arguments, so it needs no type."""
    for name in module.schemas:
        if name.startswith(module.prefix) and not name.endswith("Request"):
            module.define(name)
    if module.shared is None:
        module.define("SeatRequest")


def module_source(module: Module, title: str, imports: str = "") -> str:
    if module.imports:
        imports += f"from . import {', '.join(sorted(module.imports))}\n"
    head = f'"""{title}\n\n{NOTICE}\n"""\n{IMPORTS}{imports}'
    return "\n".join([head, f"__all__ = {list(module.definitions)}", *module.definitions.values()])


def game_source(game_id: str, module: Module) -> str:
    define_all(module)
    imports = ""
    for flavour, package in FLAVOURS.items():
        imports += f"from ..{package} import game as {package}_game, match as {package}_match\n"
        for kind in ("Game", "Match", "Host", "Seat"):
            parameters, home = (OF_A_GAME, "game") if kind == "Game" else (OF_A_MATCH, "match")
            arguments = ", ".join(module.use(module.prefix + name) for name in parameters)
            name = f"{flavour}{kind}Client"
            module.definitions[name] = f"{name}: TypeAlias = {package}_{home}.{name}[{arguments}]\n"
    title = f"The documents of `{game_id}`, and the client's classes with them filled in."
    return module_source(module, title, imports)


def known_games_source(modules: dict[str, str], shared: Module) -> str:
    used = (shared.use(name) if name in shared.schemas else "Any" for name in OF_A_GAME)
    arguments = ", ".join(used)
    head = f'''"""Gives each game its own types, and any other game those that all share.

{NOTICE}
"""
# A literal id is also a str, and it is meant to give more exact types.
# mypy: disable-error-code="overload-overlap"

from typing import Any, Literal, TypeAlias, overload
from ._async.game import AsyncGameClient
from ._async.transport import AsyncTransport
from ._sync.game import GameClient
from ._sync.transport import Transport
from .types import {", ".join([*modules.values(), *shared.definitions])}
'''
    aliases = [f"Any{f}Game: TypeAlias = {f}GameClient[{arguments}]\n" for f in FLAVOURS]
    return "\n".join([head, *aliases, *(known_games_class(modules, f) for f in FLAVOURS)])


def known_games_class(modules: dict[str, str], flavour: str) -> str:
    results = {f"Literal[{key!r}]": f"{name}.{flavour}GameClient" for key, name in modules.items()}
    overloads = "".join(
        "    @overload\n"
        f"    def game(self, game_id: {given}, *, lang: str | None = None) -> {result}: ...\n"
        for given, result in (results | {"str": f"Any{flavour}Game"}).items()
    )
    return f'''class {flavour}KnownGames:
    _transport: {flavour}Transport

{overloads}    def game(self, game_id: str, *, lang: str | None = None) -> {flavour}GameClient:
        """One game. Write its id as a literal, and its own documents are typed. Nothing is sent.

        `lang` replaces the client's, for this game and its matches.
        """
        return {flavour}GameClient(self._transport.in_language(lang), game_id)
'''
