"""Descriptions, from docstrings: a class's own, and the one under each of its fields."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def unwrap(text: str | None) -> str:
    """Joins the lines of each paragraph."""
    paragraphs = inspect.cleandoc(text or "").split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def describe_field(cls: type, name: str) -> str:
    for base in cls.__mro__:
        if base.__module__.startswith("referee."):
            text = _field_docstrings(base.__module__).get((base.__name__, name))
            if text:
                return unwrap(text)
    raise LookupError(f"{cls.__module__}.{cls.__name__}.{name} needs a docstring under it.")


@cache
def _field_docstrings(module: str) -> dict[tuple[str, str], str]:
    found = {}
    for cls in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(cls, ast.ClassDef):
            for pair in pairwise(cls.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[cls.name, name] = text
    return found
