"""The document's examples, which come from really sending each request.

Each module here has `examples(new_client)`, `refusals(new_client)` or both. They run when the
document is generated, never when it is served. They must give the same result every time.
"""

from contextlib import ExitStack
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from ...engine.game import AnyGame
from ..example_client import BuildApp, ExampleClient, Examples, open_client


def make_examples(build_app: BuildApp) -> Examples:
    made = Examples({}, [])
    with ExitStack() as clients:

        def new_client(game: AnyGame | None = None, **settings: Any) -> ExampleClient:
            return clients.enter_context(open_client(build_app, game, settings))

        for found in iter_modules(__path__):
            module = import_module(f".{found.name}", __name__)
            if hasattr(module, "examples"):
                for example in module.examples(new_client):
                    made.by_operation[example.exchange.operation_id] = example
            if hasattr(module, "refusals"):
                made.refusals.extend(module.refusals(new_client))
    return made
