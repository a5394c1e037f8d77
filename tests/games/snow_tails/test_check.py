import pytest

from referee.engine.documents import to_data
from referee.engine.errors import InvalidState
from referee.games.snow_tails import GAME
from referee.games.snow_tails.components import COURSES
from tests.games.snow_tails.tables import around, at, played_out, race, sled, wreck, written

WON = {"reason": "finish_line", "winners": [0]}
WOOD = around("saplings-a")
RACING, OVER = sled("1-1-1"), sled("4-1-1")


def test_only_the_places_of_the_sleds_are_required():
    data = to_data(GAME.read_state({"sleds": [{"at": at("1-1-1")}, {"at": at("1-1-2")}]}))
    assert len(data.pop("rng")["seed"]) == 32
    assert data.pop("sleds")[0] == {
        **sled("1-1-1", hand=[]),
        "cards_on": [],
        "dents": 0,
        "draw_pile": [],
        "discard_pile": [],
        "out": None,
    }
    assert data == {
        "game": "snow-tails",
        "rules": 1,
        "course": list(COURSES["nutcracker"]),
        "flag": "left",
        "strict_bonus": False,
        "round": 1,
        "phase": "play",
        "order": [1, 0],
        "felled": [],
        "result": None,
    }


def test_the_hand_and_the_dogs_with_cards_are_sorted():
    mine = race(sled("1-1-1", hand=[5, 1, 3], cards_on=["right", "left"])).sleds[0]
    assert (mine.hand, mine.cards_on) == ((1, 3, 5), ("left", "right"))


def test_a_finished_race_needs_no_order():
    assert GAME.to_act(race(OVER, result=WON)) == ()


INVALID = [
    ("course", written(RACING, course="alps")),
    ("course[0]", written(RACING, course=["straight", "finish"])),
    ("sleds", {"sleds": [RACING]}),
    ("sleds", written(*[sled(f"1-1-{cell}") for cell in range(1, 7)])),
    ("sleds", written(sled("1-1-1", hand=[1], draw_pile=[1] * 199, cards_on=["left"]))),
    ("sleds[0].at.tile", written(sled("5-1-1"))),
    ("sleds[0].at.lane", written(sled("1-6-1"))),
    ("sleds[0].at.lane", written(sled("1-0-1"))),
    ("sleds[0].at.cell", written(sled("1-1-0"))),
    ("sleds[0].at.cell", written(sled("2-10-2"), course=around("corner-right"))),
    ("sleds[0].at", written(sled("2-3-1"), course=around("chasm"))),
    ("sleds[0].at", written(sled("2-1-1"), course=WOOD)),
    ("sleds[1].at", written(RACING, RACING)),
    ("sleds[0].left", written(sled("1-1-1", "633"))),
    ("sleds[0].hand[1]", written(sled("1-1-1", hand=[1, 0]))),
    ("sleds[0].cards_on", written(sled("1-1-1", cards_on=["left", "left"]))),
    ("sleds[0].cards_on[0]", written(sled("1-1-1", cards_on=["brake"]))),
    ("sleds[0].dents", written(sled("1-1-1", dents=6))),
    ("sleds[0].out", written(sled("1-1-1", dents=5))),
    ("sleds[0].out", written(sled("1-1-1", dents=4, out=1))),
    ("sleds[0].out", written(wreck("1-1-1", out=2))),
    ("sleds[0].out", written(wreck("4-1-1"))),
    ("felled[0].tile", written(RACING, felled=[at("9-1-1")])),
    ("felled[0]", written(RACING, course=WOOD, felled=[at("2-1-2")])),
    ("felled[1]", written(RACING, course=WOOD, felled=[at("2-1-1")] * 2)),
    ("order", written(RACING, order=[])),
    ("order", written(OVER, order=[1], result=WON)),
    ("order[0]", written(RACING, order=[2])),
    ("order[1]", written(RACING, order=[0, 0])),
    ("order[0]", written(wreck("1-1-1"), order=[0])),
    ("order[1]", written(OVER, order=[1, 0])),
    ("phase", written(sled("1-1-1", hand=[1] * 4, dents=1), phase="discard")),
    ("phase", written(OVER, phase="discard", result=WON)),
    ("result", written(OVER)),
    ("result", written(OVER, order=[])),
    ("result", written(wreck("1-1-1"), wreck("1-1-1"))),
    ("result", written(RACING, result=WON)),
    ("result.reason", written(OVER, result={"reason": "all_wrecked", "winners": []})),
    ("result.winners", written(OVER, sled("4-2-2"), result=WON)),
]


@pytest.mark.parametrize(("path", "state"), INVALID, ids=[path for path, _ in INVALID])
def test_a_state_that_no_race_could_hold_is_refused_by_its_field(path, state):
    with pytest.raises(InvalidState) as caught:
        GAME.read_state(state)
    assert caught.value.path == f"state.{path}"


@pytest.mark.parametrize("course", COURSES)
def test_every_state_of_a_race_is_accepted_again_and_keeps_its_cards(course):
    levels = ["easy", "random", "easy", "random", "easy"]
    for state in played_out(GAME.new(5, {"course": course}, course), levels, seed=1):
        assert GAME.read_state(to_data(state)) == state
        for each in state.sleds:
            on_dogs = [getattr(each, dog) for dog in each.cards_on]
            cards = [*each.hand, *each.draw_pile, *each.discard_pile, *on_dogs]
            assert sorted(cards) == sorted([1, 2, 3, 4, 5] * 4)
