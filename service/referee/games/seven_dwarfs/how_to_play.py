"""The lesson for a newcomer, with the default options."""

from ...engine.words import N_

SECTIONS = (
    (
        N_("The aim"),
        N_(
            "You all play together against the witch. If any dwarf reaches Snow White on cell 90 "
            "before she does, everyone wins. If she gets there first, everyone loses. The last "
            "move needs no exact roll."
        ),
    ),
    (
        N_("Your turn"),
        N_(
            "Roll the die. A red face moves your own dwarf by that many cells, and a black face "
            "moves the witch.\n"
            "The dwarfs have a head start: they leave the mine onto cell 19, while the witch "
            "leaves her castle onto cell 1."
        ),
    ),
    (
        N_("Ladders and traps"),
        N_(
            "A dwarf who lands at the foot of a ladder climbs it, but the witch never does. "
            "Anyone who lands on a trap falls down it, the witch too."
        ),
    ),
    (
        N_("Blocking"),
        N_(
            "Dwarfs may share a cell, but never with the witch. A piece whose move would bring "
            "them together doesn’t move at all. Passing each other is allowed."
        ),
    ),
    (
        N_("Jokers"),
        N_(
            "Each player has one joker, or two in a game of four. After someone else’s roll, you "
            "see what it would do, and may let it stand or spend a joker to have it rolled again. "
            "You can’t cancel your own roll.\n"
            "A joker is used only once, so save it for a real setback: the leading dwarf falling "
            "down a trap, or the witch reaching Snow White."
        ),
    ),
)
