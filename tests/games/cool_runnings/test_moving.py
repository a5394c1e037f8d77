import pytest

from referee.games import Result, to_data
from referee.games.cool_runnings import GAME
from tests.games.cool_runnings.table import (
    aimed,
    card,
    cards,
    cubes,
    kinds,
    melted,
    move,
    only,
    play,
    player,
    positions,
    table,
)


@pytest.mark.parametrize(
    ("number", "pawn", "expected"),
    [(3, 0, [7, 8]), (-2, 0, [2, 8]), (1, 1, [4, 9]), (-3, 1, [4, 5])],
)
def test_a_card_moves_any_pawn_forward_or_back(number, pawn, expected):
    text = f"salt{number:+}"
    after, _ = play(table(player(4, text), player(8)), 0, move(text, pawn))
    assert positions(after) == expected


def test_a_card_played_to_move_does_not_attack():
    state = table(player(1, "pool+2"), player(5), draw="salt+1 salt+2 salt+3 salt+4")
    after, events = play(state, 0, move("pool+2", 1))
    assert kinds(events) == ["card_played", "pawn_moved", "cards_drawn", "turn_started"]
    assert events[0] == {"type": "card_played", "seat": 0, "card": card("pool+2"), "use": "move"}
    assert cubes(after) == [6000, 6000]


def test_occupied_cells_are_jumped_and_not_counted_going_forward():
    _, events = play(table(player(1, "salt+2"), player(2), player(4)), 0, move("salt+2", 0))
    assert only("pawn_moved", events) == [
        {"pawn": 0, "from": 1, "to": 5, "path": [3, 5], "cause": "card", "onto": "plain"}
    ]


def test_occupied_cells_are_jumped_and_not_counted_going_back():
    _, events = play(table(player(5, "salt-2"), player(6), player(3)), 0, move("salt-2", 1))
    assert only("pawn_moved", events)[0]["path"] == [4, 2]


def test_a_melted_pawn_leaves_its_cell_free():
    after, _ = play(table(player(1, "salt+2"), player(8), melted(3)), 0, move("salt+2", 0))
    assert positions(after) == [3, 8, 3]


def test_the_cell_just_left_is_free():
    state = table(player(2, "salt+2"), player(), track=". . . -2 .")
    _, events = play(state, 0, move("salt+2", 0))
    assert [moved["path"] for moved in only("pawn_moved", events)] == [[3, 4], [3, 2]]


def test_ruling_going_back_stops_at_the_start_which_holds_any_number_of_pawns():
    after, events = play(table(player(0, "salt-3"), player(2), player()), 0, move("salt-3", 1))
    assert positions(after) == [0, 0, 0]
    assert only("pawn_moved", events)[0]["path"] == [1, 0]


def test_ruling_a_pawn_at_the_start_may_be_moved_back_to_no_effect():
    _, events = play(table(player(3, "salt-3"), player()), 0, move("salt-3", 1))
    assert only("pawn_moved", events) == [
        {"pawn": 1, "from": 0, "to": 0, "path": [], "cause": "card", "onto": "start"}
    ]


@pytest.mark.parametrize("cell", ["lava", "+2"])
def test_ruling_a_card_numbered_zero_lands_nowhere(cell):
    state = table(player(1, "salt+0"), player(), track=f"{cell} . . .")
    after, _ = play(state, 0, move("salt+0", 0))
    assert (positions(after), cubes(after)) == ([1, 0], [6000, 6000])


def test_a_number_moves_the_pawn_again_jumping_occupied_cells():
    state = table(player(0, "salt+1"), player(2), track="+2 . . . .")
    _, events = play(state, 0, move("salt+1", 0))
    assert only("pawn_moved", events)[1] == {
        "pawn": 0,
        "from": 1,
        "to": 4,
        "path": [3, 4],
        "cause": "cell",
        "onto": "plain",
    }


def test_a_second_number_is_ignored():
    state = table(player(0, "salt+1"), player(), track="+2 . +1 . .")
    assert positions(play(state, 0, move("salt+1", 0))[0]) == [3, 0]


def test_cells_passed_over_do_nothing():
    state = table(player(0, "salt+4"), player(), track="lava -1 +3 . .")
    after, _ = play(state, 0, move("salt+4", 0))
    assert (positions(after), cubes(after)) == ([4, 0], [6000, 6000])


def test_ruling_lava_reached_by_a_number_counts():
    state = table(player(0, "salt+1"), player(), track="+1 lava .", draw="pool+1")
    assert cubes(play(state, 0, move("salt+1", 0))[0]) == [5100, 6000]


def test_ruling_ice_reached_by_a_number_counts():
    state = table(player(0, "salt+1"), player(0, "pool+1"), track="+1 ice .")
    after, _ = play(state, 0, move("salt+1", 0))
    assert {action.type for action in GAME.legal_actions(after, 1)} == {"move"}


def test_a_pawn_on_ice_can_still_be_moved():
    state = table(player(0, "salt-1"), player(2), track=". ice .")
    assert positions(play(state, 0, move("salt-1", 1))[0]) == [0, 1]


def test_rulebook_example_marie_moves_tom_back_onto_lava_and_cathy_applies_the_pool():
    marie, tom, cathy = 0, 1, 2
    state = table(
        player(1, "salt-2"), player(5, "pool+3"), player(), track=". . lava . . .", draw="pool+1"
    )
    after, events = play(state, marie, move("salt-2", tom))
    assert after.players[tom].position == 3
    assert only("lava_card", events) == [{"pawn": tom, "card": card("pool+1")}]
    assert only("hit", events) == [{"kind": "pool", "by": cathy, "target": tom}]


def test_lava_cannot_be_parried():
    state = table(player(0, "salt+1"), player(0, "pool+3"), track="lava .", draw="pool+1")
    after, _ = play(state, 0, move("salt+1", 1))
    assert (after.attack, cubes(after)) == (None, [6000, 5100])


def test_ruling_the_lava_card_is_turned_onto_the_discard_pile():
    state = table(player(0, "salt+1"), player(), track="lava .", draw="pool+1" + " polish+2" * 4)
    after, _ = play(state, 0, move("salt+1", 1))
    assert to_data(after.discard_pile) == cards("salt+1 pool+1")
    assert after.players[1].hand == ()


def test_the_left_neighbour_is_the_next_seat_still_in_the_race():
    state = table(melted(), player(0, "salt+1"), player(), track="lava .", draw="pool+1", active=1)
    assert only("hit", play(state, 1, move("salt+1", 2))[1])[0]["by"] == 1


def test_lava_with_no_other_card_turns_the_one_just_played():
    _, events = play(table(player(0, "salt+1"), player(), track="lava ."), 0, move("salt+1", 0))
    assert kinds(events)[2:4] == ["reshuffled", "lava_card"]
    assert only("lava_card", events)[0]["card"] == card("salt+1")


def test_a_guess_from_lava_holds_up_the_turn():
    state = table(player(0, "salt+1"), player(), player(), track="lava .", draw="guess+1")
    after, events = play(state, 0, move("salt+1", 1))
    assert to_data(after.attack) == aimed("guess", 2, 1, guessing=True)
    assert (kinds(events)[-1], GAME.to_act(after), after.turn) == ("hit", (1,), 1)


def test_a_pawn_that_crosses_the_line_wins_at_once_with_no_exact_count():
    state = table(player(9, "salt+4"), player(2, cube=1), draw="pool+1", melt={"air": 25}, turn=7)
    after, events = play(state, 0, move("salt+4", 0))
    assert after.result == Result("finish_line", (0,))
    assert kinds(events) == ["card_played", "pawn_moved", "game_ended"]
    assert (positions(after), cubes(after)) == ([11, 2], [6000, 1])
    assert (after.active, after.turn, GAME.to_act(after)) == (0, 7, ())


def test_the_last_cell_is_not_over_the_line():
    assert play(table(player(9, "salt+1"), player()), 0, move("salt+1", 0))[0].result is None


def test_a_pawn_wins_for_its_owner_whoever_moved_it():
    after, _ = play(table(player(10, "salt+1"), player(9)), 0, move("salt+1", 1))
    assert after.result == Result("finish_line", (1,))


def test_a_number_may_carry_a_pawn_over_the_line():
    after, _ = play(table(player(0, "salt+1"), player(), track="+3 ."), 0, move("salt+1", 0))
    assert after.result == Result("finish_line", (0,))
