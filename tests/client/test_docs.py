"""The code in the client's README and in the integration guide runs, installing included."""

import inspect
import os
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import AsyncGenerator, Generator

import referee_client
from tests.client.helpers import APP_KEY, CLIENT, PAGES, code_blocks
from tests.support.checkout import git

README, GUIDE = PAGES
PROBE = """
import importlib.metadata, importlib.resources, sys, referee_client
assert referee_client.__file__.startswith(sys.prefix)
assert importlib.resources.files("referee_client").joinpath("py.typed").is_file()
assert importlib.metadata.version("referee-client") == referee_client.__version__
assert referee_client.Client(sys.argv[1]).games()
try:
    referee_client.AsyncClient("http://127.0.0.1")
except ImportError as error:
    assert "referee-client[async]" in str(error)
else:
    raise AssertionError("httpx was installed without the extra.")
"""
ASYNC_PROBE = """
import asyncio, sys, referee_client
assert asyncio.run(referee_client.AsyncClient(sys.argv[1]).games())
"""


def program(blocks, server):
    return "\n".join(blocks).replace("http://127.0.0.1:8000", server.url)


def test_the_guide_s_blocks_run(server, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    languages = set(re.findall(r"^```(\w+)", GUIDE.read_text(), re.MULTILINE))
    assert languages <= {"python", "text", "html"}
    exec(compile(program(code_blocks(GUIDE, "python"), server), GUIDE.name, "exec"), {})
    assert capsys.readouterr().out


def test_the_readme_s_blocks_run(server, app_server, capsys, monkeypatch):
    assert set(re.findall(r"^```(\w+)", README.read_text(), re.MULTILINE)) == {"python", "sh"}
    monkeypatch.setenv("REFEREE_API_KEY", APP_KEY)
    # Only the blocks that read an app's key need a server that has an app.
    blocks = code_blocks(README, "python")
    blocks = [program([b], app_server if "REFEREE_API_KEY" in b else server) for b in blocks]
    exec(compile("\n".join(blocks), README.name, "exec"), {})
    assert capsys.readouterr().out


def test_the_readme_names_every_public_class_member_and_argument():
    words = set(re.findall(r"\w+", README.read_text()))
    for name in set(referee_client.__all__) - {"__version__"}:
        public, names = getattr(referee_client, name), {name}
        if inspect.isclass(public) and not issubclass(
            public, Exception | Generator | AsyncGenerator
        ):
            members = {n: m for n, m in inspect.getmembers(public) if not n.startswith("_")}
            methods = [*filter(inspect.isfunction, members.values()), referee_client.Client]
            names |= {*members, *(p for m in methods for p in inspect.signature(m).parameters)}
        assert names - {"self"} - words == set()


def test_the_async_classes_have_the_same_members_and_arguments():
    def members(kind):
        public = {n: m for n, m in inspect.getmembers(kind) if not n.startswith("_")}
        return {n: callable(m) and list(inspect.signature(m).parameters) for n, m in public.items()}

    for name in ("Client", "GameClient", "MatchClient", "HostClient", "SeatClient"):
        assert members(getattr(referee_client, f"Async{name}")) == members(
            getattr(referee_client, name)
        )


def test_each_way_to_install_gives_a_working_client(server, tmp_path):
    """In one environment, so that the dependencies are installed once. The extra comes last."""
    repository, python = tmp_path / "repository", tmp_path / "venv" / "bin" / "python"
    shutil.copytree(CLIENT, repository / "clients" / "python")
    for arguments in (["init"], ["add", "--all"], ["commit", "--message", "The client"]):
        git(repository, *arguments)
    venv.create(tmp_path / "venv", symlinks=True)
    # Borrowing this pip saves installing one in the new environment.
    pip = 'pip() { "$OWN" -m pip --python "$NEW" --disable-pip-version-check "$@"; }\n'
    environment = os.environ | {"OWN": sys.executable, "NEW": str(python), "PIP_COMPILE": "0"}
    blocks = sorted(code_blocks(README, "sh"), key=lambda block: "[async]" in block)
    assert len(blocks) == 4
    for block in blocks:
        subprocess.run(["sh", "-ec", pip + block], cwd=repository, env=environment, check=True)
        probe = ASYNC_PROBE if "[async]" in block else PROBE
        subprocess.run([python, "-I", "-c", probe, server.url], cwd=tmp_path, check=True)
        for installed in tmp_path.glob("venv/lib/*/site-packages/referee_client*"):
            shutil.rmtree(installed)
