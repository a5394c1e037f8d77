from collections import Counter
from typing import Annotated, Literal
from xml.etree import ElementTree

import pytest
from msgspec import Meta, field

from referee.engine import svg
from referee.engine.chance import Rng, draw_below, fresh_seed, shuffle
from referee.engine.documents import MAX_COUNT, Document, Tagged
from referee.engine.piles import draw_cards
from referee.engine.reading import read
from referee.engine.standings import Place, rank_places
from referee.games import GAMES, InvalidInput, InvalidState, get_game

RNG = Rng("demo")


# Each digest is what `printf 'demo:0' | sha256sum` prints, and likewise for the others.
@pytest.mark.parametrize(
    ("seed", "draws", "digest"),
    [
        ("demo", 0, 0xB98DED00B15BDAE443910C84350C1B5AAE6F2CC1CE6987583CC86650C36C0A14),
        ("demo", 1, 0x2913C693CC5EC9518EA1E50CC034B0B806091F9E971D80766DF0503B8569E870),
        ("glaçon", 12, 0x37CDE61DDDF89518AB45D501AE8219E757C588EE4494A0DC7A49B9786477CB7C),
    ],
)
@pytest.mark.parametrize("bound", [1, 2, 7, 60, 2**256])
def test_a_draw_is_the_digest_of_seed_and_count_modulo_the_bound(seed, draws, digest, bound):
    assert draw_below(Rng(seed, draws), bound) == (digest % bound, Rng(seed, draws + 1))


def test_a_shuffle_swaps_from_the_last_item_down():
    # Under this seed, the draws below 5, 4, 3 and 2 are 1, 0, 0 and 1.
    assert shuffle(RNG, "abcde") == (tuple("cedab"), Rng("demo", 4))


@pytest.mark.parametrize("items", [(), (1,)])
def test_shuffling_fewer_than_two_items_draws_nothing(items):
    assert shuffle(RNG, items) == (items, RNG)


def test_every_order_is_about_as_likely():
    orders = Counter(shuffle(Rng(f"seed {n}"), "abc")[0] for n in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_the_count_of_draws_stays_in_its_range():
    assert draw_below(Rng("demo", MAX_COUNT), 2)[1].draws == MAX_COUNT


def test_a_fresh_seed_has_128_bits():
    assert len(bytes.fromhex(fresh_seed())) == 16
    assert fresh_seed() != fresh_seed()


def test_cards_come_off_the_top_and_emptying_the_pile_shuffles_nothing():
    assert draw_cards(2, (1, 2, 3), (9,), RNG) == ((1, 2), (3,), (9,), RNG, False)
    assert draw_cards(2, (1, 2), (8, 9), RNG) == ((1, 2), (), (8, 9), RNG, False)
    assert draw_cards(0, (), (8, 9), RNG) == ((), (), (8, 9), RNG, False)


def test_a_missing_card_comes_from_the_shuffled_discards():
    pile, rng = shuffle(RNG, "abcde")
    assert draw_cards(3, ("z",), tuple("abcde"), RNG) == (("z", *pile[:2]), pile[2:], (), rng, True)


def test_with_both_piles_spent_fewer_cards_are_drawn():
    assert draw_cards(4, (1,), (), RNG) == ((1,), (), (), RNG, False)
    assert draw_cards(4, (1,), (2,), RNG).cards == (1, 2)


def ranks(*places):
    return [row.rank for row in rank_places([Place(lead, out, 0) for lead, out in places])]


def test_equal_seats_share_the_better_rank():
    assert ranks(((5,), None), ((9,), None), ((5,), None), ((1,), None)) == [2, 1, 2, 4]


def test_later_parts_of_a_lead_break_ties():
    assert ranks(((5, 1), None), ((5, 2), None), ((4, 9), None)) == [2, 1, 3]


def test_seats_that_are_out_rank_last_the_later_exit_first_wherever_they_stood():
    assert ranks(((9,), 2), ((0,), None), ((1,), 7), ((8,), 7)) == [4, 1, 2, 2]


def test_a_row_says_who_is_out_and_rounds_progress():
    (row,) = rank_places([Place((1,), 3, 1 / 3)])
    assert (row.seat, row.out, row.progress) == (0, True, 0.3333)


class Hop(Tagged, frozen=True, tag="hop"):
    from_: Annotated[int, Meta(ge=0, le=9)] = field(name="from")
    side: Literal["left", "right"] = "left"


class Rest(Tagged, frozen=True, tag="rest"):
    pass


class Plan(Document, frozen=True):
    steps: Annotated[tuple[Hop | Rest, ...], Meta(max_length=2)]


def hop(**fields):
    return {"steps": [{"type": "rest"}, {"type": "hop", "from": 1, **fields}]}


def test_a_sound_document_is_read_with_its_defaults():
    assert read(hop(), Plan, "plan") == Plan((Rest(), Hop(1, "left")))


def test_null_in_an_optional_field_means_not_given_at_any_depth():
    data = hop(side=None)
    assert read(data, Plan, "plan") == Plan((Rest(), Hop(1, "left")))
    assert data == hop(side=None)
    dwarfs = get_game("seven-dwarfs")
    assert dwarfs.read_action({"type": "roll", "face": None}) == dwarfs.read_action(
        {"type": "roll"}
    )
    board = {"goal": 9, "dwarf_start": 1}
    assert dwarfs.read_options({"board": board | {"traps": None}, "die": None}) == (
        dwarfs.read_options({"board": board})
    )


def test_null_stays_null_in_a_field_that_can_hold_it():
    class Limits(Document, frozen=True):
        speed: int | None = 5
        laps: int = 1

    pair = [{"speed": None, "laps": None}] * 2
    expected = (Limits(None, 1),) * 2
    assert read(pair, tuple[Limits, Limits], "") == expected
    assert read({"a": pair}, dict[str, tuple[Limits, ...]], "") == {"a": expected}


@pytest.mark.parametrize(
    ("data", "path", "words"),
    [
        ([], "plan", "Expected an object, got a list."),
        ({}, "plan.steps", "required"),
        ({"steps": [], "stops": 1}, "plan.stops", "The fields here are: steps."),
        ({"steps": [{"type": "rest"}] * 3}, "plan.steps", "at most 2 items, not 3"),
        ({"steps": [{}]}, "plan.steps[0].type", "required"),
        ({"steps": [{"type": "rest", "for": 1}]}, "plan.steps[0].for", "Unknown field"),
        (hop(type="Hop"), "plan.steps[1].type", "'Hop' is not one of: hop, rest."),
        (hop(side="up"), "plan.steps[1].side", "'up' is not one of: left, right."),
        (hop(**{"from": None}), "plan.steps[1].from", "a whole number, got null"),
        (hop(side=None, to=None), "plan.steps[1].to", "Unknown field"),
        ({"steps": [None]}, "plan.steps[0]", "an object, got null"),
        (hop(to=2), "plan.steps[1].to", "from, side."),
        (hop(**{"from": 10}), "plan.steps[1].from", "at most 9"),
        (hop(**{"from": "2"}), "plan.steps[1].from", "a whole number, got the text '2'"),
        (hop(**{"from": 2.0}), "plan.steps[1].from", "a whole number, got 2.0"),
        (hop(**{"from": True}), "plan.steps[1].from", "a whole number, got true"),
    ],
)
def test_a_fault_names_its_field_and_how_to_fix_it(data, path, words):
    with pytest.raises(InvalidState) as caught:
        read(data, Plan, "plan", InvalidState)
    assert caught.value.path == path
    assert words in caught.value.message


@pytest.mark.parametrize(
    "data", [hop(side="x" * 10**5), hop(**{"x" * 10**5: 1}), hop(type="x" * 10**5)]
)
def test_a_fault_quotes_only_the_start_of_a_long_text(data):
    with pytest.raises(InvalidInput) as caught:
        read(data, Plan, "plan")
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    "name", ["x` - at `$.nowhere", "x` - at `$.steps[7]", "x` - at `$.type", "a\nb"]
)
def test_a_field_name_that_looks_like_a_path_is_still_an_unknown_field(name):
    with pytest.raises(InvalidInput, match="Unknown field"):
        read({"steps": [], name: 1}, Plan, "plan")


def test_an_unknown_game_is_refused_with_the_list_of_games():
    with pytest.raises(InvalidInput) as caught:
        get_game("chess")
    assert all(game_id in caught.value.message for game_id in GAMES)


def test_svg_text_and_attributes_are_escaped():
    node = ElementTree.fromstring(svg.text("<b>&\x00", 1.0, 2.256, data_name="\"'<"))
    assert node.text == "<b>&\ufffd"
    assert node.attrib == {"x": "1", "y": "2.26", "data-name": "\"'<"}
