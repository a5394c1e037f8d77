# Generated from ../_async/game.py by `make openapi`. Don't edit.
"""One game: its stateless routes, and the way to its stored matches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Literal, cast

from .._calls import PNG, SVG, Call
from .._errors import invalid_argument
from .._text import header_value, idempotency_header, listed, path_segment, whole_number
from .._type_variables import (
    ActionInputT,
    EntryT,
    LegalMoveT,
    MatchT,
    MoveInputT,
    MoveT,
    OptionsInputT,
    PositionT,
    RecordT,
    StateInputT,
    StepT,
    UpdateT,
    VerdictT,
    ViewT,
)
from ..types import About, Evaluation, Layout, Review, Score, SeatRequest
from .match import HostClient, MatchClient, SeatClient
from .reviews import review_pages, whole_review
from .transport import Transport

Names = Sequence[str | None] | None


class GameClient(
    Generic[
        ActionInputT,
        MatchT,
        UpdateT,
        EntryT,
        VerdictT,
        RecordT,
        StateInputT,
        OptionsInputT,
        MoveInputT,
        PositionT,
        StepT,
        LegalMoveT,
        ViewT,
        MoveT,
    ]
):
    """One game. Methods that take a `state` store nothing, and a state holds every secret.

    `names` are the seats' names, for words and pictures.
    """

    def __init__(self, transport: Transport, game_id: str) -> None:
        self._transport = transport
        self._id = path_segment(game_id, "A game's id")
        self._path = f"/v1/games/{self._id}"

    def __repr__(self) -> str:
        return f"<GameClient {self._id}>"

    @property
    def id(self) -> str:
        """The game's id."""
        return self._id

    def describe(self) -> About:
        """The game's names, player counts, options, components and refusal codes."""
        return cast(About, self._transport.json(Call("GET", self._path)))

    def options_schema(self) -> dict[str, Any]:
        """The JSON Schema of the game's `options`."""
        schema: dict[str, Any] = self._transport.json(Call("GET", f"{self._path}/options"))
        return schema

    def create_match(
        self,
        seats: Iterable[SeatRequest],
        *,
        options: OptionsInputT | None = None,
        seed: str | None = None,
        rules: int | None = None,
        turn_seconds: int | None = None,
        ttl_seconds: int | None = None,
        forfeit_after: int | None = None,
        stand_in: Literal["random", "easy", "strong"] | None = None,
        allow_undo: bool = False,
        allow_rematch: bool = False,
        allow_hints: bool = False,
        metadata: Mapping[str, str] | None = None,
        idempotency_key: str | None = None,
    ) -> HostClient[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]:
        """Creates a stored match.

        With an app's key it creates one, however often the request must be sent; bring your own
        `idempotency_key` to be able to repeat it after a crash. With no app, a lost answer leaves a
        spare match to expire.
        """
        body = {
            "seats": listed(seats, "seats"),
            "options": options,
            "seed": seed,
            "rules": rules,
            "turn_seconds": turn_seconds,
            "ttl_seconds": ttl_seconds,
            "forfeit_after": forfeit_after,
            "stand_in": stand_in,
            # Left out when false, so that a server of release 1.0 takes the request.
            "allow_undo": allow_undo or None,
            "allow_rematch": allow_rematch or None,
            "allow_hints": allow_hints or None,
            "metadata": metadata,
        }
        headers = idempotency_header(idempotency_key)
        call = Call("POST", f"{self._path}/matches", body, headers=headers)
        created = self._transport.json(call)
        match_id, token = created["match"]["id"], created["host_token"]
        return HostClient(self._transport, self._id, match_id, token, created)

    def match(
        self, match_id: str
    ) -> MatchClient[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]:
        """A match to watch or join. Nothing is sent yet."""
        return MatchClient(self._transport, self._id, match_id)

    def host(
        self, match_id: str, host_token: str | None = None
    ) -> HostClient[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]:
        """A match that you created earlier. Its app needs no token. Nothing is sent yet."""
        if host_token is None and not self._transport.settings.api_key:
            raise invalid_argument("Give the host's token, or give the client your app's key.")
        token = None if host_token is None else header_value(host_token, "A token")
        return HostClient(self._transport, self._id, match_id, token)

    def seat(
        self, match_id: str, token: str, *, number: int | None = None
    ) -> SeatClient[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]:
        """Resumes a seat. Without `number`, it reads the match to check the token and learn it."""
        token = header_value(token, "A token")
        if number is None:
            reader: MatchClient = MatchClient(self._transport, self._id, match_id, token)
            number = reader.read()["you"]
        if number is None:
            raise invalid_argument(
                "This token plays no seat. For the host's token, use `host`."
                " For a seat that has resigned, give its `number`."
            )
        number = whole_number(number, "A seat")
        return SeatClient(self._transport, self._id, match_id, token, number)

    def new(
        self,
        player_count: int,
        *,
        options: OptionsInputT | None = None,
        seed: str | None = None,
        rules: int | None = None,
        with_legal_actions: bool = False,
        names: Names = None,
    ) -> PositionT:
        """Sets up a game for you to hold."""
        position: PositionT = self._post(
            "new",
            player_count=player_count,
            options=options,
            seed=seed,
            rules=rules,
            with_legal_actions=with_legal_actions,
            names=names,
        )
        return position

    def validate(
        self, state: StateInputT, seat: int, action: ActionInputT, *, names: Names = None
    ) -> VerdictT:
        """Judges an action without playing it. An illegal one is a verdict, not an error."""
        verdict = self._post("validate", state=state, seat=seat, action=action, names=names)
        return cast(VerdictT, verdict)

    def apply(
        self,
        state: StateInputT,
        seat: int,
        action: ActionInputT,
        *,
        with_legal_actions: bool = False,
        names: Names = None,
    ) -> StepT:
        """The next position, and the events that led to it with nothing hidden."""
        step: StepT = self._post(
            "apply",
            state=state,
            seat=seat,
            action=action,
            with_legal_actions=with_legal_actions,
            names=names,
        )
        return step

    def legal_actions(
        self,
        state: StateInputT,
        seat: int | None = None,
        *,
        preview: bool = False,
        names: Names = None,
    ) -> list[LegalMoveT]:
        """What one seat, or else every seat, may do."""
        answer = self._post("legal-actions", state=state, seat=seat, preview=preview, names=names)
        return cast(list[LegalMoveT], answer["legal_actions"])

    def view(self, state: StateInputT, seat: int | None = None) -> ViewT:
        """The state as one seat, or else a spectator, may know it."""
        return cast(ViewT, self._post("view", state=state, seat=seat)["view"])

    def score(self, state: StateInputT) -> Score:
        """The result, if there is one yet, and the standings."""
        return cast(Score, self._post("score", state=state))

    def replay(self, record: RecordT, *, names: Names = None) -> PositionT:
        """Where a Record leads. An illegal move raises `IllegalAction`, with its `move_index`."""
        call = Call("POST", f"{self._path}/replay", _with_names(record, names))
        return cast(PositionT, self._transport.json(call))

    def replay_from(
        self, state: StateInputT, moves: Iterable[MoveInputT], *, names: Names = None
    ) -> PositionT:
        """Where some moves lead from a state."""
        return cast(
            PositionT,
            self._post("replay", state=state, moves=listed(moves, "moves"), names=names),
        )

    def suggest(
        self,
        state: StateInputT,
        seat: int,
        *,
        level: Literal["random", "easy", "strong"] = "strong",
    ) -> MoveT:
        """A bot's move, decided from the seat's view alone."""
        return cast(MoveT, self._post("suggest", state=state, seat=seat, level=level))

    def evaluate(
        self, state: StateInputT, seat: int | None = None, *, names: Names = None
    ) -> Evaluation:
        """Each seat's chance to win, and one seat's actions, best first, from what it may know."""
        return cast(Evaluation, self._post("evaluate", state=state, seat=seat, names=names))

    def review(self, record: RecordT, *, seat: int | None = None, names: Names = None) -> Review:
        """A Record's chart, and each move that had an alternative, beside the best one."""
        return whole_review(self.review_pages(record, seat=seat, names=names))

    def review_pages(
        self,
        record: RecordT,
        *,
        seat: int | None = None,
        after_index: int | None = None,
        names: Names = None,
    ) -> Iterator[Review]:
        """The same, page by page, since a long game takes the server a while."""
        call = Call("POST", f"{self._path}/review", _with_names(record, names))
        return review_pages(self._transport, call, seat, after_index)

    def layout(self, state: StateInputT) -> Layout:
        """The board's cells as polygons, in the picture's coordinates."""
        return cast(Layout, self._post("layout", state=state))

    def picture(self, state: StateInputT, *, names: Names = None) -> str:
        """An SVG of what a spectator sees."""
        call = Call("POST", f"{self._path}/picture", {"state": state, "names": names}, accept=SVG)
        return self._transport.text(call)

    def picture_png(
        self, state: StateInputT, *, width: int | None = None, names: Names = None
    ) -> bytes:
        """The same picture as a PNG, for chat services that don't show SVG."""
        path = f"{self._path}/picture.png"
        call = Call("POST", path, {"state": state, "names": names}, {"width": width}, accept=PNG)
        return self._transport.send(call).content

    def _post(self, route: str, /, **body: object) -> Any:
        return self._transport.json(Call("POST", f"{self._path}/{route}", body))


def _with_names(record: object, names: Names) -> Mapping[str, object]:
    if not isinstance(record, Mapping):
        raise invalid_argument(f"A Record must be a dict, not {type(record).__name__}.")
    return {**record, "names": names} if names else record
