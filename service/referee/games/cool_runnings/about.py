"""The catalogue's entry."""

from ...engine.about import TURN_REFUSALS, About, Component, Option, Rule
from ...engine.documents import to_data
from .components import DECK, FINISH_SECTION, FULL_CUBE, HAND_SIZE, MELT, SECTIONS

_COUNT = "for as long as the victim takes to count ten little ice cubes aloud"
_AT_A_REAL_TABLE = {
    "polish": ("Polissage", f"Rub the cube in its holder with your thumb, {_COUNT}."),
    "squeeze": ("Glaçon pressé", f"Hold the bare cube tight in your fist, {_COUNT}."),
    "breath": ("Souffle du dragon", f"Cup the pawn in your hands and blow on it, {_COUNT}."),
    "shower": ("Douche froide", "Drip 3 ml of water from the pipette onto the cube."),
    "guess": (
        "Quitte ou double",
        "Hide the cube in one fist, out of sight, and let the victim pick a hand. "
        "Hide it again after every wrong pick.",
    ),
    "salt": (
        "Salage",
        "Sprinkle one pinch of salt on the cube. Never eat or lick the salt, keep it away from "
        "eyes and open wounds, and throw it out after the game.",
    ),
    "pool": (
        "Piscine",
        "Tip the cube into the bowl of water. The victim fishes it out with the holder. "
        "The rulebook's examples call this attack Bain forcé.",
    ),
}

_OPTIONS = (
    Option(
        "sections",
        "How many sections come before the finish section. 3 or 4 suit a hot day.",
        5,
        (3, 4, 5),
    ),
    Option(
        "melting",
        "Simulated cubes melt by house figures. With real ice, each player reports when their own "
        "cube has melted.",
        "simulated",
        ("simulated", "reported"),
    ),
    Option(
        "melt",
        "Microlitres lost to each attack, and to the `air` each turn. Give any part of the table.",
        to_data(MELT),
        (),
    ),
    Option("track", "Your own 1 to 200 cells, first to last. Not with `sections`.", None, ()),
    Option("deck", "Your own 20 to 200 cards.", to_data(DECK), ()),
)

_RULINGS = (
    "A player whom parries have left with no card passes.",
    "No pawn goes further back than the start, and all of them fit there.",
    "Lava and ice also count when a numbered cell sends a pawn onto them.",
    "The card that lava turns up is discarded, not kept.",
    "A card numbered 0 moves nothing and sets off no cell.",
    "Nobody wins if the last cubes melt together.",
)

_COMPONENTS = (
    Component(
        "attacks",
        "rulebook",
        "The seven attacks: the French name of each, and how to carry it out at a real table.",
        [{"attack": kind, "name": n, "how": how} for kind, (n, how) in _AT_A_REAL_TABLE.items()],
    ),
    Component("cube", "rulebook", "A new ice cube, in microlitres.", FULL_CUBE),
    Component("hand_size", "rulebook", "How many cards a player draws up to.", HAND_SIZE),
    Component("deck_size", "rulebook", "How many cards there are.", len(DECK)),
    Component("section_count", "rulebook", "Sections before the finish section.", len(SECTIONS)),
    Component(
        "numbers",
        "outside",
        "The numbers that the cards show.",
        sorted({card.move for card in DECK}),
    ),
    Component(
        "deck", "house", "Which attack goes with which number, and how often.", to_data(DECK)
    ),
    Component("sections", "house", "The cells of each section.", to_data(SECTIONS)),
    Component("finish_section", "house", "The cells before the line.", to_data(FINISH_SECTION)),
    Component("melt", "house", "Microlitres lost to each attack, and to the air.", to_data(MELT)),
    Component("rulings", "ruling", "Our answers where the rulebook is silent.", _RULINGS),
)

_REFUSALS = (
    *TURN_REFUSALS,
    Rule("card_not_in_hand", "Only a card from your own hand can be played."),
    Rule("parry_needs_same_attack", "A parry takes a card that shows the same attack."),
    Rule("no_such_player", "The pawn or the target must be a seat of this game."),
    Rule("target_is_self", "An attack or a parry is aimed at someone else."),
    Rule("target_out", "A player whose cube has melted can be neither attacked nor moved."),
    Rule("target_protected", "No attack or parry can be aimed at a pawn on ice."),
    Rule("must_play_a_card", "Only a player with no card may pass."),
    Rule("melting_is_simulated", "Players report a melt only when `melting` is `reported`."),
    Rule("already_out", "A cube melts only once."),
)

_ENDINGS = (
    Rule("finish_line", "A pawn crossed the line, and its owner wins."),
    Rule("last_survivor", "Only one cube is left, and its owner wins."),
    Rule("all_melted", "The last cubes melted together, and nobody wins."),
)

ABOUT = About(
    id="cool-runnings",
    name="Cool Runnings",
    authors=("Olivier Mahy",),
    publisher="Ravensburger",
    summary="A race of ice cubes. Each card either moves a pawn or attacks a rival's cube: "
    "cross the line first, or be the last to melt.",
    rules=(1,),
    player_counts=(2, 3, 4),
    options=_OPTIONS,
    components=_COMPONENTS,
    refusals=_REFUSALS,
    endings=_ENDINGS,
)
