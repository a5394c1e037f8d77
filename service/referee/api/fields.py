"""marshmallow fields that coerce nothing, and whose messages say what would be right."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from marshmallow import Schema, ValidationError, fields, validate

from ..engine.game import AnyGame
from ..engine.reading import mismatch, read
from ..games import InvalidInput, InvalidState
from ..parsing import parse_json

Body = dict[str, Any]
"""The fields that a request gave, read and checked."""
Query = dict[str, Any]

NOT_AN_OBJECT = "Expected a JSON object."

_MESSAGES = {"required": "This field is required.", "null": "This field can't be null."}


class RequestSchema(Schema):
    """A body or a query. Its game documents are read as those of `for_game`."""

    def __init__(self, for_game: AnyGame | None = None, **options: Any) -> None:
        self.for_game = for_game
        super().__init__(**options)
        known = ", ".join(self.fields) or "none"
        self.error_messages["type"] = NOT_AN_OBJECT
        self.error_messages["unknown"] = f"Unknown field. The fields here are: {known}."

    def parse(self, raw: bytes) -> object:
        """The body, to be loaded. If its documents are sound, they are typed in the same pass."""
        try:
            given = msgspec.structs.asdict(self._decoder.decode(raw))
        except (ValueError, RecursionError):
            return parse_json(raw)
        return {name: value for name, value in given.items() if value is not msgspec.UNSET}

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[Any]:
        members = [
            (name, field.kind if isinstance(field, DocumentField) else Any, msgspec.UNSET)
            for name, field in self.fields.items()
        ]
        return msgspec.json.Decoder(msgspec.defstruct("Body", members, forbid_unknown_fields=True))


class EmptyRequest(RequestSchema):
    """Nothing: send no body, or an empty object."""


class DocumentFault(NamedTuple):
    """A fault inside a game document, carried through marshmallow's messages."""

    error: InvalidInput


class DocumentField(fields.Field[Any]):
    """Hands a document to msgspec. `kind` is its type, or a function from the game to its type."""

    def __init__(self, kind: Any, about: str, **options: Any) -> None:
        super().__init__(**_options(about, options))
        self._kind = kind

    @property
    def game(self) -> AnyGame:
        assert isinstance(self.root, RequestSchema) and self.root.for_game
        return self.root.for_game

    @property
    def kind(self) -> Any:
        return self._kind if hasattr(self._kind, "__metadata__") else self._kind(self.game)

    def _read(self, value: object, name: str) -> Any:
        return read(value, self.kind, name)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **options: Any) -> Any:
        try:
            return self._read(value, attr or "")
        except InvalidInput as error:
            raise ValidationError([DocumentFault(error)]) from None


class StateField(DocumentField):
    def __init__(self, about: str, **options: Any) -> None:
        super().__init__(lambda game: game.types.state_input, about, **options)

    def _read(self, value: object, name: str) -> Any:
        if isinstance(value, dict) and "state" in value:
            raise InvalidState("state.state", "Send the answer's `state`, not the whole answer.")
        return self.game.read_state(value)


class _Flag(fields.Boolean):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **options: Any) -> bool:
        if isinstance(value, bool):
            return value
        raise ValidationError(mismatch("true or false", value))


class _Whole(fields.Integer):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **options: Any) -> int:
        if type(value) is int:
            return value
        raise ValidationError(mismatch("a whole number", value))


class _ShortList(fields.List[Any]):
    """Checks its length before its items, so that a huge list is refused at once."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **options: Any) -> Any:
        if not isinstance(value, list):
            raise ValidationError(mismatch("a list", value))
        self._validate(value)
        return super()._deserialize(value, attr, data, **options)


def flag(about: str) -> fields.Boolean:
    return _Flag(**_options(about, {}))


def whole(low: int, high: int, about: str, **options: Any) -> fields.Integer:
    return _Whole(validate=_range(low, high), **_options(about, options))


def text(longest: int, about: str, *, shortest: int = 1, **options: Any) -> fields.String:
    error = "Must be {min} to {max} characters long."
    checks = [validate.Length(shortest, longest, error=error), *options.pop("validate", ())]
    return fields.String(validate=checks, **_options(about, options, "Expected text, in quotes."))


def choice(choices: Sequence[str], about: str) -> fields.String:
    error = f"Must be one of: {', '.join(choices)}."
    return fields.String(
        validate=validate.OneOf(choices, error=error), **_options(about, {}, error)
    )


def short_list(item: type[Schema], longest: int, about: str) -> fields.List[Any]:
    length = validate.Length(max=longest, error="Must have at most {max} items.")
    return _ShortList(fields.Nested(item), validate=length, **_options(about, {"required": True}))


def query_flag(about: str) -> fields.Boolean:
    messages: dict[str, Any] = {"invalid": "Expected true or false."}
    return fields.Boolean(error_messages=messages, metadata={"description": about})


def query_whole(low: int, high: int, about: str) -> fields.Integer:
    return fields.Integer(
        validate=_range(low, high),
        error_messages={"invalid": "Expected a whole number."},
        metadata={"description": about},
    )


def _range(low: int, high: int) -> validate.Range:
    return validate.Range(low, high, error="Must be from {min} to {max}.")


def _options(about: str, options: dict[str, Any], invalid: str = "") -> dict[str, Any]:
    """An optional field may also be null, as generated clients often send it."""
    return {
        "allow_none": not options.get("required"),
        "error_messages": {**_MESSAGES, "invalid": invalid},
        "metadata": {"description": about},
        **options,
    }
