# Generated from ../_async/match.py by `make openapi`. Don't edit.
"""A stored match, as a seat, a spectator or its host holds it."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self, cast

from .._calls import NO_CONTENT, Call
from .._errors import NotFound, Unauthorized, invalid_argument
from .._progress import Played
from .._text import header_value, idempotency_header, listed, whole_number
from .._type_variables import ActionInputT, EntryT, MatchT, RecordT, UpdateT, VerdictT
from ..types import Invitation, MatchSummary
from .reader import Reader
from .transport import Transport

StandingOrder = Literal["forced", "routine"]


class SeatClient(Reader[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]):
    """One seat of a match. To come back to it, save `game_id`, `match_id`, `token` and `number`."""

    def __init__(
        self, transport: Transport, game_id: str, match_id: str, token: str, number: int
    ) -> None:
        super().__init__(transport, game_id, match_id, token)
        self._number = number

    def __repr__(self) -> str:
        return f"<SeatClient {self._game_id} {self._match_id} seat {self._number}>"

    @property
    def match_id(self) -> str:
        """The match's id."""
        return self._match_id

    @property
    def number(self) -> int:
        """The seat's number, from 0."""
        return self._number

    @property
    def token(self) -> str:
        """Whoever has it sees this seat's cards, and plays for it."""
        return cast(str, self._token)

    def play(
        self,
        action: ActionInputT,
        *,
        version: int | None = None,
        preview: bool = False,
        idempotency_key: str | None = None,
    ) -> UpdateT:
        """Plays an action once, however often it must be sent.

        With `version`, it raises `Conflict` if the match has moved on. Bring your own
        `idempotency_key` to be able to repeat the move after this call gives up, or after a crash.
        """
        call = self._call(
            "POST",
            "/moves",
            {"action": action, "version": version},
            query={"preview": preview},
            headers=idempotency_header(idempotency_key),
        )
        update = self._transport.json(call)
        self._played = Played(update["match"]["version"])
        return cast(UpdateT, update)

    def validate(self, action: ActionInputT) -> VerdictT:
        """Judges an action without playing it. An illegal one is a verdict, not an error."""
        return cast(VerdictT, self._post("/validate", action=action))

    def leave(self) -> UpdateT:
        """Gives up the seat for good, and ends its streams. The update is a spectator's.

        Its log is empty if the first answer was lost.
        """
        had_left, self._has_left = self._has_left, True  # Its streams may hear of it first.
        try:
            return cast(UpdateT, self._post("/leave"))
        except BaseException as error:
            if not (isinstance(error, Unauthorized) and error.uncertain):
                self._has_left = had_left
                raise
        # An earlier attempt landed, and killed the token.
        match = self._transport.json(Call("GET", self._path))
        return cast(UpdateT, {"match": match, "log": []})

    def resign(self) -> MatchSummary:
        """Forfeits the match. The seat can still watch it, and ask for a rematch."""
        return self._change("POST", "/resign", {})

    def update(
        self, *, name: str | None = None, auto: Iterable[StandingOrder] | None = None
    ) -> MatchSummary:
        """Changes the seat's name, or its standing orders. `auto=[]` cancels them."""
        body = {"name": name, "auto": listed(auto, "auto")}
        return self._change("PATCH", _seat_path(self._number), body)

    def invite(self, *, seconds: int | None = None, revoke: bool = False) -> Invitation:
        """A `code` that opens this seat once, as on a second device.

        `revoke` kills every other token of the seat.
        """
        path = f"{_seat_path(self._number)}/invite"
        return cast(Invitation, self._post(path, seconds=seconds, revoke=revoke))

    def undo(self, move_version: int) -> MatchSummary:
        """Asks to undo that move and all after it, or agrees to that request."""
        return self._change("POST", "/undo", {"move_version": move_version})

    def decline_undo(self) -> MatchSummary:
        """Declines the request to undo, or withdraws your own."""
        return self._change("DELETE", "/undo")

    def rematch(self) -> Self:
        """Your seat in the rematch, which the first caller creates. Its token is the same."""
        answer = self._post("/rematch")
        match_id, number = answer["match"]["id"], answer["seat"]
        return type(self)(self._transport, self._game_id, match_id, self.token, number)

    def qr_code(self, text: str) -> str:
        """An SVG of a QR code for some text, such as an invitation's link."""
        return self._qr_code(text)


class MatchClient(Reader[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]):
    """A match, as a spectator holds it."""

    @property
    def id(self) -> str:
        """Whoever knows it may watch, and take an open seat."""
        return self._match_id

    def join(
        self, name: str | None = None, *, token: str | None = None, invite: str | None = None
    ) -> SeatClient[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]:
        """Takes one seat, however often the request must be sent.

        It is the first open seat, or the seat that the code in `invite` is for. Bring your own
        unguessable `token`, of 22 to 128 characters, to be able to repeat the join after this call
        gives up, or after a crash.
        """
        token = secrets.token_hex(24) if token is None else header_value(token, "A token")
        invite = None if invite is None else header_value(invite, "An invitation's code")
        call = Call("POST", f"{self._path}/join", {"name": name, "token": token, "invite": invite})
        number = self._transport.json(call)["seat"]
        return SeatClient(self._transport, self._game_id, self._match_id, token, number)


class HostClient(MatchClient[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]):
    """A match, as its creator or its app holds it. To come back, save `id` and `host_token`."""

    def __init__(
        self,
        transport: Transport,
        game_id: str,
        match_id: str,
        token: str | None,
        created: Mapping[str, Any] | None = None,
    ) -> None:
        # An app's key does more than the host's token, but only in a request that has no token.
        is_owned = created and created["match"].get("owned")
        super().__init__(transport, game_id, match_id, None if is_owned else token)
        self._host_token = token
        self._seats: Mapping[int, SeatClient] = {
            number: SeatClient(transport, game_id, match_id, seat_token, number)
            for number, seat_token in enumerate(created["seat_tokens"] if created else ())
            if seat_token
        }

    @property
    def host_token(self) -> str:
        """Whoever has it may run, abort and delete the match."""
        if self._host_token is None:
            raise invalid_argument("This match was opened with an app's key, and no host token.")
        return self._host_token

    def seat(
        self, number: int
    ) -> SeatClient[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]:
        """A `player` seat, whose token came with the new match."""
        if number not in self._seats:
            raise invalid_argument(
                f"Seat {number!r} has no token here: only `player` seats' come, and only with a new"
                " match. Take an open seat with `join`, or resume one with the game's `seat`."
            )
        return self._seats[number]

    def start(self, *, level: Literal["random", "easy", "strong"] | None = None) -> MatchSummary:
        """Starts a waiting match, with bots in the seats that nobody has taken."""
        return self._change("POST", "/start", {"level": level})

    def pause(self, *, handover: bool = False) -> MatchSummary:
        """Stops the clock. Moves are still taken.

        With `handover`, as when a shared screen is passed on, a person's next move restarts it.
        """
        return self._change("POST", "/pause", {"handover": handover})

    def resume(self) -> MatchSummary:
        """Starts the clock again, with the time that was left."""
        return self._change("POST", "/resume", {})

    def update_seat(
        self,
        seat: int,
        *,
        name: str | None = None,
        auto: Iterable[StandingOrder] | None = None,
        player_id: str | None = None,
    ) -> MatchSummary:
        """Renames a seat. Only the match's app may set `auto` and `player_id`."""
        body = {"name": name, "auto": listed(auto, "auto"), "player_id": player_id}
        return self._change("PATCH", _seat_path(seat), body)

    def remove_seat(self, seat: int) -> MatchSummary:
        """Removes whoever sits there, as if they had left."""
        return self._change("DELETE", _seat_path(seat))

    def invite(self, seat: int, *, seconds: int | None = None, revoke: bool = False) -> Invitation:
        """A `code` that opens a seat once. Only the match's app may ask for one."""
        path = f"{_seat_path(seat)}/invite"
        return cast(Invitation, self._post(path, seconds=seconds, revoke=revoke))

    def qr_code(self, text: str) -> str:
        """An SVG of a QR code for some text, such as the match's link."""
        return self._qr_code(text)

    def abort(self) -> UpdateT:
        """Ends the match without a result. It can still be read."""
        return cast(UpdateT, self._post("/abort"))

    def delete(self, *, if_unchanged: bool = False) -> None:
        """Removes everything about the match.

        With `if_unchanged`, it raises `Conflict` if the match has changed since your last `read`.
        """
        if if_unchanged and not self._last_read:
            raise invalid_argument("`if_unchanged` needs an earlier `read`.")
        headers = {"If-Match": self._last_read[0]} if if_unchanged and self._last_read else {}
        try:
            self._transport.send(self._call("DELETE", "", headers=headers, accept=NO_CONTENT))
        except NotFound as error:
            if not error.uncertain:  # Otherwise an earlier attempt landed.
                raise


def _seat_path(seat: int) -> str:
    return f"/seats/{whole_number(seat, 'A seat')}"
