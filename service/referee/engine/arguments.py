"""Arguments as library users pass them: each is converted, or refused with what to pass instead."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from random import Random
from typing import Any

from .errors import InvalidInput


def as_json_form(given: object, path: str, game_id: str, source: str) -> dict[str, Any]:
    """`given` is not a document of this game, so it has to be the JSON form of one."""
    if isinstance(given, Mapping):
        return dict(given)
    kind = type(given)
    got = kind.__name__ if kind.__module__ == "builtins" else f"{kind.__module__}.{kind.__name__}"
    message = f"Pass a value of {game_id} from {source}, or its JSON form as a dict. Got {got}."
    raise InvalidInput(path, message)


def as_random(given: object) -> Random:
    if isinstance(given, Random):
        return given
    if given is None or isinstance(given, int | float | str | bytes):
        return Random(given)
    if callable(getattr(given, "getrandbits", None)):  # The `random` module itself, for one.
        generator: Any = given
        return generator  # type: ignore[no-any-return]
    got = type(given).__name__
    raise InvalidInput(
        "random", f"Pass a `random.Random`, or a number or text as a seed. Got {got}."
    )


def as_texts(given: object, path: str) -> list[str | None]:
    if isinstance(given, Iterable) and not isinstance(given, str):
        texts = list(given)
        if all(text is None or isinstance(text, str) for text in texts):
            return texts
    raise InvalidInput(path, "Pass a list of texts.")


def taking_json_states(method: Callable[..., Any]) -> Callable[..., Any]:
    """Lets a game's own method take a state in its JSON form, as the methods of `Game` do."""

    @wraps(method)
    def converting(self: Any, state: object, *arguments: Any, **keywords: Any) -> Any:
        if type(state) is not self.types.state and type(state) is not self.types.state_input:
            state = self._as_state(state)
        return method(self, state, *arguments, **keywords)

    return converting
