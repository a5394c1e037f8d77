"""A small club on Flask, as an app of a Referee server.

It pairs its members, hands each an invitation to their seat, says whose turn it is, and records
results from webhooks. Set REFEREE_API_KEY and REFEREE_WEBHOOK_SECRET to the app's key and secret,
and point the app's `webhook_url` at this program's /webhook.

It has no accounts, so anyone may act as any member. A real club puts its login in front.
"""

import argparse
import json
import os
import secrets
import sqlite3
import sys
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import flask
from werkzeug import Response

from referee_client import Client, InvalidWebhook, RefereeError, verify_webhook
from referee_client.types import SeatRequest, SeriesMatchInput

TABLES = """
CREATE TABLE IF NOT EXISTS members (id TEXT PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS results (match_id TEXT PRIMARY KEY, ended_at TEXT, result TEXT);
"""
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>The club</title>
<h1>Members</h1>
<ul>{% for id, name in members.items() %}
  <li><a href="{{ url_for('.member', member_id=id) }}">{{ name }}</a>{% endfor %}</ul>
<form method="post" action="{{ url_for('.enrol') }}">
  <label>Name <input name="name" required maxlength="64"></label> <button>Join the club</button>
</form>
<form method="post" action="{{ url_for('.start_round', round_id=round_id) }}">
  <button>Start a round</button>
</form>
<h1>Ranking</h1>
<ol>{% for row in ranking if row.player in members %}
  <li value="{{ row.rank }}">{{ members[row.player] }}: {{ row.points }} points{% endfor %}</ol>
"""
MEMBER_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{{ name }}</title>
<h1>{{ name }}</h1>
{% for match in matches %}
<form method="post" action="{{ url_for('.play', member_id=member_id, match_id=match.id) }}">
  {% for seat in match.to_act %}{% set who = match.seats[seat] %}
    {{ "Your turn." if who.player_id == member_id else "Waiting for %s." % (who.name or "a bot") }}
  {% endfor %}
  <button>Play</button>
</form>
{% else %}<p>No match is under way.{% endfor %}
<form method="post" action="{{ url_for('.erase', member_id=member_id) }}">
  <button>Leave the club</button>
</form>
"""

pages = flask.Blueprint("club", __name__)


@dataclass(frozen=True)
class Club:
    referee: Client
    referee_url: str
    webhook_secret: str
    game_id: str
    table_size: int
    database: str

    def sql(self, statement: str, *values: str) -> list[Any]:
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def members(self) -> dict[str, str]:
        return dict(self.sql("SELECT id, name FROM members ORDER BY rowid"))

    def results(self) -> list[SeriesMatchInput]:
        rows = self.sql("SELECT result FROM results ORDER BY ended_at, match_id")
        return [json.loads(result) for (result,) in rows]


def club() -> Club:
    found: Club = flask.current_app.extensions["club"]
    return found


def go_home() -> Response:
    return flask.redirect(flask.url_for(".home"), 303)


@pages.get("/")
def home() -> str:
    ranking = club().referee.score_series(club().results())
    return flask.render_template_string(
        PAGE, members=club().members(), ranking=ranking, round_id=secrets.token_hex(8)
    )


@pages.post("/members")
def enrol() -> Response:
    name = flask.request.form["name"].strip()
    if not 1 <= len(name) <= 64:
        flask.abort(400, "A name has 1 to 64 characters.")
    club().sql("INSERT INTO members VALUES (?, ?)", secrets.token_hex(8), name)
    return go_home()


@pages.post("/rounds/<round_id>")
def start_round(round_id: str) -> Response:
    """The same form, sent twice, gives the same tables and keys, and so no second match."""
    members, referee = club().members(), club().referee
    pairings = referee.pairings(
        list(members), table_size=club().table_size, matches=club().results(), seed=round_id
    )
    for number, table in enumerate(pairings["tables"]):
        seats: list[SeatRequest] = [{"player_id": own, "name": members[own]} for own in table]
        referee.game(club().game_id).create_match(
            seats, turn_seconds=86_400, forfeit_after=3, idempotency_key=f"{round_id}-{number}"
        )
    return go_home()


@pages.get("/members/<member_id>")
def member(member_id: str) -> str:
    name = club().members().get(member_id) or flask.abort(404)
    matches = club().referee.matches(game=club().game_id, status="playing", player_id=member_id)
    return flask.render_template_string(
        MEMBER_PAGE, name=name, member_id=member_id, matches=list(matches)
    )


@pages.post("/members/<member_id>/matches/<match_id>")
def play(member_id: str, match_id: str) -> Response:
    """An invitation works once, so each visit to the table gets a new one."""
    match = club().referee.game(club().game_id).host(match_id)
    players = [seat.get("player_id") for seat in match.read()["seats"]]
    if member_id not in players:
        flask.abort(404)
    code = match.invite(players.index(member_id))["code"]
    return flask.redirect(f"{club().referee_url}/#/{match.game_id}/{match.id}?invite={code}", 303)


@pages.post("/members/<member_id>/erase")
def erase(member_id: str) -> Response:
    club().referee.erase_player(member_id)
    club().sql("DELETE FROM members WHERE id = ?", member_id)
    return go_home()


@pages.post("/webhook")
def webhook() -> tuple[str, int]:
    """An event may come twice, so a result is saved under its match's id."""
    try:
        event = verify_webhook(
            flask.request.get_data(), flask.request.headers, club().webhook_secret
        )
    except InvalidWebhook as error:
        flask.abort(400, error.detail)
    match = event["data"]
    if event["type"] == "match.ended" and match["outcome"]:
        # An erased member has no id any more, but the others' ranks still count.
        seats = enumerate(match["seats"])
        players = [seat.get("player_id") or f"{match['id']}-{number}" for number, seat in seats]
        result = json.dumps({"players": players, "outcome": match["outcome"]})
        save = "INSERT OR IGNORE INTO results VALUES (?, ?, ?)"
        club().sql(save, match["id"], event["timestamp"], result)
    return "", 204


@pages.errorhandler(RefereeError)
def explain(error: RefereeError) -> Response:
    status = error.status if error.status in (404, 409, 422) else 502
    return Response(error.detail, status, mimetype="text/plain")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="the id of the game that the club plays")
    parser.add_argument("--table-size", type=int, default=2)
    parser.add_argument("--database", default="club.db")
    parser.add_argument("--port", type=int, default=5000)
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    args = parser.parse_args()
    key, secret = os.environ.get("REFEREE_API_KEY"), os.environ.get("REFEREE_WEBHOOK_SECRET")
    with Client(args.url, api_key=key) as referee:
        referee.check_ready()
        if not (key and secret):
            sys.exit("Set REFEREE_API_KEY and REFEREE_WEBHOOK_SECRET to the app's key and secret.")
        referee.game(args.game).describe()
        with closing(sqlite3.connect(args.database)) as connection:
            connection.executescript(TABLES)
        app = flask.Flask(__name__)
        url = args.url.rstrip("/")
        app.extensions["club"] = Club(
            referee, url, secret, args.game, args.table_size, args.database
        )
        app.register_blueprint(pages)
        app.run(port=args.port)


if __name__ == "__main__":
    try:
        main()
    except RefereeError as error:
        sys.exit(str(error))
