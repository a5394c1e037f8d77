"""The example game, installed by pip into a folder of its own, so that no other test sees it.

A process has the game if that folder is on its `PYTHONPATH`:

    server = Referee(tmp_path)
    server.environment |= with_example_game(tmp_path_factory)
    with server: ...
"""

import os
import shutil
import subprocess
import sys
from functools import cache

from tests.support.programs import ROOT

EXAMPLE = ROOT / "docs" / "example-game"
EXAMPLE_ID = "pig"


def install_example_game(tmp_path_factory):
    """The folder that it is installed in. Each test process installs it once."""
    return _install(tmp_path_factory.getbasetemp() / "example-game")


@cache
def _install(folder):
    source = shutil.copytree(EXAMPLE, folder / "source", dirs_exist_ok=True)
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--no-compile"]
    command = [
        sys.executable,
        "-m",
        "pip",
        "install",
        *options,
        "--target",
        folder / "site",
        source,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder / "site"


def with_example_game(tmp_path_factory):
    """The environment variables to add."""
    return on_the_path(install_example_game(tmp_path_factory))


def on_the_path(*folders):
    paths = [*map(str, folders), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
