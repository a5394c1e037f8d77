"""The docs, against the product."""

import doctest
import re

import pytest

import referee.games
from referee.api.problems import ILLEGAL_ACTION, KINDS
from tests.support.checkout import project_files
from tests.support.programs import ROOT

LIBRARY = ROOT / "docs" / "library.md"


def test_the_librarys_examples_run():
    for outcome in (doctest.testfile(LIBRARY, False), doctest.testmod(referee.games)):
        assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_the_librarys_page_names_all_that_is_public():
    members = [name for name in dir(referee.games.Game) if not name.startswith("_")]
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", LIBRARY.read_text()))))
    assert {*referee.games.__all__, *members} <= words


def test_the_api_page_lists_every_error():
    page = (ROOT / "docs" / "api.md").read_text()
    for code, kind in KINDS.items():
        assert code == ILLEGAL_ACTION or re.search(rf"^\|[^|]*{kind.status}.*`{code}`", page, re.M)


def test_every_link_leads_somewhere():
    for page in [file for file in project_files() if file.suffix == ".md"]:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            file = page.parent / target if target else page
            assert file.exists(), f"{page} links to {target}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", file.read_text().lower(), re.M)
                anchors = [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
                assert anchor in anchors, f"{page} links to {target}#{anchor}"


@pytest.mark.parametrize("game", referee.games.GAMES.values(), ids=referee.games.GAMES)
def test_no_code_outside_a_games_folder_knows_its_name(game):
    package, folder = ROOT / "service" / "referee", game.id.replace("-", "_")
    knowing = {
        file.relative_to(package).parts[:2]
        for file in package.rglob("*.py")
        if re.search(game.id.replace("-", "[-_ ]?"), file.read_text(), re.IGNORECASE)
    }
    assert knowing == {("games", folder)}
