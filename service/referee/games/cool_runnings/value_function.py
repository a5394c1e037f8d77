"""The fitted value function, and one turn of look-ahead on top of it.

A network judges a position at the start of a turn, from the pawns, the cubes and the reader's own
cards. There is one network for each number of pawns still racing.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations
from math import prod

from ...engine.analysis import Chances
from ...engine.analysis_network import Layers, Network, one_hot, read_weights, softmax
from ...engine.game import Pause
from .actions import Action, Attack, MovePawn, Parry
from .components import DECK, FINISH_SECTION, MELT, SECTIONS, AttackKind, Card, Track
from .state import View
from .track import cell_at, finish_of
from .value_features import after_hit, card_features, cube_features, landing, place_features

Hand = tuple[Card, ...]

_CARDS = frozenset(DECK)
_LONGEST_RALLY = 2
"""How many parries in a row the look-ahead considers."""


def is_fitted_for(view: View) -> bool:
    """Whether the race is played with the built-in components, as far as the view shows."""
    seen = [*view.discard_pile, *[card for player in view.players for card in player.hand or ()]]
    is_usual_melting = view.melting == "simulated" and view.melt == MELT
    return is_usual_melting and view.track in _built_in_tracks() and _CARDS.issuperset(seen)


@cache
def _built_in_tracks() -> frozenset[Track]:
    layouts = [sections for count in (3, 4, 5) for sections in permutations(SECTIONS, count)]
    return frozenset([sum(sections, ()) + FINISH_SECTION for sections in layouts])


@cache
def _networks() -> dict[int, Network]:
    weights = read_weights(__package__, dict[int, Layers])
    return {count: Network(layers) for count, layers in weights.items()}


def chances_at_turn(
    track: Track, pawns: Sequence[int], cubes: Sequence[int], active: int, reader: int, hand: Hand
) -> Chances:
    """Every seat's chance as `active` starts a turn. A seat is out if its cube is 0."""
    count = len(pawns)
    seats = [seat for seat in [*range(reader, count), *range(reader)] if cubes[seat] > 0]
    network = _networks()[len(seats)]
    parts = [network.part("turn", one_hot(seats.index(active), len(seats)))]
    for slot, seat in enumerate(seats):
        parts.append(network.part(f"place{slot}", place_features(track, pawns[seat])))
        parts.append(network.part(f"cube{slot}", cube_features(cubes[seat])))
    if hand and seats[0] == reader:
        parts.append(network.part("hand", _hand_features(track, pawns[reader], hand)))
    by_seat = dict(zip(seats, softmax(network.outputs(parts)), strict=True))
    return [by_seat.get(seat, 0.0) for seat in range(count)]


@lru_cache(maxsize=256)
def _hand_features(track: Track, position: int, hand: Hand) -> tuple[float, ...]:
    cards = [card_features(track, position, card) for card in hand]
    return tuple(map(sum, zip(*cards, strict=True)))


class LookAhead:
    """Plays the present turn to its end, as one seat or a spectator may foresee it."""

    def __init__(self, view: View, seat: int | None, pause: Pause) -> None:
        self._view, self._seat, self._pause = view, seat, pause
        self._hand: Hand = () if seat is None else view.players[seat].hand or ()
        self._pawns = [player.position for player in view.players]
        self._cubes = [player.cube if player.out is None else 0 for player in view.players]
        self._racing = [seat for seat, player in enumerate(view.players) if player.out is None]
        self._hits: dict[tuple[int, str, Hand], Chances] = {}

    def now(self) -> Chances:
        """The chances for a reader who has no choice to make."""
        view, attack = self._view, self._view.attack
        if attack is None:
            return self._judge(self._pawns, self._cubes, view.active, self._hand)
        if attack.guessing:
            return self._hit(attack.target, attack.kind, self._hand)
        return self._aimed(attack.target, attack.kind, self._hand, _LONGEST_RALLY)

    def after(self, action: Action) -> Chances:
        self._pause()
        if isinstance(action, MovePawn):
            return self._moved(action.pawn, action.card.move, _without(self._hand, action.card))
        if isinstance(action, Attack | Parry):
            kept = _without(self._hand, action.card)
            return self._aimed(action.target, action.card.attack, kept, _LONGEST_RALLY)
        if attack := self._view.attack:
            return self._hit(attack.target, attack.kind, self._hand)
        return self._end_turn(self._pawns, self._cubes, self._hand)

    def _moved(self, pawn: int, number: int, hand: Hand) -> Chances:
        track, pawns = self._view.track, list(self._pawns)
        others = [pawns[seat] for seat in self._racing if seat != pawn]
        pawns[pawn] = landing(track, pawns[pawn], number, others)
        if pawns[pawn] == finish_of(track):
            return one_hot(pawn, len(pawns))
        if cell_at(track, pawns[pawn]) == "lava":
            return self._shrunk(pawns, pawn, "lava", hand)
        return self._end_turn(pawns, self._cubes, hand)

    def _aimed(self, target: int, kind: AttackKind, hand: Hand, parries: int) -> Chances:
        """A target who can parry turns the attack on whoever suits them best."""
        hit = self._hit(target, kind, hand)
        others = [seat for seat in self._racing if seat != target and not self._is_on_ice(seat)]
        if not parries or not others:
            return hit
        next_target = max(others, key=lambda seat: self._hit(seat, kind, hand)[target])
        if target != self._seat:
            parried = self._aimed(next_target, kind, hand, parries - 1)
            return _mix(hit, parried, self._chance_of_holding(target, kind))
        answers = [
            self._aimed(next_target, kind, _without(hand, card), parries - 1)
            for card in hand
            if card.attack == kind
        ]
        return max([hit, *answers], key=lambda chances: chances[target])

    def _chance_of_holding(self, seat: int, kind: AttackKind) -> float:
        """That the seat holds a card of this kind, counting the cards that the reader has seen."""
        seen = [card.attack for card in self._view.discard_pile + self._hand]
        wanted = max([card.attack for card in DECK].count(kind) - seen.count(kind), 0)
        size = self._view.players[seat].hand_size
        unseen = max(len(DECK) - len(seen), wanted, size)
        return 1 - prod([max(1 - wanted / (unseen - drawn), 0) for drawn in range(size)])

    def _is_on_ice(self, seat: int) -> bool:
        return cell_at(self._view.track, self._pawns[seat]) == "ice"

    def _hit(self, seat: int, kind: AttackKind, hand: Hand) -> Chances:
        if (seat, kind, hand) not in self._hits:
            self._hits[seat, kind, hand] = self._shrunk(self._pawns, seat, kind, hand)
        return self._hits[seat, kind, hand]

    def _shrunk(self, pawns: Sequence[int], seat: int, cause: str, hand: Hand) -> Chances:
        melts, remaining = after_hit(self._cubes[seat], cause)
        cubes = list(self._cubes)
        cubes[seat] = remaining
        survived = self._end_turn(pawns, cubes, hand)
        if melts in (0, 1):
            return survived
        cubes[seat] = 0
        return _mix(survived, self._end_turn(pawns, cubes, hand), melts)

    def _end_turn(self, pawns: Sequence[int], cubes: Sequence[int], hand: Hand) -> Chances:
        # A last survivor wins before the air melts anything.
        if len(cubes) - cubes.count(0) > 1:
            cubes = [max(cube - MELT.air, 0) for cube in cubes]
        racing = [seat for seat, cube in enumerate(cubes) if cube]
        if len(racing) < 2:
            return [float(cube > 0) for cube in cubes]
        following = next((seat for seat in racing if seat > self._view.active), racing[0])
        return self._judge(pawns, cubes, following, hand)

    def _judge(
        self, pawns: Sequence[int], cubes: Sequence[int], active: int, hand: Hand
    ) -> Chances:
        seat = self._seat
        if seat is None or not cubes[seat]:
            seat, hand = active, ()
        return chances_at_turn(self._view.track, pawns, cubes, active, seat, hand)


def _without(hand: Hand, card: Card) -> Hand:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


def _mix(usual: Chances, other: Chances, share: float) -> Chances:
    return [a + share * (b - a) for a, b in zip(usual, other, strict=True)]
