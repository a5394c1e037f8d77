"""The document that a server gives: the one that comes with Referee, and any plug-in games."""

import json
from collections.abc import Sequence
from pathlib import Path

from ..api.operations import Route
from .document import build_document, render
from .example_client import Examples

_PACKAGED = Path(__file__).with_name("referee.json")
_IN_A_CHECKOUT = Path(__file__).parents[3] / "openapi" / "referee.json"


def served_document(routes: Sequence[Route]) -> bytes:
    """Making examples means playing matches, so a plug-in game's operations have none here."""
    text = (_PACKAGED if _PACKAGED.exists() else _IN_A_CHECKOUT).read_bytes()
    shipped = json.loads(text)
    if shipped["paths"].keys() == {route.path for route in routes}:
        return text
    document = build_document(routes, Examples({}, []))
    document["paths"] = {
        path: shipped["paths"].get(path, item) for path, item in document["paths"].items()
    }
    for section, parts in shipped["components"].items():
        document["components"].setdefault(section, {}).update(parts)
    if "webhooks" in shipped:
        document["webhooks"] = shipped["webhooks"]
    return render(document)
