"""The browser table's files, and the JavaScript client that it imports."""

from pathlib import Path

import flask

from .files import POLICY, add_file, add_files

_PACKAGE = Path(__file__).parents[1]

blueprint = flask.Blueprint("pages", __name__)


def _folder(in_wheel: str, in_checkout: str) -> Path:
    """A wheel carries these files inside the package; a checkout has them among the clients."""
    packaged = _PACKAGE / in_wheel
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / "clients" / in_checkout


_TABLE = _folder("web", "web")

add_file(blueprint, "/", _TABLE / "index.html", POLICY)
add_files(blueprint, "", _TABLE, POLICY)
add_files(blueprint, "/client", _folder("web_client", "javascript/src"), POLICY)
