"""The lesson for a newcomer, with the default options."""

from ...engine.words import N_

SECTIONS = (
    (
        N_("The aim"),
        N_(
            "Your pawn carries an ice cube of 6 ml. You win by being first over the finish line, "
            "or by having the only cube left. If your cube melts, you leave the race."
        ),
    ),
    (
        N_("Your turn"),
        N_(
            "You hold four secret cards. Each shows an attack and a number. Play one card, either "
            "for its number or for its attack, then draw back up to four."
        ),
    ),
    (
        N_("Moving"),
        N_(
            "A card’s number moves any one pawn, yours or a rival’s: forward for a plus, back for "
            "a minus. Cells that hold another pawn are jumped, and not counted. Nobody goes "
            "further back than the start, and the finish needs no exact number."
        ),
    ),
    (
        N_("Special cells"),
        N_(
            "Only the cell where a pawn lands counts.\n"
            "A number moves the pawn again by that much, once.\n"
            "Lava (a flame) turns up a card, whose attack hits that pawn and can’t be parried.\n"
            "Ice (a snowflake) shields the pawn from attacks, but it can still be moved."
        ),
    ),
    (
        N_("Attacking and parrying"),
        N_(
            "Aim a card’s attack at a rival who is not on ice. The target takes the hit, or "
            "parries with a card that shows the same attack and aims it at someone else, even "
            "back at you. This goes on until someone takes the hit.\n"
            "A card used to parry is replaced only at the end of your own turn. With no card left "
            "on your turn, you pass."
        ),
    ),
    (
        N_("Melting"),
        N_(
            "After every player’s turn, the air melts 0.025 ml of every cube.\n"
            "A hit melts more: Polish 0.4 ml, Breath 0.45 ml, Shower 0.5 ml, Salt 0.65 ml, "
            "Squeeze 0.7 ml and Pool 0.9 ml.\n"
            "With Guess, your cube is hidden in a hand, and you pick left or right until you find "
            "it. Each guess melts 0.35 ml, right or wrong.\n"
            "These amounts are ours: the boxed game is played with real ice."
        ),
    ),
)
