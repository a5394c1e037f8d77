"""The club sample runs a round against a real server, as its members would."""

import html
import re
import sys
from contextlib import suppress
from urllib.parse import urljoin

import pytest
import requests

from referee_client import Client, Unauthorized
from tests.client.helpers import APP_KEY, CLIENT
from tests.support.processes import Process, Referee, wait_until

SECRET = "whsec_" + "Y2x1Yg0K" * 4
NAMES = ["Zoë", "<b>Blue</b>", "Green", "100%s"]


class Club(Process):
    def __init__(self, folder):
        super().__init__(folder, "club")
        self.url, self.referee = f"http://127.0.0.1:{self.port}", None
        self.environment |= {"REFEREE_API_KEY": APP_KEY, "REFEREE_WEBHOOK_SECRET": SECRET}

    def command(self):
        sample = [sys.executable, CLIENT / "samples" / "club.py", "cool-runnings"]
        return [*sample, "--port", str(self.port), "--url", self.referee.url]

    def answers(self):
        with suppress(requests.RequestException):
            return requests.get(self.url, timeout=30).ok

    def page(self, path="/"):
        return requests.get(urljoin(self.url, path), timeout=60).text

    def post(self, path, **form):
        return requests.post(urljoin(self.url, path), form, allow_redirects=False, timeout=60)

    def ranking(self):
        rows = re.findall(r'<li value="\d+">(.*): (\d+) points', self.page())
        return {html.unescape(name): int(points) for name, points in rows}


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path)
    (tmp_path / "apps.toml").write_text(
        f'[club]\nkeys = ["{APP_KEY}"]\n'
        f'webhook_url = "{club.url}/webhook"\nwebhook_secrets = ["{SECRET}"]\n'
    )
    with Referee(tmp_path, apps=tmp_path / "apps.toml") as club.referee, club:
        yield club


def forms(page):
    return re.findall(r'action="([^"]+)"', page)


def sit_down(club, member_page):
    """Follows the member's invitation, as the table does."""
    link = club.post(forms(club.page(member_page))[0]).headers["Location"]
    url, game_id, match_id, code = re.fullmatch(r"(.+)/#/(.+)/(.+)\?invite=(.+)", link).groups()
    return Client(url).game(game_id).match(match_id).join(invite=code)


def test_a_round_from_enrolment_to_the_ranking(club):
    for name in NAMES:
        club.post("/members", name=f" {name} ")
    assert club.post("/members", name=" ").status_code == 400
    home = club.page()
    assert "<b>" not in home
    pages = dict(zip(NAMES, re.findall(r'href="([^"]+)"', home), strict=True))
    for _ in range(2):  # A double click.
        assert club.post(forms(home)[1]).status_code == 303
    assert len(list(Client(club.referee.url, api_key=APP_KEY).matches())) == 2

    seats = {name: sit_down(club, page) for name, page in pages.items()}
    for name, seat in seats.items():
        match, page = seat.read(), club.page(pages[name])
        assert match["seats"][seat.number]["name"] == name
        assert ("Your turn." in page) == bool(match["legal_actions"]) != ("Waiting for" in page)

    resigner, leaver = (name for name, seat in seats.items() if seat.number == 0)
    seats[resigner].resign()
    club.post(forms(club.page(pages[leaver]))[-1])
    with pytest.raises(Unauthorized):
        seats[leaver].read()
    winners = {name: 5 for name, seat in seats.items() if seat.number == 1}
    wait_until(lambda: club.ranking() == winners | {resigner: 0}, "both results")
    assert club.post("/webhook", type="match.ended").status_code == 400
