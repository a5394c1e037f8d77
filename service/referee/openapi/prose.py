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
    """Empty if it has no docstring, as a plug-in's field may not."""
    texts = (_field_docstrings(base.__module__).get((base.__name__, name)) for base in cls.__mro__)
    return unwrap(next(filter(None, texts), ""))


@cache
def _field_docstrings(module: str) -> dict[tuple[str, str], str]:
    found = {}
    try:
        source = inspect.getsource(sys.modules[module])
    except (KeyError, OSError, TypeError):
        source = ""
    for cls in ast.parse(source).body:
        if isinstance(cls, ast.ClassDef):
            for pair in pairwise(cls.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[cls.name, name] = text
    return found
