"""Creating an app's match with an idempotency key."""

from collections.abc import Callable

import msgspec

from ..matches.errors import MatchError, too_busy
from ..matches.service import MatchService
from ..matches.stored import AnyMatch
from ..matches.transitions.creation import CreateCommand, MatchSecrets
from ..stores.shards import new_app_match_id
from .config import App
from .creation_records import CreationSecret, Remembered, read_record, record_key

_ATTEMPTS = 3

_encode_sorted = msgspec.json.Encoder(order="sorted").encode


class IdempotentCreation:
    """One request. `body` is what it gave, to be compared with what a repeat gives."""

    def __init__(
        self, service: MatchService, app: App, key: str, command: CreateCommand, body: object
    ) -> None:
        self._service = service
        self._app = app
        self._key = record_key(key)
        self._command = command
        self._request = _encode_sorted([service.game.id, body])

    def run(self, check_rate: Callable[[], None]) -> tuple[AnyMatch, MatchSecrets]:
        """`check_rate` is called only for a new match."""
        store = self._service.repository.store.apps
        for _ in range(_ATTEMPTS):
            if record := store.load_creation(self._app.name, self._key):
                return self._repeat(read_record(record))
            check_rate()
            if created := self._create():
                return created
        raise too_busy()

    def _create(self) -> tuple[AnyMatch, MatchSecrets] | None:
        """None if a request with the same key got in first."""
        secret, match_id = CreationSecret(), new_app_match_id(self._app.name, self._key)
        secrets = self._secrets(secret, match_id)
        record = secret.record(self._app, self._key, match_id, self._request)
        match = self._service.create_with(self._command, secrets, record)
        return (match, secrets) if match else None

    def _repeat(self, remembered: Remembered) -> tuple[AnyMatch, MatchSecrets]:
        secret, match_id = CreationSecret.recover(self._app, remembered), remembered.match_id
        if secret is None:
            raise MatchError(
                "idempotency_key_reused",
                f"This key created the match {match_id}. Its tokens can't be given again, since all"
                " the app's keys have been replaced. Invite its players instead.",
            )
        if not secret.is_for(remembered, self._request):
            raise MatchError("idempotency_key_reused", "This key was used to create another match.")
        try:
            # This changes nothing, but makes the first request's write durable.
            match = self._service.repository.update(match_id, lambda loaded: None).match
        except MatchError as fault:
            if fault.code != "not_found":
                raise
            detail = "The match that this key created has been deleted, or has expired."
            raise MatchError("not_found", detail) from None
        return match, self._secrets(secret, match_id)

    def _secrets(self, secret: CreationSecret, match_id: str) -> MatchSecrets:
        seat_tokens = [
            secret.token(f"seat {number}") if seat.kind == "player" else None
            for number, seat in enumerate(self._command.seats)
        ]
        return MatchSecrets(match_id, secret.token("host"), seat_tokens)
