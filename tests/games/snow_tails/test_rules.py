"""A turn, rule by rule. A sled with no card in hand moves as it is set, which keeps these short."""

import pytest

from referee.engine.chance import Rng, shuffle
from referee.engine.documents import MAX_COUNT, Result, to_data
from referee.games.snow_tails import GAME
from tests.games.snow_tails.tables import (
    act,
    action,
    around,
    at,
    dents,
    kinds,
    move,
    name,
    path,
    race,
    ranks,
    sled,
    told,
    wreck,
)

PILE = [5, 4, 3, 2, 1]


class TestPlayingCards:
    def test_up_to_three_cards_of_one_value_go_one_on_each_place(self):
        step = act(race(sled("1-3-1", hand=[2, 2, 2, 2, 5], dents=3)), left=2, right=2, brake=2)
        mine = step.state.sleds[0]
        assert (mine.left, mine.right, mine.brake, mine.hand) == (2, 2, 2, (2, 5))
        assert told(step, "cards_played") == [
            {"type": "cards_played", "seat": 0, "value": 2, "on": ["left", "right", "brake"]}
        ]

    def test_the_printed_threes_are_no_cards(self):
        mine = act(race(sled("1-3-1", hand=[3] * 7)), left=3, right=3).state.sleds[0]
        assert (mine.cards_on, mine.discard_pile) == (("left", "right"), ())

    def test_covered_cards_then_the_brake_card_are_discarded_in_that_order(self):
        mine = sled("1-3-1", "541", [2] * 8, cards_on=["right", "left"], discard_pile=[3])
        step = act(race(mine), left=2, right=2, brake=2)
        assert step.state.sleds[0].discard_pile == (3, 5, 4, 2)

    def test_a_brake_card_is_discarded_at_once_and_its_value_stays(self):
        mine = act(race(sled("1-3-1", hand=[5] * 6, cards_on=["left"])), brake=5).state.sleds[0]
        assert (mine.brake, mine.discard_pile, mine.cards_on) == (5, (5,), ("left",))

    def test_ruling_a_player_with_no_dog_card_moves_as_the_sled_is_set(self):
        step = act(race(sled("1-3-1", draw_pile=PILE)))
        assert kinds(step.events) == ["sled_moved", "cards_drawn", "turn_started"]
        assert path(step) == ["1-3-2", "1-3-3", "1-3-4"]


class TestMoving:
    @pytest.mark.parametrize(("setting", "speed"), [("333", 3), ("551", 9), ("224", 0), ("115", 0)])
    def test_speed_is_the_dogs_less_the_brake_and_at_least_0(self, setting, speed):
        step = act(race(sled("1-3-1", setting)))
        assert move(step).speed == len(path(step)) == speed

    def test_the_player_chooses_which_steps_drift_toward_the_stronger_dog(self):
        step = act(race(sled("1-3-1", "421")), drift_at=[5, 2])
        assert path(step) == ["1-3-2", "1-2-3", "1-2-4", "1-2-5", "1-1-6"]
        assert told(step, "sled_moved")[0]["from"] == at("1-3-1")

    def test_all_steps_drift_when_the_dogs_differ_by_more_than_the_speed(self):
        assert path(act(race(sled("1-1-1", "154")), drift_at=[1, 2])) == ["1-2-2", "1-3-3"]

    def test_the_bonus_is_optional_and_exactly_the_position(self):
        state = race(sled("1-1-1"), sled("2-2-1"), sled("2-3-1"), order=[0])
        plain, boosted = move(act(state)), move(act(state, bonus=True))
        assert (plain.speed, plain.bonus, boosted.speed, boosted.bonus) == (3, 0, 6, 3)
        assert len(boosted.path) == 6

    def test_ruling_the_bonus_is_the_position_now_not_at_the_start_of_the_round(self):
        state = race(sled("1-1-1"), sled("1-2-2"), order=[0, 1])
        assert move(act(state, bonus=True)).bonus == 2

    def test_wrecks_hold_no_position(self):
        assert move(act(race(sled("1-1-1"), wreck("2-2-1")), bonus=True)).bonus == 1

    def test_the_bonus_is_allowed_in_round_1_and_added_to_a_speed_of_0(self):
        assert path(act(race(sled("1-3-1", "115")), bonus=True)) == ["1-3-2"]

    def test_strict_bonus_allows_it_to_a_moving_sled_from_round_2(self):
        assert move(act(race(sled("1-3-1"), strict_bonus=True, round=2), bonus=True)).speed == 4

    def test_ruling_nobody_has_to_avoid_a_crash(self):
        state = race(sled("1-1-1", hand=[3, 4]))
        assert action(left=4, drift_at=[1]) in GAME.legal_actions(state, 0)
        assert move(act(state, left=4, drift_at=[1])).stopped_by == "scenery"


class TestSpeeding:
    def test_entering_a_curve_too_fast_costs_the_difference_and_the_move_goes_on(self):
        step = act(race(sled("1-5-3", "442"), course=around("corner-right")))
        assert (dents(step), path(step)[-1]) == ([("speeding", 2)], "2-5-3")

    @pytest.mark.parametrize(
        ("tile", "setting"), [("corner-right", "332"), ("u-turn-right", "333")]
    )
    def test_the_limit_itself_is_free(self, tile, setting):
        assert dents(act(race(sled("1-5-6", setting), course=around(tile)))) == []

    def test_the_bonus_counts_as_speed(self):
        step = act(race(sled("1-5-6"), course=around("u-turn-right")), bonus=True)
        assert dents(step) == [("speeding", 1)]

    def test_speed_inside_a_curve_is_free(self):
        assert dents(act(race(sled("2-6-1", "551"), course=around("u-turn-right")))) == []

    def test_a_curve_entered_straight_from_another_counts_with_its_own_limit(self):
        step = act(race(sled("2-10-1", "332"), course=around("corner-right", "u-turn-right")))
        assert (path(step)[0], dents(step)) == ("3-5-1", [("speeding", 1)])

    def test_it_is_paid_even_if_a_crash_follows(self):
        step = act(race(sled("1-1-6", "331"), course=around("corner-right")))
        assert dents(step) == [("speeding", 1), ("scenery", 1)]

    def test_a_sled_stopped_short_of_the_curve_pays_nothing(self):
        state = race(sled("1-5-5", "551"), sled("2-5-1"), course=around("corner-right"), order=[0])
        assert dents(act(state)) == []

    def test_ruling_speeding_does_not_cost_the_draw(self):
        step = act(race(sled("1-5-3", "442", draw_pile=PILE), course=around("corner-right")))
        assert step.state.sleds[0].hand == (3, 4, 5)


class TestCrashes:
    def test_a_sled_stops_before_another_with_no_dent_and_no_draw(self):
        step = act(race(sled("1-3-1", draw_pile=PILE), sled("1-3-3"), order=[0, 1]))
        assert (path(step), move(step).stopped_by) == (["1-3-2"], "sled")
        assert kinds(step.events) == ["sled_moved", "turn_started"]

    def test_after_hitting_a_sled_the_hand_is_filled_on_the_next_turn(self):
        state = race(sled("1-3-1", hand=[3, 3], draw_pile=PILE), sled("1-3-2"), order=[0])
        state = act(act(state, left=3).state).state
        assert state.sleds[0].hand == (3,)
        assert len(act(state, right=3).state.sleds[0].hand) == 5

    def test_hitting_a_sled_also_skips_the_discard(self):
        step = act(race(sled("1-3-1", hand=[3] * 7), sled("1-3-2"), order=[0, 1]), left=3)
        assert (step.state.phase, len(step.state.sleds[0].hand)) == ("play", 6)

    def test_a_sled_stops_before_the_scenery_with_one_dent(self):
        step = act(race(sled("1-1-6", "551"), course=around("snowdrift-a")))
        assert (path(step), move(step).stopped_by) == (["2-1-1"], "scenery")
        assert dents(step) == [("scenery", 1)]

    def test_ruling_the_scenery_does_not_cost_the_draw(self):
        step = act(race(sled("2-1-1", draw_pile=PILE), course=around("snowdrift-a")))
        assert step.state.sleds[0].hand == (2, 3, 4, 5)

    def test_a_sled_in_a_pocket_of_the_chasm_never_gets_out(self):
        state = race(sled("2-1-2", hand=[1, 2, 3, 4, 5]), course=around("chasm"))
        ends = {GAME.apply(state, 0, a).state.sleds[0].at for a in GAME.legal_actions(state, 0)}
        assert list(map(name, ends)) == ["2-1-2"]

    def test_a_sapling_costs_a_dent_and_the_move_goes_on(self):
        step = act(race(sled("1-1-6", "331"), course=around("saplings-a")))
        assert path(step)[-1] == "2-1-5"
        assert kinds(step.events)[1:5] == ["sapling_felled", "dented"] * 2
        assert dents(step) == [("sapling", 1)] * 2
        assert to_data(step.state.felled) == [at("2-1-1"), at("2-1-4")]

    def test_a_sapling_is_felled_for_good(self):
        step = act(race(sled("1-1-6"), course=around("saplings-a"), felled=[at("2-1-1")]))
        assert (dents(step), len(step.state.felled)) == ([], 1)

    def test_the_fifth_dent_wrecks_after_the_move_and_the_count_stops_there(self):
        mine = sled("1-1-6", "331", dents=4, draw_pile=PILE)
        step = act(race(mine, course=around("saplings-a"), round=7))
        mine = step.state.sleds[0]
        assert (name(mine.at), mine.dents, mine.out) == ("2-1-5", 5, 7)
        assert kinds(step.events)[1:] == [
            *["sapling_felled", "dented", "sapling_felled"],
            *["player_out", "turn_started"],
        ]

    def test_a_wreck_blocks_nobody(self):
        assert path(act(race(sled("1-3-1"), wreck("1-3-4"))))[-1] == "1-3-4"


class TestBackToFive:
    def test_dents_count_among_the_five(self):
        step = act(race(sled("1-3-1", hand=[3, 4], dents=2, draw_pile=PILE)), left=3)
        assert (step.state.sleds[0].hand, step.state.sleds[0].draw_pile) == ((4, 4, 5), (3, 2, 1))
        assert told(step, "cards_drawn")[0]["cards"] == [5, 4]

    def test_the_discards_are_shuffled_once_the_draw_pile_runs_out(self):
        step = act(race(sled("1-3-1", dents=2, draw_pile=[1], discard_pile=PILE)))
        shuffled, rng = shuffle(Rng("test"), PILE)
        assert kinds(step.events)[1:3] == ["reshuffled", "cards_drawn"]
        assert told(step, "cards_drawn")[0]["cards"] == [1, *shuffled[:2]]
        mine = step.state.sleds[0]
        assert (mine.draw_pile, mine.discard_pile, step.state.rng) == (shuffled[2:], (), rng)

    def test_with_both_piles_empty_nothing_is_drawn(self):
        assert kinds(act(race(sled("1-3-1"))).events) == ["sled_moved", "turn_started"]

    def test_the_player_chooses_the_excess_which_is_discarded_ascending(self):
        state = act(race(sled("1-3-1", hand=[1, 2, 3, 4, 5, 5], dents=2)), left=3).state
        assert (state.phase, GAME.to_act(state)) == ("discard", (0,))
        step = act(state, cards=[5, 1])
        assert (step.state.sleds[0].hand, step.state.sleds[0].discard_pile) == ((2, 4, 5), (1, 5))
        assert (step.state.phase, GAME.to_act(step.state)) == ("play", (1,))
        assert kinds(step.events) == ["cards_discarded", "turn_started"]


class TestRoundsAndTheFinish:
    def test_a_round_is_played_in_the_order_of_the_positions_at_its_start(self):
        state = race(sled("1-1-3", "112"), sled("1-2-2", "551"), sled("1-3-1"))
        state = act(act(state).state).state
        assert state.order == (2,)
        step = act(state)
        assert to_data(step.events[-2:]) == [
            {"type": "round_started", "round": 2, "order": [1, 2, 0], "margin": 7.0},
            {"type": "turn_started", "seat": 1},
        ]

    def test_the_round_is_played_out_and_the_furthest_over_the_line_wins(self):
        first = act(race(sled("3-1-6", draw_pile=PILE), sled("3-2-5", "551"), round=9))
        assert kinds(first.events) == ["sled_moved", "line_crossed", "turn_started"]
        last = act(first.state)
        assert kinds(last.events) == ["sled_moved", "line_crossed", "game_ended"]
        assert last.state.result == Result("finish_line", (1,))
        assert (last.state.round, last.state.order, ranks(last.state)) == (9, (), [2, 1])

    @pytest.mark.parametrize(("flag", "winner"), [("left", 0), ("right", 1)])
    def test_a_dead_heat_goes_to_the_sled_nearer_the_flag(self, flag, winner):
        state = race(sled("3-1-6"), sled("3-2-6"), flag=flag)
        assert act(act(state).state).state.result.winners == (winner,)

    def test_a_sled_over_the_line_is_not_wrecked_by_its_fifth_dent(self):
        state = race(sled("1-2-5", dents=4), course=["start", "saplings-a", "finish"], order=[0])
        end = act(state).state
        assert (end.sleds[0].dents, end.sleds[0].out, end.result.winners) == (5, None, (0,))

    def test_the_fastest_sled_does_not_run_off_the_finish_tile(self):
        ahead = [sled(f"4-{lane}-1") for lane in range(2, 6)]
        step = act(race(sled("3-1-6", "551"), *ahead, order=[0]), bonus=True)
        assert (path(step)[-1], move(step).stopped_by) == ("4-1-14", None)

    def test_if_all_are_wrecked_nobody_wins(self):
        step = act(race(sled("1-1-1", "433", dents=4), wreck("1-2-1")), drift_at=[1])
        assert step.state.result == Result("all_wrecked", ())
        assert kinds(step.events)[-2:] == ["player_out", "game_ended"]

    def test_ruling_a_lone_survivor_must_still_finish(self):
        state = act(race(sled("1-1-1"), wreck("1-2-1"))).state
        assert (state.result, state.round, state.order) == (None, 2, (0,))

    def test_the_round_counter_stops_at_the_end_of_its_range(self):
        assert act(race(sled("1-1-1"), round=MAX_COUNT, order=[0])).state.round == MAX_COUNT


class TestSecrets:
    def test_a_seat_sees_only_its_own_hand_and_discards_and_no_draw_pile(self):
        cards = {"hand": [1, 2], "draw_pile": [3, 4, 5], "discard_pile": [5]}
        state = race(sled("1-1-1", **cards), sled("1-2-1", **cards))
        mine, theirs = GAME.view(state, 0).sleds
        assert (mine.hand, mine.draw_pile, mine.discard_pile) == ((1, 2), None, (5,))
        assert (theirs.hand, theirs.draw_pile, theirs.discard_pile) == (None, None, None)
        assert (theirs.hand_size, theirs.draw_pile_size, theirs.discard_pile_size) == (2, 3, 1)
        assert GAME.view(state).sleds[0].hand is None
        assert "rng" not in to_data(GAME.view(state, 0))

    def test_only_their_owner_sees_discarded_cards(self):
        event = act(race(sled("1-1-1", hand=[1, *PILE]), phase="discard"), cards=[1]).events[0]
        assert [event.seen_by(seat).cards for seat in (0, 1, None)] == [(1,), None, None]

    @pytest.mark.parametrize("pile", ["draw_pile", "discard_pile"])
    def test_a_preview_shows_the_move_and_stops_before_the_cards(self, pile):
        state = race(sled("1-1-1", hand=[4], **{pile: PILE}))
        preview = GAME.preview(state, 0, action(left=4, drift_at=[2]))
        assert kinds(preview) == ["cards_played", "sled_moved", "dented"]
