"""Keeps the `.po` files in step with the source. `make words` runs it.

    python -m referee.words.catalogues [LANGUAGE...]

Each language named gets a new catalogue. With `--game ID`, it works on a plug-in's own catalogues.
"""

import argparse
import ast
import inspect
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from ..engine.game import AnyGame
from ..engine.words.languages import LOCALES
from ..games import GAMES
from .catalogue import texts_of

_SERVICE = LOCALES.parent
_MARKERS = {"N_": 1, "say": 1, "say_count": 2}
"""The functions that take messages, and how many: one, or a singular and a plural."""


def extract(source: Path = _SERVICE) -> Catalog:
    """Every message in a package or a module, and in the catalogue entries of its games."""
    root = source if source.is_dir() else source.parent
    paths = sorted(source.rglob("*.py")) if source.is_dir() else [source]
    found = [(path, message) for path in paths for message in _messages_in(path)]
    for game in GAMES.values():
        if _source_of(game).is_relative_to(source):
            found += [(_source_of(game), text) for text in texts_of(game.about)]
    template = Catalog()
    for path, message in found:
        template.add(message, locations=[(path.relative_to(root).as_posix(), 0)])
    return template


def _messages_in(path: Path) -> Iterator[str | tuple[str, ...]]:
    """Babel's own extractor misses a call that is nested in another's arguments."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        arguments = call.args[: _MARKERS.get(name, 0)]
        texts = [str(each.value) for each in arguments if isinstance(each, ast.Constant)]
        if texts and len(texts) == len(arguments):
            yield texts[0] if len(texts) == 1 else tuple(texts)


def _source_of(game: AnyGame) -> Path:
    """Its package's folder, or its file if it is a lone module."""
    file = Path(inspect.getfile(type(game)))
    return file.parent if file.with_name("__init__.py").exists() else file


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """What a translator has yet to do."""
    for wanted in _messages(template):
        message = catalogue.get(wanted.id)
        if message is None or message.id != wanted.id or not all(_forms(message.string)):
            yield f"Missing: {wanted.id!r}"
        elif message.fuzzy:
            yield f"Outdated (marked fuzzy): {wanted.id!r}"
        elif not _has_right_placeholders(message):
            yield f"Wrong placeholders: {wanted.id!r}"
    yield from (f"No longer used: {m.id!r}" for m in _messages(catalogue) if m.id not in template)


def _messages(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def _forms(text: str | Iterable[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _has_right_placeholders(message: Message) -> bool:
    """A plural's form may leave out `{count}`, as "one card" does."""
    try:
        allowed = set[str]().union(*map(_placeholders, _forms(message.id)))
        used = [_placeholders(form) for form in _forms(message.string)]
    except ValueError:
        return False
    return all(allowed - {"count"} <= names <= allowed for names in used)


def _placeholders(text: str) -> set[str]:
    parts = Formatter().parse(text)
    return {name + (spec or "") + (how or "") for _, name, spec, how in parts if name is not None}


def update(path: Path, template: Catalog) -> Catalog:
    """Adds new messages, marks changed ones as fuzzy, and drops unused ones."""
    catalogue = read(path) if path.exists() else _new(path.stem)
    catalogue.update(template, update_creation_date=False)
    catalogue.fuzzy = False
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return catalogue


def _new(language: str) -> Catalog:
    """Its header has the language's plural forms, and none of gettext's sample names."""
    return Catalog(
        locale=language,
        header_comment="# Run `make words` after changing a message in the source.",
        project="Referee",
        version="1",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        revision_date=datetime.now(UTC),
    )


def _language(code: str) -> str:
    try:
        return str(Locale.parse(code.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError(
            f"{code!r} is no language code, like de or pt_BR"
        ) from None


def main() -> int:
    parser = argparse.ArgumentParser(description="Bring the catalogues up to date.")
    parser.add_argument("languages", nargs="*", type=_language, help="languages to start")
    parser.add_argument("--game", choices=list(GAMES), help="a plug-in, for its own catalogues")
    arguments = parser.parse_args()
    source, folder = _SERVICE, LOCALES
    if arguments.game:
        game = GAMES[arguments.game]
        if game.words.locales is None:
            parser.error(f"{game.id} has no catalogues of its own: its `words.locales` is None")
        source, folder = _source_of(game), game.words.locales
    folder.mkdir(exist_ok=True)
    template, status = extract(source), 0
    for path in sorted({*folder.glob("*.po"), *(folder / f"{c}.po" for c in arguments.languages)}):
        left = list(faults(update(path, template), template))
        print(f"{path}: {len(left)} to translate", *left[:10], sep="\n  ")
        status |= bool(left)
    return status


if __name__ == "__main__":
    raise SystemExit(main())
