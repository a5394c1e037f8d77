"""Writes JSON with whatever fits on a line kept on one: it is shorter, and its diffs read well."""

import json
from typing import Any

_WIDTH = 120

_one_line = json.JSONEncoder(ensure_ascii=False).encode


def print_json(value: Any, indent: str = "", label: str = "") -> str:
    line = f"{indent}{label}{_one_line(value)}"
    if len(line) <= _WIDTH or not value or not isinstance(value, dict | list):
        return line
    deeper = indent + "  "
    if isinstance(value, dict):
        lines = [print_json(inner, deeper, f"{_one_line(key)}: ") for key, inner in value.items()]
    else:
        lines = [print_json(inner, deeper) for inner in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{indent}{label}{opening}\n" + ",\n".join(lines) + f"\n{indent}{closing}"
