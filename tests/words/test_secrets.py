"""Words and pictures are the same for two games that differ only in what the reader can't know."""

from random import Random

import pytest
from msgspec.structs import replace

from referee.engine.chance import Rng
from referee.games import GAMES, IllegalAction
from referee.matches.presenter import list_moves
from referee.words import Narrator
from tests.words.played import NAMES, turns_of
from tests.words.reading import LANGUAGES


def redealt(state, reader, random):
    """Other hands, piles and seed, but for the reader's own hand and discards."""

    def other(cards, among):
        return tuple(random.choice(among) for _ in cards)

    if state.game == "cool-runnings":
        deck = [*state.draw_pile, *state.discard_pile, *state.players[0].hand]
        players = [
            player if seat == reader else replace(player, hand=other(player.hand, deck))
            for seat, player in enumerate(state.players)
        ]
        state = replace(state, players=tuple(players), draw_pile=other(state.draw_pile, deck))
    if state.game == "snow-tails":
        sleds = [
            replace(sled, **{name: other(getattr(sled, name), range(1, 6)) for name in hidden})
            for seat, sled in enumerate(state.sleds)
            for hidden in [["draw_pile"] + ["hand", "discard_pile"] * (seat != reader)]
        ]
        state = replace(state, sleds=tuple(sleds))
    return replace(state, rng=Rng("another"))


def all_that_is_told(game, narrator, state, reader, attempts):
    told = [narrator.prompt(state), narrator.picture(state)]
    if reader is not None:
        moves = list_moves(game, state, [reader], previews=False)[:10]
        told += narrator.moves(
            [replace(m, preview=game.preview(state, reader, m.action)) for m in moves], state
        )
        if reader in game.to_act(state):
            told.append(narrator.words.prompt(game.view(state, reader), reader))
        for action in attempts:
            try:
                game.apply(state, reader, action)
            except IllegalAction as refusal:
                told.append(narrator.refusal(refusal))
    return told


@pytest.mark.parametrize("game_id", ["cool-runnings", "seven-dwarfs", "snow-tails"])
def test_labels_previews_prompts_refusals_and_pictures_tell_no_secret(game_id):
    game, random = GAMES[game_id], Random(1)
    turns = turns_of(game)
    for turn in random.sample(turns, 40):
        narrator = Narrator(game, random.choice(LANGUAGES), NAMES)
        attempts = [each.action for each in random.sample(turns, 5)]
        for reader in (None, turn.seat, random.randrange(game.player_count(turn.before))):
            twin = redealt(turn.before, reader, random)
            assert twin != turn.before and game.view(twin, reader) == game.view(turn.before, reader)
            assert all_that_is_told(game, narrator, twin, reader, attempts) == all_that_is_told(
                game, narrator, turn.before, reader, attempts
            )


@pytest.mark.parametrize("game_id", ["cool-runnings", "snow-tails"])
def test_only_its_owners_log_names_a_drawn_card(api, game_id):
    table = api.create(game_id, seed="secret")
    for _ in range(6):
        table.move(table.read()["to_act"][0])

    def draws(seat):
        log = table.get("/log?lang=en", seat).json["log"]
        events = [event for entry in log for event in entry["events"]]
        return [e["text"] for e in events if e["type"] == "cards_drawn" and e["seat"] == 0]

    assert draws(0) and all(": " in text for text in draws(0))
    assert draws(1) == draws(None) == [text.partition(":")[0] + "." for text in draws(0)]


@pytest.mark.parametrize("game_id", ["cool-runnings", "snow-tails"])
def test_a_stateless_events_text_is_safe_to_show_to_everyone(game_id):
    game = GAMES[game_id]
    secret = {e for turn in turns_of(game) for e in turn.events if getattr(e, "cards", None)}
    for event in Narrator(game, "en").public_events(secret):
        assert event.cards and event.text == game.words("en").text(replace(event, cards=None))
