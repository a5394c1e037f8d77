"""Examples of the routes that run a match: starting, pausing, inviting, undoing, playing again."""

from collections.abc import Iterator
from typing import Any

from ...matches.transitions.change import MAX_CHANGES
from ..example_client import (
    PLAYERS,
    SEED,
    Example,
    ExampleClient,
    NewClient,
    Refused,
    first_move,
    refused,
)

_REMATCH_ID = "5be1c0de5be1c0de5be1c0de5be1c0de"
_CODE = "c0dec0dec0dec0dec0dec0dec0dec0de"


def examples(new_client: NewClient) -> Iterator[Example]:
    client = new_client()
    send, move = client.send, first_move(client.game)
    match_id, host, tokens = _create(client, allow_undo=True, allow_rematch=True, turn_seconds=60)
    mover, rival = (match_id, tokens[move["seat"]]), (match_id, tokens[move["seat"] - 1])
    own_seat = {"seat": move["seat"]}

    yield Example("With a minute left", send("pauseMatch", {}, match_id, host))
    yield Example("The minute starts again", send("resumeMatch", {}, match_id, host))
    edited = send("updateSeat", {"name": PLAYERS[-1], "auto": ["forced"]}, *mover, path=own_seat)
    yield Example("A new name, and a standing order", edited)
    invited = send("inviteToSeat", {"seconds": 120}, *mover, path=own_seat)
    client.placeholders[invited.answer["code"]] = _CODE
    yield Example("A code for two minutes", invited)

    version = send("play{Game}Move", {"action": move["action"]}, *mover).answer["log"][0]["version"]
    yield Example("One seat asks", send("requestUndo", {"move_version": version}, *mover))
    yield Example("The other declines", send("declineUndo", None, *rival))
    yield Example("A seat resigns", send("resignMatch", {}, *rival))
    send("abort{Game}Match", {}, match_id, host)
    rematch = send("requestRematch", {}, *mover)
    client.placeholders[rematch.answer["match"]["id"]] = _REMATCH_ID
    client.placeholders[rematch.answer["match"]["seed_hash"]] = 2 * _REMATCH_ID
    yield Example("The first call: the other seat is kept", rematch)

    match_id, host, _ = _create(client)
    removed = send("removeSeat", None, match_id, host, path={"seat": 1})
    yield Example("A bot takes over seat 1", removed)
    match_id, host, _ = _create(client, last_seat={"kind": "open"})
    started = send("startMatch", {"level": "easy"}, match_id, host)
    yield Example("A bot takes the open seat", started)


def refusals(new_client: NewClient) -> Iterator[Refused]:
    client = new_client()
    send = client.send
    match_id, host, tokens = _create(client, allow_undo=True)
    unknown = send("join{Game}Match", {"invite": _CODE}, match_id)
    yield refused("usedInvite", "A code that has been used", unknown)
    no_move = send("requestUndo", {"move_version": 1}, match_id, tokens[0])
    yield refused("noSuchMove", "Undoing before any move", no_move)
    stale = send("delete{Game}Match", None, match_id, host, headers={"If-Match": '"old"'})
    yield refused("staleTag", "Deleting with an old ETag", stale)
    for number in range(MAX_CHANGES + 1):
        renamed = send("updateSeat", {"name": str(number)}, match_id, host, path={"seat": 0})
    yield refused("tooManyChanges", "One change too many", renamed)


def _create(
    client: ExampleClient, last_seat: dict[str, str] | None = None, **settings: Any
) -> tuple[str, str, list[str]]:
    seats = [{"name": name} for name in PLAYERS[: max(client.game.about.player_counts[0], 2)]]
    body = {"seats": [*seats[:-1], last_seat or seats[-1]], "seed": SEED, **settings}
    created = client.send("create{Game}Match", body).answer
    return created["match"]["id"], created["host_token"], created["seat_tokens"]
