"""Plays any game of a server in a terminal, against bots or with friends.

It knows no game: every sentence about one comes from the server, in the language of `--lang`.
"""

import argparse
import io
import os
import re
import sys
import unicodedata
from pathlib import Path

from referee_client import Client, Conflict, IllegalAction, RefereeError, SeatClient
from referee_client.types import About, LegalMove, Match, SeatRequest

# What the program says of itself. In any other language, it says these in English.
OWN_WORDS = {
    "en": {
        "choose": "Type a number from 1 to {}, ? for the rules, or q to quit: ",
        "friends": "Friends run: {}",
        "resume": "To come back to your seat, add: {}",
        "player": "Player {}",
    },
    "fr": {
        "choose": "Tapez un nombre de 1 à {}, ? pour les règles, ou q pour quitter : ",
        "friends": "Vos amis lancent : {}",
        "resume": "Pour reprendre votre place, ajoutez : {}",
        "player": "Joueur {}",
    },
}
BAR = 20


def say(text: str) -> None:
    """Names are other people's text, and mustn't steer this terminal."""
    print(re.sub("[\x00-\x1f\x7f-\x9f]", "?", text), flush=True)


class Terminal:
    def __init__(self, about: About, lang: str, picture: Path | None) -> None:
        self.about = about
        self.words = OWN_WORDS.get(lang[:2].lower(), OWN_WORDS["en"])
        self.picture = picture

    def play(self, seat: SeatClient) -> None:
        for update in seat.stream():
            for entry in update["log"]:
                for told in (entry, *entry["events"]):
                    if "text" in told:
                        say(f"  {told['text']}")
            match: Match = update["match"]
            if match["status"] != "playing" or match["legal_actions"]:
                self.show(match, seat)
            if match["legal_actions"]:
                action = self.choose(match["legal_actions"])["action"]
                try:  # On a clock, a late answer mustn't land on the next turn.
                    seat.play(action, version=match["version"] if match["deadline"] else None)
                except (Conflict, IllegalAction) as refusal:  # Someone was quicker.
                    say(refusal.detail)

    def show(self, match: Match, seat: SeatClient) -> None:
        print()
        for row in match["standings"]:
            name = match["seats"][row["seat"]]["name"] or self.words["player"].format(
                row["seat"] + 1
            )
            say(f"[{'#' * round(row['progress'] * BAR):<{BAR}}] {name}")
        if self.picture:
            self.picture.write_bytes(seat.picture_png())
        say(match["prompt"])

    def choose(self, moves: list[LegalMove]) -> LegalMove:
        for number, move in enumerate(moves, start=1):
            say(f"{number:>4}. {move['label']}")
        while True:
            typed = input(self.words["choose"].format(len(moves))).strip("\ufeff \t\r.)").lower()
            if typed in ("q", "quit", "exit"):
                raise EOFError
            if re.fullmatch(r"\d{1,4}", typed) and 1 <= int(typed) <= len(moves):
                return moves[int(typed) - 1]
            if not typed and len(moves) == 1:
                return moves[0]
            if typed == "?":
                for section in self.about["how_to_play"]:
                    print(f"\n{section['title']}\n{section['text']}")


def find_game(games: list[About], typed: str) -> About:
    """By its id or its name, or by any part of them that only one game has."""

    def plain(text: str) -> str:
        return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))

    found = [game for game in games if plain(typed) == plain(game["id"])] or [
        game for game in games if plain(typed) in plain(game["id"]) + " " + plain(game["name"])
    ]
    if len(found) != 1:
        sys.exit(f"Name one of this server's games: {', '.join(game['id'] for game in games)}.")
    return found[0]


def sit_down(client: Client, terminal: Terminal, args: argparse.Namespace) -> SeatClient:
    game = client.game(terminal.about["id"])
    if args.resume:
        return game.seat(*args.resume)
    if args.join:
        return game.match(args.join).join(args.name)
    friend: SeatRequest = {"kind": "open"}
    bot: SeatRequest = {"kind": "bot", "level": args.level}
    missing = max(min(terminal.about["player_counts"]) - 1 - args.friends, 0)
    bots = missing if args.bots is None else args.bots
    seats: list[SeatRequest] = [{"name": args.name}, *[friend] * args.friends, *[bot] * bots]
    match = game.create_match(seats, seed=args.seed)
    say(f"{terminal.about['name']}, match {match.id}")
    if args.friends:
        command = f"python terminal.py {game.id} --url {args.url} --join {match.id}"
        say(terminal.words["friends"].format(f"{command} --lang {args.lang}"))
    return match.seat(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="its id or its name, or a part of either")
    parser.add_argument("--lang", default="en", help="en or fr")
    parser.add_argument("--name")
    parser.add_argument("--bots", type=int, choices=range(10), help="as few as the game needs")
    parser.add_argument("--level", type=str.lower, choices=["random", "easy", "strong"])
    parser.add_argument("--friends", type=int, choices=range(10), default=0, help="open seats")
    parser.add_argument("--picture", type=Path, help="a PNG file to draw the board in, each turn")
    parser.add_argument("--seed")
    parser.add_argument("--join", metavar="MATCH")
    parser.add_argument("--resume", nargs=2, metavar=("MATCH", "TOKEN"))
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    args = parser.parse_args()
    with Client(args.url, api_key=os.environ.get("REFEREE_API_KEY"), lang=args.lang) as client:
        client.check_ready()
        terminal = Terminal(find_game(client.games(), args.game), args.lang, args.picture)
        seat = sit_down(client, terminal, args)
        try:
            terminal.play(seat)
        except (EOFError, KeyboardInterrupt, OSError, RefereeError) as stop:
            print("\n" + terminal.words["resume"].format(f"--resume {seat.match_id} {seat.token}"))
            if isinstance(stop, OSError | RefereeError):
                raise


if __name__ == "__main__":
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        main()
    except (OSError, RefereeError) as error:
        sys.exit(str(error))
