"""What Referee is asked to do, with what each answer must hold according to the rules library."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from uuid import uuid4

import msgspec

from .driver import Batch, Script, Step, play
from .recordings import Recording
from .wire import Switchboard, Wire, fetch, http_request, stream_event

_encode = msgspec.json.encode
_REPLAYS = 8
"""Of each game in a batch, as one replay is over too soon."""


@dataclass
class Table:
    """A stored match that will follow a recording."""

    recording: Recording
    path: str
    host_token: str
    seat_tokens: list[str]
    streams: list[Wire] = field(default_factory=list)
    query: str = ""

    def steps(self, start: int = 0, stop: int | None = None) -> Script:
        return [self._step(index) for index in range(len(self.recording.moves))[start:stop]]

    def listen(self, board: Switchboard, seats: int) -> None:
        for token in self.seat_tokens[:seats]:
            stream = board.connect(stream_event)
            stream.send(http_request("GET", f"{self.path}/stream", headers=_bearer(token)))
            self.streams.append(stream)
        board.run([stream.skip_to(b"id: 0\n") for stream in self.streams])

    def _step(self, index: int) -> Step:
        game, _, moves, states = self.recording
        headers = {
            **_bearer(self.seat_tokens[moves[index].seat]),
            "Idempotency-Key": str(uuid4()),
            "Origin": "https://games.example",
        }
        body = {"action": moves[index].action}
        return Step(
            http_request("POST", f"{self.path}/moves{self.query}", body, headers),
            [
                b'"version":%d,' % (index + 1),
                _encode(game.standings(states[index + 1])),
                *([b'"prompt":'] if self.query else []),
            ],
            listeners=self.streams,
            delivered=b"id: %d\n" % (index + 1),
        )


def empty(scripts: int) -> Batch:
    return _always([[Step(http_request("POST", "/empty"))] * 100] * scripts)


def apply(recordings: Sequence[Recording]) -> Batch:
    def steps(recording: Recording) -> Iterator[Step]:
        game, _, moves, states = recording
        for move, before, after in zip(moves, states, states[1:], strict=False):
            body = {"state": before, "seat": move.seat, "action": move.action}
            yield Step(http_request("POST", f"/v1/games/{game.id}/apply", body), [_encode(after)])

    return _always([list(steps(recording)) for recording in recordings])


def replay(recordings: Sequence[Recording]) -> Batch:
    def step(recording: Recording) -> Step:
        game, seed, moves, states = recording
        body = {"player_count": recording.seats, "seed": seed, "moves": moves}
        request = http_request("POST", f"/v1/games/{game.id}/replay", body)
        return Step(request, [_encode(states[-1])], len(moves))

    return _always([[step(recording)] * _REPLAYS for recording in recordings])


def stored(
    port: int,
    recordings: Sequence[Recording],
    *,
    streamed: bool = False,
    lang: str = "",
    app_key: str = "",
) -> Batch:
    @contextmanager
    def batch(board: Switchboard) -> Iterator[list[Script]]:
        tables = create(port, recordings, app_key)
        for table in tables:
            table.query = lang and f"?lang={lang}"
            if streamed:
                table.listen(board, table.recording.seats)
        yield [table.steps() for table in tables]
        delete(port, tables)

    return batch


def stretch(port: int, recordings: Sequence[Recording], first: int, length: int) -> Batch:
    """Moves from number `first` on. Each batch goes on from the last, while the recordings do."""
    tables: list[Table] = []
    start = 0

    @contextmanager
    def batch(board: Switchboard) -> Iterator[list[Script]]:
        nonlocal tables, start
        if not tables or start + length > len(recordings[0].moves):
            delete(port, tables)
            tables, start = create(port, recordings), first - 1
            play(board, [t.steps(0, start) for t in tables], [board.connect() for _ in tables])
        yield [table.steps(start, start + length) for table in tables]
        start += length

    return batch


def listing(app_key: str, query: str, scripts: int) -> Batch:
    request = http_request("GET", f"/v1/matches?{query}", headers={"X-API-Key": app_key})
    return _always([[Step(request, [b'"owned":true'])] * 4] * scripts)


def create(port: int, recordings: Sequence[Recording], app_key: str = "") -> list[Table]:
    creations = [_creation(recording, app_key) for recording in recordings]
    answers = map(msgspec.json.decode, fetch(port, creations))
    return [
        Table(
            recording,
            f"/v1/games/{recording.game.id}/matches/{created['match']['id']}",
            created["host_token"],
            created["seat_tokens"],
        )
        for recording, created in zip(recordings, answers, strict=True)
    ]


def delete(port: int, tables: Sequence[Table]) -> None:
    fetch(port, [http_request("DELETE", t.path, headers=_bearer(t.host_token)) for t in tables])


def _creation(recording: Recording, app_key: str) -> bytes:
    seats = [{"name": f"Player {seat + 1}"} for seat in range(recording.seats)]
    for number, seat in enumerate(seats if app_key else ()):
        seat["player_id"] = f"{recording.seed}-{number}"
    body = {"seats": seats, "seed": recording.seed}
    headers = {"X-API-Key": app_key} if app_key else {}
    return http_request("POST", f"/v1/games/{recording.game.id}/matches", body, headers)


def _bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def _always(scripts: Sequence[Script]) -> Batch:
    return lambda board: nullcontext(scripts)
