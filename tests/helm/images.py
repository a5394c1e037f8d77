"""Follows the Dockerfile without a container engine.

Each stage is a folder, into which the absolute paths in its instructions are moved. The base image
is this machine's Python with pip. Run as root, the steps get one unprivileged user and the pods
others, so a pod can no more write to its image than to a read-only root.
"""

import fnmatch
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pip

from tests.support.programs import ROOT, find_program, missing

DOCKERFILE = ROOT / "helm" / "Dockerfile"
IS_ROOT = os.geteuid() == 0
BUILDER = 65534
SYSTEM_PATH = "/usr/bin:/bin"

_IMAGE_PATH = re.compile(r"(?<![\w/.])/(opt|src|var)\b")
# pip reaches its index as it does for the user.
_PIP_VARIABLES = re.compile(r"PIP_.*|.*_proxy|SSL_CERT_.*|REQUESTS_CA_BUNDLE", re.IGNORECASE)


def as_user(user, group=None):
    """The start of a command. Only root can become someone else, and only root needs to."""
    if not IS_ROOT:
        return []
    identity = [f"--reuid={user}", f"--regid={group or user}", "--clear-groups"]
    return [find_program("setpriv"), *identity, "--no-new-privs", "--bounding-set=-all"]


def make_folder(path, owner):
    path.mkdir(parents=True, exist_ok=True)
    path.chmod(0o755)
    if IS_ROOT:
        os.chown(path, owner, owner)
    return path


def usable_by_anyone(programs, *arguments):
    """The first that runs unprivileged. One under /root may not."""
    for program in programs:
        command = [*as_user(BUILDER), "env", str(program), *arguments]
        if subprocess.run(command, capture_output=True).returncode == 0:
            return Path(program)
    return missing(f"A {Path(programs[-1]).name} that any user can run")


def is_ignored(path):
    """By the ignore file's last matching line. A line that matches a folder covers its files."""
    ignored = False
    for line in DOCKERFILE.with_suffix(".dockerignore").read_text().splitlines():
        pattern = line.removeprefix("!")
        if pattern.startswith("**/"):
            matches = any(fnmatch.fnmatchcase(part, pattern[3:]) for part in path.parts)
        else:
            wanted = pattern.split("/")
            pairs = map(fnmatch.fnmatchcase, path.parts, wanted)
            matches = len(path.parts) >= len(wanted) and all(pairs)
        if matches and not line.startswith("#"):
            ignored = not line.startswith("!")
    return ignored


def read_stages():
    """Each stage's instructions, by its name."""
    stages = {}
    for line in DOCKERFILE.read_text().replace("\\\n", "").splitlines():
        word, _, rest = line.partition(" ")
        if word == "FROM":
            base, name = rest.split(" AS ")
            assert base == "${PYTHON_IMAGE}"
            steps = stages[name] = []
        elif stages and word not in ("", "#"):
            steps.append((word, rest))
    return stages


def make_base(folder):
    """A folder of programs, with a `python` that has pip."""
    recent = "import sys, venv; assert sys.version_info >= (3, 11)"
    python = usable_by_anyone([Path(sys.executable).resolve(), "/usr/bin/python3"], "-c", recent)
    subprocess.run([python, "-m", "venv", "--without-pip", folder], check=True)
    (packages,) = folder.glob("lib/python*/site-packages")
    shutil.copytree(Path(pip.__file__).parent, packages / "pip")
    return folder / "bin"


class Image:
    def __init__(self, folder, base, target):
        self._base = base
        self.root = self.workdir = make_folder(folder / target, BUILDER)
        self.environment = {"PATH": f"{base}:{SYSTEM_PATH}"}
        self.user, self.entrypoint, self.cmd = None, [], []
        for word, rest in read_stages()[target]:
            getattr(self, f"_{word.lower()}")(_IMAGE_PATH.sub(rf"{self.root}/\1", rest))

    def compile(self, *modules):
        """pip is told to compile nothing, as most of what it installs is never imported here."""
        self._run(f"python -c 'import {', '.join(modules)}'")

    def _workdir(self, path):
        self.workdir = Path(path)
        self._run(f"mkdir -p {path}", self.root)

    def _run(self, script, folder=None):
        inherited = {name: v for name, v in os.environ.items() if _PIP_VARIABLES.fullmatch(name)}
        result = subprocess.run(
            [*as_user(BUILDER), "sh", "-c", script],
            cwd=folder or self.workdir,
            env=inherited | self.environment | {"HOME": str(self.root), "PIP_COMPILE": "no"},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, f"{script}\n{result.stdout}{result.stderr}"

    def _copy(self, words):
        *sources, destination = words.split()
        if sources[0].startswith("--from="):
            stage = Image(self.root.parent, self._base, sources[0].removeprefix("--from="))
            self._copy_from(
                stage, stage.root / Path(sources[1]).relative_to(self.root), destination
            )
            return
        for source in map(ROOT.joinpath, sources):
            files = [file for file in (source, *source.rglob("*")) if file.is_file()]
            files = [file for file in files if not is_ignored(file.relative_to(ROOT))]
            assert files, f"{source} is missing or ignored."
            for file in files:
                inside = file.relative_to(source) if source.is_dir() else file.name
                copy = self.workdir / destination / inside
                for folder in reversed(copy.relative_to(self.root).parents):
                    make_folder(self.root / folder, BUILDER)
                shutil.copyfile(file, copy)
                if IS_ROOT:
                    os.chown(copy, BUILDER, BUILDER)

    def _copy_from(self, stage, source, destination):
        """The earlier stage is then deleted, so that nothing can lean on what wasn't copied."""
        make_folder(Path(destination).parent, BUILDER)
        source.rename(destination)
        shutil.rmtree(stage.root)
        for script in Path(destination).glob("bin/*"):
            if not script.is_symlink():  # Its first line names the interpreter, by its old path.
                script.write_text(script.read_text().replace(str(stage.root), str(self.root)))

    def _env(self, pairs):
        pairs = pairs.replace("$PATH", self.environment["PATH"]).split()
        self.environment |= dict(pair.split("=", 1) for pair in pairs)

    def _user(self, ids):
        self.user = tuple(map(int, ids.split(":")))

    def _entrypoint(self, words):
        self.entrypoint = json.loads(words)

    def _cmd(self, words):
        self.cmd = json.loads(words)

    def _expose(self, port):
        """Only a note for people."""
