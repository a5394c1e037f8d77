"""Every registered game passes `check_game`, and the stricter checks that our own games meet."""

import json
from xml.etree import ElementTree

import pytest

from referee.games import GAMES, IllegalAction, InvalidInput, Record, to_data
from referee.testing import check_game
from tests.games.conformance_cases import LONGEST_GAME, OWN_COMPONENTS
from tests.games.conformance_secrets import card_lists, census, follow, hidden_paths


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture(scope="module")
def samples(game):
    defaults = {option.name: option.default for option in game.about.options if not option.choices}
    own = defaults | OWN_COMPONENTS.get(game.id, {})
    return check_game(game, options=[{name: value} for name, value in own.items() if value])


def some_states(sample):
    return [*sample.states[1 :: max(1, len(sample.states) // 4)], sample.states[-1]]


def test_the_games_come_in_the_catalogues_order():
    assert list(GAMES)[:3] == ["cool-runnings", "seven-dwarfs", "snow-tails"]


def test_the_game_conforms_with_every_player_count_and_option(game, samples):
    tried = {(sample.player_count, name) for sample in samples for name in sample.options}
    about = game.about
    assert tried == {(count, each.name) for count in about.player_counts for each in about.options}
    assert max(len(sample.moves) for sample in samples) <= LONGEST_GAME


def test_options_that_were_left_out_stay_left_out(game):
    assert to_data(game.read_options({})) == {}


def test_other_player_counts_and_seats_are_refused(game):
    fewest, *_, most = game.about.player_counts
    for count in (fewest - 1, most + 1):
        with pytest.raises(InvalidInput, match="player_count"):
            game.new(count)
    state = game.new(fewest, seed="s")
    for seat in (-1, fewest):
        for ask in (game.legal_actions, game.view, game.suggest):
            with pytest.raises(InvalidInput, match="no seat"):
                ask(state, seat)


def test_a_sensible_player_reaches_the_finish_with_every_player_count(game, samples):
    ends = [sample.states[-1] for sample in samples if sample.level == "easy"]
    finished = [
        end for end in ends if any(game.standings(end)[s].progress == 1 for s in end.result.winners)
    ]
    assert {game.player_count(end) for end in finished} == set(game.about.player_counts)


def test_cards_are_conserved(samples):
    for sample in samples:
        dealt = census(sample.states[0])
        for move, after in zip(sample.moves, sample.states[1:], strict=True):
            assert census(after) == dealt, move


def test_a_record_keeps_its_options_and_takes_no_move_after_the_end(game, samples):
    for count, options, _, states, moves in samples:
        start, extended = states[0], (*moves, moves[-1])
        given = game.read_options(options)
        record = to_data(Record(game.id, start.rules, count, given, start.rng.seed, extended))
        assert record["options"] == options
        with pytest.raises(IllegalAction) as refused:
            game.replay(game.read_record(record))
        assert (refused.value.code, refused.value.move_index) == ("game_over", len(moves))


def test_a_preview_is_the_events_before_the_first_by_chance(game, samples):
    for sample in samples:
        for before, move in zip(sample.states, sample.moves, strict=False):
            events = game.apply(before, move.seat, move.action).events
            preview = game.preview(before, move.seat, move.action)
            assert preview == tuple(event.seen_by(move.seat) for event in events[: len(preview)])
            assert not any(event.is_chance for event in preview)
            assert len(preview) == len(events) or events[len(preview)].is_chance


def test_a_view_hides_the_seed_the_draw_piles_and_the_hands_of_others(game, samples):
    for sample in samples:
        for state in some_states(sample):
            whole = to_data(state)
            for viewer in (None, *range(sample.player_count)):
                view = to_data(game.view(state, viewer))
                assert "rng" not in view and state.rng.seed not in json.dumps(view)
                for (*owner, name), cards in card_lists(view):
                    if name in ("hand", "draw_pile"):
                        assert (cards is not None) == (name == "hand" and owner[-1] == viewer)
                for *owner, name in hidden_paths(whole, view):
                    assert follow(view, owner)[f"{name}_size"] == len(follow(whole, owner)[name])


def test_the_pictures_legend_shows_a_name_as_it_was_typed(game):
    for count in game.about.player_counts:
        picture = ElementTree.fromstring(game.picture(game.new(count), ["<script>x</script>"]))
        assert "<script>" in "".join(picture.find(".//*[@class='legend']").itertext())
