"""Derives `_sync/` from `_async/`, so that the two clients have one source."""

import re
from pathlib import Path

NOTICE = "# Generated from ../_async/{} by `make openapi`. Don't edit.\n"
REPLACEMENTS = {
    r"AsyncGenerator\[(\w+), None\]": r"Generator[\1, None, None]",
    r"\basync (def|for|with)\b": r"\1",
    r"\bawait ": "",
    r"\bAsync(?=[A-Z])": "",
    r"(?<=\w)_async\b": "",
    r"\baclosing\b": "closing",
    r"\b__a(enter|exit)__\b": r"__\1__",
    # A loop that only passes items on.
    r"for (\w+) in (.+):\n +yield \1\n": r"yield from \2\n",
    # Parentheses that only held an `await`.
    r"(?<![\w\]])\((self\._?\w+\.\w+\([^()]*\)|\w+\.\w+\([^()]*\))\)(?=[.\[])": r"\1",
}


def sync_sources(package: Path) -> dict[str, str]:
    """Each file's source, by its path in the package."""
    sources = {
        f"_sync/{path.name}": NOTICE.format(path.name) + without_async(path.read_text("utf-8"))
        for path in sorted(package.glob("_async/*.py"))
    }
    title = '"""The client\'s blocking classes. `make openapi` derives them from `_async`."""\n'
    return sources | {"_sync/__init__.py": title}


def without_async(source: str) -> str:
    for pattern, replacement in REPLACEMENTS.items():
        source = re.sub(pattern, replacement, source)
    return source
