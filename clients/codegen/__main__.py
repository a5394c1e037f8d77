"""Rewrites the generated code of both clients. `make openapi` runs this.

With `--check` it changes nothing, and fails if a file is out of date.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .document import read_document
from .sync_client import sync_sources
from .type_modules import type_sources
from .typescript import declarations

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "clients" / "python" / "src" / "referee_client"
DECLARATIONS = ROOT / "clients" / "javascript" / "src" / "generated" / "documents.d.ts"


def tidy(sources: dict[str, str]) -> dict[str, str]:
    """Ruff drops the unused imports, sorts, and formats, by the project's settings."""
    fix = ["check", "--select=C416,F401,I,RUF022", "--fix-only", "--unsafe-fixes"]
    settings = ["--quiet", "--no-cache", f"--config={ROOT / 'pyproject.toml'}"]
    with TemporaryDirectory() as folder:
        # Ruff would leave the unused imports in a file named __init__.py.
        files = {name: Path(folder, f"file{number}.py") for number, name in enumerate(sources)}
        for name, file in files.items():
            file.write_text(sources[name], encoding="utf-8")
        for command in (fix, ["format"]):
            subprocess.run([sys.executable, "-m", "ruff", *command, *settings, folder], check=True)
        return {name: file.read_text(encoding="utf-8") for name, file in files.items()}


def main() -> None:
    document = read_document(ROOT / "openapi" / "referee.json")
    python = tidy(type_sources(document) | sync_sources(PACKAGE))
    files = {PACKAGE / name: source for name, source in python.items()}
    files[DECLARATIONS] = declarations(document)
    leftovers = {*PACKAGE.glob("types/*.py"), *PACKAGE.glob("_sync/*.py")} - set(files)
    stale = [p for p, text in files.items() if not p.exists() or p.read_text("utf-8") != text]
    if "--check" in sys.argv:
        if names := [path.name for path in (*stale, *leftovers)]:
            sys.exit(f"Run `make openapi`. These are out of date: {', '.join(names)}")
        return
    for path in leftovers:
        path.unlink()
    for path in stale:
        path.parent.mkdir(exist_ok=True)
        path.write_text(files[path], encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
