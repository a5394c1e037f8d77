"""What the catalogue says about Snow Tails."""

from typing import get_args

from ...engine.about import TURN_REFUSALS, About, Component, Option, Rule
from .components import (
    COURSES,
    DATA,
    DECK,
    DEFAULT_COURSE,
    DEFAULT_FLAG,
    FIRST_HANDS,
    MAX_TILES,
    PRINTED_VALUE,
    WRECKING_DENTS,
    Side,
)

_CREDIT = "After the transcription in Tannoiser2/SnowTails on GitHub; not checked against a box."

_OPTIONS = (
    Option(
        "course",
        f"The course: a name, or your own list of up to {MAX_TILES} tiles from start to finish.",
        DEFAULT_COURSE,
        tuple(COURSES),
    ),
    Option(
        "flag",
        "The side of the chequered flag, which breaks ties once no curve is left.",
        DEFAULT_FLAG,
        get_args(Side),
    ),
    Option(
        "strict_bonus",
        "Refuses the bonus in the first round and to a sled at rest. These two conditions come "
        "from public descriptions of the game, not from the player aid.",
        False,
        (False, True),
    ),
)

_OUTSIDE_RULES = (
    "Seat 0 starts on the first curve's inner side, and the others line up beside it.",
    "A sled drifts toward its stronger dog.",
    "Hitting a sapling costs a dent and removes the sapling, but doesn't stop the sled.",
    "A sled that ends its move short of the line with five dents is out, and blocks nobody.",
    "Once a sled is over the line the round is played out, and the leader wins.",
)

_RULINGS = (
    "With no dog card in hand, a player plays none and the sled keeps its setting.",
    "The bonus is the sled's position just before it moves, not at the start of the round.",
    "A move that crashes is legal even when another would not.",
    "After speeding or hitting the scenery, a player still returns to five cards.",
    "The last sled left wins only by crossing the line.",
)

_COMPONENTS = (
    Component("deck", "outside", "Each player's own dog cards.", DECK),
    Component("first_hands", "outside", "How many cards each seat starts with.", FIRST_HANDS),
    Component("printed_value", "outside", "What dogs and brake show at first.", PRINTED_VALUE),
    Component("wrecking_dents", "outside", "How many dents wreck a sled.", WRECKING_DENTS),
    Component(
        "tiles",
        "outside",
        f"The straight tiles, with their saplings and scenery as lane and cell. {_CREDIT} "
        "The finish tile's length is ours, so that no sled runs off it.",
        DATA["tiles"],
    ),
    Component(
        "curves",
        "outside",
        "The curves, each laid to the left or to the right, with the edges of their cells from "
        f"the outermost lane inward. {_CREDIT} The edges are our fit to its cells and neighbours.",
        DATA["curves"],
    ),
    Component("courses", "outside", f"The named courses, as tiles. {_CREDIT}", DATA["courses"]),
    Component("outside_rules", "outside", "Rules that the player aid lacks.", _OUTSIDE_RULES),
    Component("rulings", "ruling", "Our answers where our sources are silent.", _RULINGS),
)

_REFUSALS = (
    *TURN_REFUSALS,
    Rule("must_play_a_card", "A player who holds a dog card must play at least one."),
    Rule("cards_differ", "The cards played in one turn must all have the same value."),
    Rule("wrong_discard_count", "A discard must leave exactly five cards, dents included."),
    Rule("card_not_in_hand", "Only dog cards in the hand can be played or discarded."),
    Rule(
        "bonus_not_allowed",
        "The bonus needs equal dogs; with strict_bonus, also a speed above 0 and round 2 or later.",
    ),
    Rule(
        "wrong_drift",
        "As many different steps must drift as the dogs differ by, or all if there are fewer.",
    ),
)

ABOUT = About(
    id="snow-tails",
    name="Snow Tails",
    authors=("Gordon Lamont", "Fraser Lamont"),
    publisher=None,
    summary="A race of dog sleds. Cards on two dogs and a brake set the speed and the drift, "
    "and every dent takes the place of a card in the hand.",
    rules=(1,),
    player_counts=(2, 3, 4, 5),
    options=_OPTIONS,
    components=_COMPONENTS,
    refusals=_REFUSALS,
    endings=(
        Rule(
            "finish_line",
            "A round ended with a sled over the line: the furthest ahead wins, or of two level "
            "sleds, the one nearer the flag.",
        ),
        Rule("all_wrecked", "Every sled is wrecked, and nobody wins."),
    ),
)
