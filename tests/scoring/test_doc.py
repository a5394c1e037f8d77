"""The season on the scoring page, run against a real server."""

import doctest

from tests.support.programs import ROOT


def test_the_season_runs_from_first_pairing_to_final_table(server):
    page = (ROOT / "docs" / "scoring.md").read_text(encoding="utf-8")
    page = page.replace("http://127.0.0.1:8000", server.url)
    test = doctest.DocTestParser().get_doctest(page, {}, "scoring.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 5) == (0, True)
