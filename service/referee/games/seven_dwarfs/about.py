"""The game's entry in the catalogue."""

from ...engine.about import TURN_REFUSALS, About, Component, Option, Rule
from ...engine.documents import to_data
from .components import ANY_REAL_DIE, BOARD, WHITE_DIE, YELLOW_DIE, Link
from .rules import SNOW_WHITE_SAVED, WITCH_ARRIVED

_IN_THE_RULEBOOK = (Link(58, 67), Link(42, 37), Link(69, 56))

_RULINGS = (
    "A second joker may cancel the roll that follows a joker.",
    "A move that takes a ladder or a trap is blocked at its far end, never where it starts.",
    "The goal needs no exact roll.",
)


def _links(name: str, links: tuple[Link, ...]) -> tuple[Component, Component]:
    printed = to_data([link for link in links if link in _IN_THE_RULEBOOK])
    ours = to_data([link for link in links if link not in _IN_THE_RULEBOOK])
    return (
        Component(
            f"rulebook_{name}", "rulebook", f"The {name} in the rulebook's examples.", printed
        ),
        Component(f"house_{name}", "house", f"The default board's other {name}.", ours),
    )


ABOUT = About(
    id="seven-dwarfs",
    name="Le jeu des nains et de Blanche-Neige",
    authors=("Anne Cayla",),
    publisher="Sweet November",
    summary=(
        "A cooperative race: everyone wins if any dwarf beats the witch to Snow White. "
        "Each roll moves one side or the other, and a few jokers can cancel the worst."
    ),
    rules=(1,),
    player_counts=(2, 3, 4),
    cooperative=True,
    options=(
        Option(
            "extra_jokers",
            "Deals two jokers each however many play, as in the rulebook's variant.",
            False,
            (False, True),
        ),
        Option(
            "rolling",
            "The die is simulated, or you throw a real one and report its face.",
            "simulated",
            ("simulated", "reported"),
        ),
        Option("board", "Your own path, ladders and traps.", to_data(BOARD), ()),
        Option(
            "die",
            "Your own die, as a list of faces. The default depends on the players and `rolling`.",
            None,
            (),
        ),
    ),
    components=(
        Component("goal", "rulebook", "The cell where Snow White waits.", BOARD.goal),
        Component("dwarf_start", "rulebook", "A dwarf's first cell.", BOARD.dwarf_start),
        *_links("ladders", BOARD.ladders),
        *_links("traps", BOARD.traps),
        Component("yellow_die", "house", "The faces for two players.", to_data(YELLOW_DIE)),
        Component("white_die", "house", "The faces for three or four.", to_data(WHITE_DIE)),
        Component(
            "reported_die", "house", "The faces that a real die may show.", to_data(ANY_REAL_DIE)
        ),
        Component("jokers", "rulebook", "Jokers each, by player count.", {"2": 1, "3": 1, "4": 2}),
        Component("rulings", "ruling", "Our answers where the rulebook is silent.", _RULINGS),
    ),
    refusals=(
        *TURN_REFUSALS,
        Rule("stale_roll", "A joker or a keep must name the roll that is pending."),
        Rule("own_roll", "Nobody answers their own roll."),
        Rule("no_joker", "Only a player who holds a joker is asked about a roll."),
        Rule("already_answered", "A player who has kept a roll can't answer it again."),
        Rule("face_required", "With a real die, a roll must give the face that it showed."),
        Rule("face_not_allowed", "With a simulated die, a roll can't choose its face."),
        Rule("face_not_on_die", "A reported face must be one of the die's."),
    ),
    endings=(
        Rule(SNOW_WHITE_SAVED, "A dwarf reached Snow White first: every player wins."),
        Rule(WITCH_ARRIVED, "The witch reached Snow White first: every player loses."),
    ),
)
