"""The lesson for a newcomer, with the default options."""

from ...engine.words import N_

SECTIONS = (
    (
        N_("The aim"),
        N_(
            "Race your dog sled to the finish line. Once a sled has crossed it, the round is "
            "played out, and the sled furthest ahead wins."
        ),
    ),
    (
        N_("Your sled and your cards"),
        N_(
            "Your sled has a left dog, a right dog and a brake. Each shows a number, 3 at first. "
            "You have your own deck of cards numbered 1 to 5, and a secret hand of five. The "
            "fourth player starts with six cards, and the fifth with seven."
        ),
    ),
    (
        N_("Your turn"),
        N_(
            "First play one, two or three cards of the same value, at most one on each dog and one "
            "on the brake. Each card replaces the number that was there.\n"
            "Then your sled moves.\n"
            "Last, draw or discard until you hold five cards, counting your dents."
        ),
    ),
    (
        N_("Speed and drift"),
        N_(
            "Your speed is left dog + right dog − brake. The sled takes that many steps, one cell "
            "each, and can’t stop early.\n"
            "The stronger dog pulls the sled to its side, by as many lanes as it is stronger. You "
            "choose on which steps to drift: such a step goes forward and one lane sideways.\n"
            "For example, left 5, right 3 and brake 4 make a speed of 4, and 2 of those 4 steps "
            "drift left."
        ),
    ),
    (
        N_("The bonus"),
        N_(
            "With two equal dogs the sled goes straight, and you may add your place in the race to "
            "your speed: 1 if you lead, 2 if you are second, and so on. Take all of it, or none."
        ),
    ),
    (
        N_("Curves"),
        N_(
            "A curve’s sign shows its speed limit: 4 for a corner, 3 for a U-turn. If you enter "
            "faster, you take one dent for each point over the limit.\n"
            "A sled doesn’t turn by itself. The lanes on which you enter all end in the side, so "
            "make the dog on the inside of the curve the stronger one, and drift round."
        ),
    ),
    (
        N_("Crashes and dents"),
        N_(
            "If you hit the side of the track, you stop there and take a dent. If you bump into "
            "another sled, you stop behind it with no dent, but draw no cards that turn.\n"
            "A dent takes the place of a card in your hand for the rest of the race. The fifth "
            "wrecks your sled, unless that move takes it over the finish line.\n"
            "Some courses have saplings, which cost a dent but don’t stop you, or a chasm, where "
            "the two outer lanes are dead ends that a sled can never leave."
        ),
    ),
    (
        N_("Who is ahead"),
        N_(
            "Each round, the leader plays first and the others follow in race order. Of two level "
            "sleds, the one ahead is nearer the inside of the curve, or of the next curve. After "
            "the last curve, it is the one nearer the chequered flag, which also settles a level "
            "finish."
        ),
    ),
)
