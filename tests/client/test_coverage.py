"""Every client uses every operation of the OpenAPI document, with each of its fields."""

import re

import pytest

from referee_client import Conflict, NotFound
from tests.client.helpers import APP_KEY, FLAVOURS, GAMES, SPEC, first_action, versions

NAMES = ["Red", "Blue"]
PNG = b"\x89PNG"
# What no client needs to send, by the end of the route's path.
UNNEEDED = {
    # `after` means the same.
    "/stream": {"last-event-id"},
    # The server ignores these: they let a legal move be sent back whole, or defeat a cache.
    "/apply": {"label", "preview"},
    "/validate": {"label", "preview"},
    "{id}/picture.png": {"version"},
    # These answers name nobody.
    **{end: {"names"} for end in ("/view", "/score", "/layout", "/suggest")},
}


def resolve(node):
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return SPEC["components"][section][name]


def for_any_game(path):
    """No client has code for one game, so using an operation of one is using it for all."""
    return re.sub("|".join(GAMES), "{game}", path)


def offered():
    for path, operations in SPEC["paths"].items():
        unneeded = {name for end, names in UNNEEDED.items() if path.endswith(end) for name in names}
        for method, operation in operations.items():
            parameters = map(resolve, operation.get("parameters", ()))
            names = [part["name"].lower() for part in parameters if part["in"] != "path"]
            for body in operation.get("requestBody", {}).get("content", {}).values():
                names += resolve(body["schema"])["properties"]
            for name in {"", *names} - unneeded:
                yield method.upper(), for_any_game(path), name


def used(server):
    templates = {for_any_game(path) for path in SPEC["paths"]}
    patterns = {template: re.sub(r"\{\w+\}", "[^/]+", template) for template in templates}
    for method, path, name in server.used:
        yield from ((method, t, name) for t, regex in patterns.items() if re.fullmatch(regex, path))


def use_stateless_routes(game):
    assert game.describe()["how_to_play"]
    options = {option["name"] for option in game.describe()["options"]}
    assert set(game.options_schema()["properties"]) == options
    start = game.new(2, options={}, seed="s", rules=1, with_legal_actions=True, names=NAMES)
    state, move = start["state"], start["legal_actions"][0]
    seat, action = move["seat"], move["action"]
    assert NAMES[seat] in start["prompt"]
    preview = game.validate(state, seat, action, names=NAMES)["preview"]
    listed = game.legal_actions(state, seat=seat, preview=True, names=NAMES)
    assert listed[0] == move | {"preview": preview}
    assert game.validate(state, 1 - seat, action)["code"] == "not_your_turn"
    step = game.apply(state, seat, action, with_legal_actions=True, names=NAMES)
    assert step["legal_actions"] == game.legal_actions(step["state"], names=NAMES)
    played = [{"seat": seat, "action": action}]
    assert game.replay_from(state, played, names=NAMES)["state"] == step["state"]
    assert "rng" not in game.view(state, seat=0)
    assert game.score(state) == {"result": None, "standings": start["standings"]}
    actions = [legal["action"] for legal in listed]
    assert game.suggest(state, seat, level="random")["action"] in actions
    assert game.evaluate(state, seat=seat, names=NAMES)["actions"][0]["action"] in actions
    assert game.layout(state)["cells"]
    assert "Blue" in game.picture(state, names=NAMES)
    assert game.picture_png(state, width=200, names=NAMES).startswith(PNG)


def start_match(game):
    """Gives its host, and its two seats."""
    match = game.create_match(
        [{"kind": "open"}] * 2,
        options={},
        seed="s",
        rules=1,
        turn_seconds=600,
        ttl_seconds=900,
        forfeit_after=2,
        stand_in="easy",
        metadata={"round": "1"},
        allow_undo=True,
        allow_rematch=True,
        allow_hints=True,
    )
    seats = [game.seat(match.id, match.join(name=name).token) for name in NAMES]
    assert [(seat.game_id, seat.number) for seat in seats] == [(game.id, 0), (game.id, 1)]
    return match, seats


def play_and_undo(match, seats):
    seat = seats[match.read()["to_act"][0]]
    other, now = seats[1 - seat.number], seat.read(preview=True)
    move, version = now["legal_actions"][0], now["version"] + 1
    assert seat.read(preview=True) == now
    assert seat.validate(move["action"]) == {"legal": True, "preview": move["preview"]}
    assert len(seat.evaluation()["actions"]) == len(now["legal_actions"])
    assert versions(seat.play(move["action"], version=version - 1, preview=True)) == [version]
    assert seat.position(version - 1)["view"] == now["view"]
    assert "<svg" in seat.position_picture(version)
    assert seat.undo(version)["undo"] == {"move_version": version, "agreed": [seat.number]}
    assert other.decline_undo()["undo"] is None
    assert [entry["version"] for entry in seat.log(after=1, limit=2)] == [2, 3]


def change_seats(game, match, seats):
    assert match.pause(handover=True)["paused"]
    assert not match.resume()["paused"]
    assert seats[0].update(name="Pink", auto=[])["seats"][0]["name"] == "Pink"
    assert match.update_seat(1, player_id="u-1")["seats"][1]["player_id"] == "u-1"
    code = seats[0].invite(seconds=60, revoke=True)["code"]
    assert game.match(match.id).join(invite=code).number == 0
    assert game.match(match.id).join(invite=match.invite(1)["code"]).number == 1
    assert all("<svg" in holder.qr_code("https://club.example") for holder in (seats[0], match))


def end_and_review(game, match, seats):
    summary = seats[0].resign()
    assert summary["seats"][0]["forfeited"]
    if summary["status"] == "playing":  # A cooperative game goes on.
        match.abort()
    last = match.read()["version"]
    assert [versions(update) for update in seats[1].stream(after=last - 1, preview=True)] == [
        [last]
    ]
    record = match.record()
    state = game.replay(record, names=NAMES)["state"]
    assert game.view(state) == match.read()["view"]
    assert match.layout() == game.layout(state)
    assert "Blue" in match.picture()
    assert match.picture_png(width=200).startswith(PNG)
    assert match.review(seat=0)["chart"] == game.review(record, seat=0, names=NAMES)["chart"] != []
    for pages in (match.review_pages(after_index=0), game.review_pages(record, after_index=0)):
        assert [page["moves"] for page in pages] == [[]]
    resigned = game.seat(match.id, seats[0].token, number=0)
    again = resigned.rematch()
    assert (again.match_id, again.number) == (match.read()["rematch_id"], 1)
    assert again.read()["you"] == 1


def run_other_matches(game):
    match = game.create_match([{}, {}], seed="s")
    assert match.seat(1).leave()["match"]["seats"][1]["forfeited"]
    match = game.create_match([{}, {}], seed="s")
    assert match.remove_seat(1)["seats"][1]["forfeited"]
    match = game.create_match([{}, {"kind": "open"}], seed="s")
    assert match.start(level="random")["seats"][1]["level"] == "random"
    assert first_action(match.seat(0))
    match.read()
    assert game.host(match.id, match.host_token).abort()["match"]["status"] == "aborted"
    with pytest.raises(Conflict, match="precondition_failed"):
        match.delete(if_unchanged=True)
    match.read()
    match.delete(if_unchanged=True)
    with pytest.raises(NotFound):
        match.read()


def use_app_routes(client, game, player):
    def create(key):
        seats = [{"player_id": player}, {"player_id": f"{player} too"}]
        return game.create_match(seats, idempotency_key=f"{player}-{key}").id

    created = [create(key) for key in "abc"]
    assert create("a") == created[0]
    listed = client.matches(game=game.id, status="playing", player_id=player, page_size=2)
    assert sorted(summary["id"] for summary in listed) == sorted(created)
    awaited = [
        len(list(client.matches(player_id=p, awaiting=True))) for p in (player, f"{player} too")
    ]
    assert sum(awaited) == 3
    first = client.events(limit=1)
    assert client.events(after=first["cursor"], wait=1)["events"][0] != first["events"][0]
    client.erase_player(player)
    assert list(client.matches(player_id=player)) == []


def use_series(client):
    won = {"players": ["a", "b"], "outcome": {"ranks": [1, 2]}}
    by_size = [{"size": 2, "points": [7]}]
    scoring = {"points": [1], "points_by_size": by_size, "tie_breaks": ["head_to_head"]}
    ratings = [{"player": "a", "mu": 40, "sigma": 1}]
    best = client.score_series([won, won], ratings=ratings, **scoring)[0]
    assert (best["points"], round(best["rating"]["mu"])) == (14, 40)
    options = {"table_size": 2, "matches": [won], "method": "swiss", "seed": "s"}
    assert len(client.pairings(["a", "b", "c"], **options, **scoring)["byes"]) == 1


def test_the_client_uses_every_operation_field_and_parameter(connect, flavour, app_server):
    app_server.used.clear()
    client = connect(app_server.url, api_key=APP_KEY, lang="fr")
    game = client.game(client.games()[FLAVOURS.index(flavour) % len(GAMES)]["id"])
    use_stateless_routes(game)
    match, seats = start_match(game)
    play_and_undo(match, seats)
    change_seats(game, match, seats)
    end_and_review(game, match, seats)
    run_other_matches(game)
    use_app_routes(client, game, flavour)
    use_series(client)
    client.check_health()
    client.check_ready()
    client.check_store()
    assert sorted(set(offered()) - set(used(app_server))) == []
