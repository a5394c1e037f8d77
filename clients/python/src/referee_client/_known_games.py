"""Gives each game its own types, and any other game those that all share.

Generated from the OpenAPI document by `make openapi`. Don't edit.
"""
# A literal id is also a str, and it is meant to give more exact types.
# mypy: disable-error-code="overload-overlap"

from typing import Any, Literal, TypeAlias, overload

from ._async.game import AsyncGameClient
from ._async.transport import AsyncTransport
from ._sync.game import GameClient
from ._sync.transport import Transport
from .types import (
    Entry,
    LegalMove,
    Match,
    Move,
    Position,
    Record,
    Step,
    Update,
    Verdict,
    cool_runnings,
    seven_dwarfs,
    snow_tails,
)

AnyGame: TypeAlias = GameClient[
    Any, Match, Update, Entry, Verdict, Record, Any, Any, Move, Position, Step, LegalMove, Any, Move
]

AnyAsyncGame: TypeAlias = AsyncGameClient[
    Any, Match, Update, Entry, Verdict, Record, Any, Any, Move, Position, Step, LegalMove, Any, Move
]


class KnownGames:
    _transport: Transport

    @overload
    def game(
        self, game_id: Literal["cool-runnings"], *, lang: str | None = None
    ) -> cool_runnings.GameClient: ...
    @overload
    def game(
        self, game_id: Literal["seven-dwarfs"], *, lang: str | None = None
    ) -> seven_dwarfs.GameClient: ...
    @overload
    def game(
        self, game_id: Literal["snow-tails"], *, lang: str | None = None
    ) -> snow_tails.GameClient: ...
    @overload
    def game(self, game_id: str, *, lang: str | None = None) -> AnyGame: ...
    def game(self, game_id: str, *, lang: str | None = None) -> GameClient:
        """One game. Write its id as a literal, and its own documents are typed. Nothing is sent.

        `lang` replaces the client's, for this game and its matches.
        """
        return GameClient(self._transport.in_language(lang), game_id)


class AsyncKnownGames:
    _transport: AsyncTransport

    @overload
    def game(
        self, game_id: Literal["cool-runnings"], *, lang: str | None = None
    ) -> cool_runnings.AsyncGameClient: ...
    @overload
    def game(
        self, game_id: Literal["seven-dwarfs"], *, lang: str | None = None
    ) -> seven_dwarfs.AsyncGameClient: ...
    @overload
    def game(
        self, game_id: Literal["snow-tails"], *, lang: str | None = None
    ) -> snow_tails.AsyncGameClient: ...
    @overload
    def game(self, game_id: str, *, lang: str | None = None) -> AnyAsyncGame: ...
    def game(self, game_id: str, *, lang: str | None = None) -> AsyncGameClient:
        """One game. Write its id as a literal, and its own documents are typed. Nothing is sent.

        `lang` replaces the client's, for this game and its matches.
        """
        return AsyncGameClient(self._transport.in_language(lang), game_id)
