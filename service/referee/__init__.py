"""Referee checks the rules and keeps the score of board games.

The rules are a library, `referee.games`, and `create_app` gives the service as a Flask app.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import flask

__all__ = ["__version__", "create_app"]

__version__ = "1.1.0"


def create_app(**settings: object) -> "flask.Flask":
    """The service, as a Flask app.

    Keywords are the settings of `referee serve`, such as `store="redis://cache"`. One that is left
    out comes from its `REFEREE_…` variable, or has its default. A bad one raises `ValueError`.
    """
    # Imported late: the library doesn't need the web stack, and gevent must patch before it loads.
    app: flask.Flask = import_module(".app", __name__).create_app(**settings)
    return app
