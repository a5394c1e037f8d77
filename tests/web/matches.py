"""Matches made and played through the API, so that a test starts where it means to."""

import requests

SHORT_BOARD = {
    "goal": 24,
    "dwarf_start": 9,
    "ladders": [{"from": 12, "to": 17}],
    "traps": [{"from": 10, "to": 4}],
}
SHORT = {
    "cool-runnings": {"track": ["plain", "+1", "plain", "ice", "plain"]},
    "seven-dwarfs": {"board": SHORT_BOARD},
    "snow-tails": {"course": ["start", "straight", "finish"]},
}
BOT, OPEN = {"kind": "bot", "level": "easy"}, {"kind": "open"}


def die_of(colour, pips):
    return [{"colour": colour, "pips": pips}]


def deck_of(attack, move):
    return [{"attack": attack, "move": move}] * 20


class Match:
    """A seat is a name, or a seat as the API takes it. The other keywords go in the request."""

    def __init__(self, server, game, *seats, key=None, seed="table", **body):
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        created = requests.post(
            f"{server.url}/v1/games/{game}/matches",
            json={"seats": seats, "seed": seed, **body},
            headers={"X-API-Key": key} if key else {},
        )
        assert created.ok, created.text
        self.server, self.game, self.created = server, game, created.json()
        self.id, self.host = self.created["match"]["id"], self.created["host_token"]
        self.tokens = self.created["seat_tokens"]
        self.url = f"{server.url}/v1/games/{game}/matches/{self.id}"
        self.address = f"#/{game}/{self.id}"

    def send(self, method, route, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        sent = body if method in ("POST", "PATCH") else None
        answer = requests.request(method, self.url + route, json=sent, headers=headers)
        assert answer.ok, answer.text
        return answer.json() if answer.content else None

    def read(self, seat=None, query=""):
        return self.send("GET", query, None if seat is None else self.tokens[seat])

    def play(self, seat, action=None):
        action = action or self.read(seat)["legal_actions"][0]["action"]
        return self.send("POST", "/moves", self.tokens[seat], action=action)["match"]

    def play_until(self, is_reached=lambda match: False, choose=lambda moves: moves[-1]):
        """Stops at the end, if not before. Gives the match as the seat to act sees it."""
        match = self.read()
        while match["status"] == "playing":
            seat = match["to_act"][0]
            match = self.read(seat, "?preview=true")
            if not match["legal_actions"]:
                continue  # Bots are to act, and each read plays some of their moves.
            if is_reached(match):
                break
            match = self.play(seat, choose(match["legal_actions"])["action"])
        return match

    def invite(self, seat):
        return self.send("POST", f"/seats/{seat}/invite", self.tokens[seat])["code"]

    def ticket(self, seats, is_host):
        """What release 1.0.0 kept in a browser's storage for a match."""
        match = self.created["match"]
        summary = {name: match[name] for name in ("id", "game", "status", "seats", "expires_at")}
        ticket = {"tokens": {seat: self.tokens[seat] for seat in seats}, "preferences": {}}
        return (
            ticket | {"summary": summary | {"seen": 1}} | ({"host": self.host} if is_host else {})
        )
