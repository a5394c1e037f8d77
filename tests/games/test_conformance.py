"""What `Game` promises, held against every registered game through its public methods alone."""

import json
from itertools import takewhile
from random import Random
from xml.etree import ElementTree

import msgspec
import pytest

from referee.engine.events import GameEnded, Reshuffled, SecretCards
from referee.games import GAMES, IllegalAction, InvalidInput, Record, to_data
from tests.games.conformance_cases import CASES
from tests.games.conformance_secrets import card_lists, census, follow, hidden_paths, twin

every_case = pytest.mark.parametrize("case", CASES, ids=str)
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

HOSTILE_NAMES = [
    "<script>x</script>",
    "\"'&amp;]]><!--",
    "\x00\x1b\ud800\uffff",
    "氷" * 64,
    "{0}%s",
]


def through_json(document):
    return json.loads(json.dumps(to_data(document)))


def some(items, count, random):
    return random.sample(items, min(count, len(items)))


def strangers(case, random):
    """Actions that were legal somewhere in this game, for some seat."""
    states = [turn.before for turn in case.probed]
    listed = [a for state in states for s in case.seats for a in case.game.legal_actions(state, s)]
    played = [turn.move.action for turn in case.turns]
    return [turn.move.action for turn in case.probed] + [
        action for pool in (listed, played) for action in some(pool, 10, random)
    ]


def near_misses(listed, others, random):
    """Legal actions with one field taken from another action of the same kind."""
    for action in some(listed, 6, random):
        donors = [other for other in [*listed, *others] if type(other) is type(action)]
        for name in action.__struct_fields__:
            values = list(dict.fromkeys(getattr(donor, name) for donor in donors))
            for value in some(values, 4, random):
                yield msgspec.structs.replace(action, **{name: value})


def verdict(game, state, seat, action):
    try:
        return game.preview(state, seat, action)
    except IllegalAction as refusal:
        return refusal.code, refusal.detail


def test_every_game_that_the_registry_names_is_tested():
    assert len({case.game.id for case in CASES}) == len(GAMES) >= 3


@every_game
def test_the_catalogue_describes_the_options_that_the_game_takes(game):
    about = game.about
    fields = msgspec.structs.fields(game.types.options)
    assert {option.name for option in about.options} == {field.encode_name for field in fields}
    assert to_data(game.read_options({})) == {}
    count = about.player_counts[0]
    for option in about.options:
        if option.default is not None:
            assert game.new(count, {option.name: option.default}, "s") == game.new(count, {}, "s")
    for rules in (about.refusals, about.endings):
        assert len({rule.code for rule in rules}) == len(rules)


@every_game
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


@every_game
def test_a_sensible_player_reaches_the_finish_with_every_player_count(game):
    ends = [case.states[-1] for case in CASES if case.game is game and case.level == "easy"]
    finished = [
        end
        for end in ends
        if end.result and any(game.standings(end)[s].progress == 1 for s in end.result.winners)
    ]
    assert {game.player_count(end) for end in finished} == set(game.about.player_counts)


@every_case
def test_an_action_is_accepted_exactly_when_it_is_listed(case):
    game, random = case.game, Random(case.seed)
    codes = {rule.code for rule in game.about.refusals}
    others = strangers(case, random)
    for state in [*(turn.before for turn in case.probed), case.states[-1]]:
        for seat in case.seats:
            listed = game.legal_actions(state, seat)
            assert len(set(listed)) == len(listed)
            assert list(listed) == list(game.legal_actions(game.read_state(to_data(state)), seat))
            for action in listed:
                game.apply(state, seat, game.read_action(to_data(action)))
            tried = [*others, *near_misses(list(listed), others, random)]
            for action in (action for action in tried if action not in listed):
                with pytest.raises(IllegalAction) as refused:
                    game.apply(state, seat, action)
                assert refused.value.code in codes
                assert (refused.value.code == "game_over") == bool(state.result)
                assert refused.value.detail.endswith(".")


@every_case
def test_someone_is_to_act_exactly_until_the_end(case):
    game = case.game
    for state in case.states:
        to_act = game.to_act(state)
        assert bool(to_act) == (state.result is None)
        assert list(to_act) == sorted(set(to_act) & set(case.seats))
        assert all(game.legal_actions(state, seat) for seat in to_act)


@every_case
def test_the_ending_is_catalogued_and_announced_last(case):
    result = case.states[-1].result
    assert result.reason in {rule.code for rule in case.game.about.endings}
    assert list(result.winners) == sorted(set(result.winners) & set(case.seats))
    events = [event for turn in case.turns for event in turn.events]
    assert events.pop() == GameEnded(result.reason, result.winners)
    assert not any(isinstance(event, GameEnded) for event in events)


@every_case
def test_cards_are_conserved(case):
    dealt = census(case.states[0])
    for turn in case.turns:
        assert census(turn.after) == dealt, turn.move


@every_case
def test_every_document_survives_json_as_its_declared_type(case):
    game = case.game
    for state in case.states:
        assert game.read_state(through_json(state)) == state
    for turn in case.turns:
        assert game.read_action(through_json(turn.move.action)) == turn.move.action
        for events in (turn.events, tuple(event.seen_by(None) for event in turn.events)):
            assert msgspec.convert(to_data(events), tuple[game.types.event, ...]) == events
    for turn in case.probed:
        view = game.view(turn.after, turn.move.seat)
        assert msgspec.convert(through_json(view), game.types.view) == view


@every_case
def test_a_record_replays_to_the_same_state(case):
    game, end = case.game, case.states[-1]
    moves = tuple(turn.move for turn in case.turns)
    options = game.read_options(case.options)
    record = through_json(Record(game.id, end.rules, case.player_count, options, case.seed, moves))
    assert record["options"] == case.options
    assert game.replay(game.read_record(record)) == end
    record["moves"].append(record["moves"][-1])
    with pytest.raises(IllegalAction) as refused:
        game.replay(game.read_record(record))
    assert (refused.value.code, refused.value.move_index) == ("game_over", len(moves))


@every_case
def test_a_preview_is_the_events_before_the_first_by_chance(case):
    for before, move, after, events in case.turns:
        preview = case.game.preview(before, move.seat, move.action)
        assert preview == tuple(event.seen_by(move.seat) for event in events[: len(preview)])
        assert not any(event.is_chance for event in preview)
        if len(preview) < len(events):
            assert events[len(preview)].is_chance
        else:
            assert after.rng == before.rng


@every_case
def test_a_view_hides_the_seed_the_draw_piles_and_the_hands_of_others(case):
    for turn in case.probed:
        state = to_data(turn.after)
        for viewer in (None, *case.seats):
            view = to_data(case.game.view(turn.after, viewer))
            assert "rng" not in view and case.seed not in json.dumps(view)
            for (*owner, name), cards in card_lists(view):
                if name in ("hand", "draw_pile"):
                    assert (cards is not None) == (name == "hand" and owner[-1] == viewer)
            for *owner, name in hidden_paths(state, view):
                assert follow(view, owner)[f"{name}_size"] == len(follow(state, owner)[name])


@every_case
def test_secrets_change_no_view_legal_action_preview_or_refusal(case):
    game, random = case.game, Random(case.seed)
    others = strangers(case, random)
    for state, *_ in case.probed:
        assert game.view(twin(game, state, [None], random)) == game.view(state)
        for seat in case.seats:
            other = twin(game, state, [seat], random)
            assert game.view(other, seat) == game.view(state, seat)
            assert game.to_act(other) == game.to_act(state)
            assert game.standings(other) == game.standings(state)
            listed = list(game.legal_actions(state, seat))
            assert list(game.legal_actions(other, seat)) == listed
            for action in some(listed, 20, random) + others:
                assert verdict(game, other, seat, action) == verdict(game, state, seat, action)


def until_a_secret_is_shown(events, viewer):
    """A roll, a turned card or the viewer's own draw rightly shows what was secret until then."""

    def shows_nothing(event):
        if isinstance(event, SecretCards):
            return event.seat != viewer or not event.is_chance
        return isinstance(event, Reshuffled) or not event.is_chance

    return [event.seen_by(viewer) for event in takewhile(shows_nothing, events)]


@every_case
def test_secrets_change_no_event_that_another_seat_is_sent(case):
    game, random = case.game, Random(case.seed)
    for before, move, _, events in case.probed:
        for viewer in (None, *case.seats):
            # The second twin changes the mover's own secrets too, which may forbid the move.
            for viewers in ([viewer, move.seat], [viewer]):
                other = twin(game, before, viewers, random)
                if move.seat in viewers or move.action in game.legal_actions(other, move.seat):
                    other_events = game.apply(other, move.seat, move.action).events
                    sent = until_a_secret_is_shown(events, viewer)
                    assert until_a_secret_is_shown(other_events, viewer) == sent


@every_case
def test_secret_cards_are_sent_to_their_owner_alone(case):
    for event in (event for turn in case.turns for event in turn.events):
        if isinstance(event, SecretCards):
            assert len(event.cards) == event.count
            for viewer in (None, *case.seats):
                expected = event.cards if viewer == event.seat else None
                assert event.seen_by(viewer).cards == expected


@every_case
def test_secrets_change_no_seeded_suggestion(case):
    game, random = case.game, Random(case.seed)
    for level, turn in zip(("easy", "strong", "easy", "random"), case.probed, strict=False):
        state = turn.before
        seat = random.choice(game.to_act(state))
        action = game.suggest(state, seat, level, random=Random(1))
        assert action in game.legal_actions(state, seat)
        other = twin(game, state, [seat], random)
        assert game.suggest(other, seat, level, random=Random(1)) == action


@every_case
def test_standings_rank_every_seat_and_the_winners_first(case):
    were_out = set()
    for state in case.states:
        rows = case.game.standings(state)
        assert [row.seat for row in rows] == list(case.seats)
        for row in rows:
            assert row.rank == 1 + sum(other.rank < row.rank for other in rows)
            assert 0 <= row.progress <= 1
        out = {row.seat for row in rows if row.out}
        assert were_out <= out and not out & set(case.game.to_act(state))
        for worse, better in ((were_out, out - were_out), (out, set(case.seats) - out)):
            assert all(rows[w].rank >= rows[b].rank for w in worse for b in better)
        assert all(rows[s].rank > row.rank for s in out for row in rows if not row.out)
        were_out = out
    assert all(rows[seat].rank == 1 and not rows[seat].out for seat in state.result.winners)
    assert {row.progress for row in case.game.standings(case.states[0])} == {0}


@every_case
def test_the_layout_has_unique_cells_inside_a_drawing_that_never_changes(case):
    layout = case.game.layout(case.states[0])
    assert case.game.layout(case.states[-1]) == layout
    assert len({cell.id for cell in layout.cells}) == len(layout.cells) > 0
    for cell in layout.cells:
        assert len(cell.polygon) >= 3
        assert all(0 <= x <= layout.width and 0 <= y <= layout.height for x, y in cell.polygon)


@every_case
def test_the_picture_is_self_contained_svg_in_which_names_stay_text(case):
    game, state = case.game, case.probed[-1].after
    layout = game.layout(state)
    hostile = ElementTree.fromstring(game.picture(state, HOSTILE_NAMES).encode())
    tame = ElementTree.fromstring(game.picture(state))
    assert hostile.tag == "{http://www.w3.org/2000/svg}svg"
    viewbox = [float(number) for number in hostile.get("viewBox").split()]
    assert viewbox == pytest.approx([0, 0, layout.width, layout.height], abs=0.01)
    assert [node.tag for node in hostile.iter()] == [node.tag for node in tame.iter()]
    assert "<script>" in "".join(hostile.find(".//*[@class='legend']").itertext())
    links = [v for node in hostile.iter() for k, v in node.items() if k.endswith("href")]
    assert all(link.startswith("#") for link in links)
