"""A sentence for each event. One from a log of 1.0.0 lacks some figures, and gets a shorter one."""

from msgspec import UNSET

from ...engine.events import CardsDrawn, Event, GameEnded, PlayerOut
from ...engine.words import N_
from .events import AttackAimed, CardPlayed, CubeShrank, Guessed, Hit, LavaCard, PawnMoved
from .vocabulary import Vocabulary

_USES = {
    "move": N_("{name} plays {card} to move a pawn."),
    "attack": N_("{name} plays {card} to attack."),
    "parry": N_("{name} parries with {card}."),
}
_GROUNDS = {
    "start": N_("to the start"),
    "plain": N_("to cell {cell}"),
    "number": N_("to cell {cell}"),
    "lava": N_("to the lava on cell {cell}"),
    "ice": N_("to the ice on cell {cell}, where it can’t be attacked"),
    "finish": N_("over the finish line"),
}
_WITH_A_REAL_CUBE = {
    "polish": N_("{by} rubs it with a thumb while {target} counts ten little ice cubes aloud"),
    "squeeze": N_("{by} holds it in a fist while {target} counts ten little ice cubes aloud"),
    "breath": N_("{by} blows on it while {target} counts ten little ice cubes aloud"),
    "shower": N_("{by} drips 3 ml of water on it"),
    "guess": N_("{by} hides it in one hand, again and again until {target} picks that hand"),
    "salt": N_(
        "{by} sprinkles a pinch of salt on it (never eat or lick the salt, and keep it away from "
        "eyes and wounds)"
    ),
    "pool": N_("{by} tips it into the bowl, and {target} fishes it out with the holder"),
}
_GUESSES = {
    ("left", True): N_("{name} picks the left hand, and finds the cube."),
    ("right", True): N_("{name} picks the right hand, and finds the cube."),
    ("left", False): N_("{name} picks the left hand, which is empty."),
    ("right", False): N_("{name} picks the right hand, which is empty."),
}
_ENDINGS = {
    "finish_line": N_("{name}’s pawn is first over the finish line, so {name} wins."),
    "last_survivor": N_("{name} has the only cube left, and wins."),
    "all_melted": N_("The last cubes melted together, so nobody wins."),
}


class Sentences(Vocabulary):
    def sentence(self, event: Event) -> str | None:
        """None for an event that all games word alike."""
        match event:
            case CubeShrank():
                return self._cube_shrank(event)
            case CardPlayed(seat, card, use):
                return self.say(_USES[use], name=self.name(seat), card=self.card(card))
            case PawnMoved():
                return self._pawn_moved(event)
            case CardsDrawn(seat, _, cards) if cards:
                return self.say_count(
                    "{name} draws {count} card: {cards}.",
                    "{name} draws {count} cards: {cards}.",
                    len(cards),
                    name=self.name(seat),
                    cards=self.all_of(map(self.card, cards)),
                )
            case PlayerOut(seat):
                name = self.name(seat)
                return self.say("{name}’s cube has melted, so {name} leaves the race.", name=name)
            case GameEnded(reason, winners):
                return self.say(_ENDINGS[reason], name=self.names(winners))
        return self._attacking(event)

    def _attacking(self, event: Event) -> str | None:
        match event:
            case AttackAimed():
                return self._attack_aimed(event)
            case Hit():
                return self._hit(event)
            case LavaCard(pawn, card):
                return self.say(
                    "The lava turns up {attack}, which {name} can’t parry.",
                    attack=self.attack(card.attack),
                    name=self.name(pawn),
                )
            case Guessed(seat, hand, correct):
                return self.say(_GUESSES[hand, correct], name=self.name(seat))
        return None

    def _pawn_moved(self, move: PawnMoved) -> str:
        name, cells = self.name(move.pawn), len(move.path)
        if not cells:
            return self.say("{name}’s pawn stays where it is.", name=name)
        if move.to > move.from_:
            parts = [self.say_count("{count} cell forward", "{count} cells forward", cells)]
        else:
            parts = [self.say_count("{count} cell back", "{count} cells back", cells)]
        if jumped := abs(move.to - move.from_) - cells:
            parts.append(self.say_count("jumping {count} pawn", "jumping {count} pawns", jumped))
        if move.onto is not UNSET:
            parts.append(self.say(_GROUNDS[move.onto], cell=move.to))
        way = ", ".join(parts)
        if move.cause == "cell":
            return self.say(
                "The number on that cell sends {name}’s pawn {way}.", name=name, way=way
            )
        return self.say("{name}’s pawn goes {way}.", name=name, way=way)

    def _attack_aimed(self, aimed: AttackAimed) -> str:
        by, target, attack = self.name(aimed.by), self.name(aimed.target), self.attack(aimed.kind)
        if aimed.cost is UNSET:
            return self.say("{by} aims {attack} at {target}.", by=by, attack=attack, target=target)
        return self.say(
            "{by} aims {attack} at {target}, who must parry or lose {cost}.",
            by=by,
            attack=attack,
            target=target,
            cost=self.cost(aimed.kind, aimed.cost),
        )

    def _hit(self, hit: Hit) -> str:
        by, target, attack = self.name(hit.by), self.name(hit.target), self.attack(hit.kind)
        if not hit.real_cube and hit.kind != "guess":
            return self.say("{attack} hits {target}’s cube.", attack=attack, target=target)
        how = self.say(_WITH_A_REAL_CUBE[hit.kind], by=by, target=target)
        return self.say(
            "{attack} hits {target}’s cube: {how}.", attack=attack, target=target, how=how
        )

    def _cube_shrank(self, loss: CubeShrank) -> str:
        name, lost, left = self.name(loss.seat), self.ice(loss.amount), self.ice(loss.remaining)
        if loss.cause == "air":
            return self.say(
                "The air melts {lost} of {name}’s cube, leaving {left}.",
                lost=lost,
                name=name,
                left=left,
            )
        return self.say(
            "{attack} melts {lost} of {name}’s cube, leaving {left}.",
            attack=self.attack(loss.cause),
            lost=lost,
            name=name,
            left=left,
        )
