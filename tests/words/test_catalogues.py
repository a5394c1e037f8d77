"""The `.po` files match the source, and one more file is one more language."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog

import referee
from referee.engine.words import find_language, languages
from referee.engine.words.languages import LOCALES
from referee.games import InvalidInput
from referee.words import catalogues


@pytest.fixture(scope="module")
def template():
    return catalogues.extract()


@pytest.mark.parametrize("language", languages()[1:])
def test_no_translation_is_missing_or_outdated(language, template):
    faults = list(catalogues.faults(catalogues.read(LOCALES / f"{language}.po"), template))
    assert not faults, "Run `make words`, and translate what it lists."


def test_each_kind_of_fault_is_found():
    template, catalogue = Catalog(), Catalog(locale="de")
    for message in ("new", "empty", "changed", "{a}", "{b}", "{c}", "fine {d}", ("one", "many")):
        template.add(message)
    catalogue.add("empty", "")
    catalogue.add("changed", "alt", flags=["fuzzy"])
    catalogue.add("{a}", "{a.__class__}")
    catalogue.add("{b}", "ohne")
    catalogue.add("{c}", "{c")
    catalogue.add("fine {d}", "gut {d}")
    catalogue.add(("one", "several"), ("eins", "einige"))
    catalogue.add("gone", "weg")
    assert list(catalogues.faults(catalogue, template)) == [
        "Missing: 'new'",
        "Missing: 'empty'",
        "Outdated (marked fuzzy): 'changed'",
        "Wrong placeholders: '{a}'",
        "Wrong placeholders: '{b}'",
        "Wrong placeholders: '{c}'",
        "Missing: ('one', 'many')",
        "No longer used: 'gone'",
    ]


def test_french_spacing_and_apostrophes():
    for message in list(catalogues.read(LOCALES / "fr.po"))[1:]:
        for text in message.string if message.pluralizable else [message.string]:
            assert not re.search("[^\u00a0]:|[^\u202f][;?!]|« | »| ml\\b|'", text), text


@pytest.mark.parametrize("tag", ["fr", "FR", "fr-CA", "fr_BE", "fr-Latn-FR"])
def test_a_tag_finds_its_language(tag):
    assert find_language(tag) == "fr"


@pytest.mark.parametrize("tag", ["", "xx", "french", "fr-", "../fr", "fr,en", "x" * 5000])
def test_another_tag_is_refused_with_the_languages(tag):
    with pytest.raises(InvalidInput, match=r"^lang: .{2,70} is not one of the languages: en, .*fr"):
        find_language(tag)


def test_a_translator_adds_a_language_with_one_file(tmp_path):
    package = shutil.copytree(Path(referee.__file__).parent, tmp_path / "referee")

    def python(*arguments):
        command = [sys.executable, "-X", "utf8", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    french = (package / "locales/fr.po").read_bytes()
    started = python("-m", "referee.words.catalogues", "pt-BR")
    assert started.returncode == 1 and "fr.po: 0 to translate" in started.stdout, started
    assert (package / "locales/fr.po").read_bytes() == french
    file = package / "locales/pt_BR.po"
    entry = 'msgid "Player {number}"\nmsgstr "'
    file.write_text(file.read_text("utf-8").replace(entry, entry + "Pessoa {number}"), "utf-8")
    script = (
        "from referee.engine.words import *; words = Speaker(find_language('pt-br'));"
        "print(words.names([0, 1]), words.number(0.5))"
    )
    assert python("-c", script).stdout == "Pessoa 1 e Pessoa 2 0,5\n"
