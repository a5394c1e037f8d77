"""Rewrites the table's build of the JavaScript client. `make bundle` runs this.

The build is committed, so that `clients/web` is complete by itself and serving it needs no Node.js.
"""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUNDLE = ROOT / "clients" / "web" / "client.js"

_BANNER = "// Generated from clients/javascript by `make bundle`. Don't edit it."


def build(esbuild: str | Path) -> bytes:
    options = ["--bundle", "--minify", "--format=esm", "--target=es2022", f"--banner:js={_BANNER}"]
    entry = ROOT / "clients" / "javascript" / "src" / "index.js"
    return subprocess.check_output([esbuild, entry, *options])


if __name__ == "__main__":
    BUNDLE.write_bytes(build(ROOT / "tests" / "node_modules" / ".bin" / "esbuild"))
