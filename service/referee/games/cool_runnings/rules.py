"""What an action does, in the rulebook's order. `legality` says which actions are allowed."""

from collections.abc import Iterable, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from ...engine.chance import draw_below
from ...engine.documents import Result, Standing, one_more
from ...engine.events import CardsDrawn, Event, GameEnded, PlayerOut, Reshuffled, TurnStarted
from ...engine.game import Step
from ...engine.piles import draw_cards
from ...engine.standings import Place, rank_places
from .actions import Action, Attack, Guess, Melted, MovePawn, Parry, Pass, TakeHit
from .components import HAND_SIZE, SIDES, AttackKind, Card, Side, Track
from .events import (
    AttackAimed,
    CardPlayed,
    CardUse,
    CubeShrank,
    Guessed,
    Hit,
    LavaCard,
    MeltCause,
    MoveCause,
    PawnMoved,
)
from .legality import awaited, judge
from .state import PendingAttack, Player, State
from .track import cell_at, finish_of, ground_at, journey


def apply(state: State, seat: int, action: Action) -> Step[State]:
    judge(state, seat, action)
    table = _Table(state)
    match action:
        case MovePawn(card, pawn):
            table.play_card(seat, card, "move")
            table.move(pawn, card.move)
        case Attack(card, target) | Parry(card, target):
            table.play_card(seat, card, "parry" if state.attack else "attack")
            table.aim(card.attack, seat, target)
        case TakeHit():
            assert state.attack is not None
            table.hit(state.attack.kind, state.attack.by, seat)
        case Guess(hand):
            table.guess(seat, hand)
        case Melted():
            table.put_out([seat])
        case Pass():
            pass
    # Someone else's melting leaves play where it was.
    if seat == awaited(state) and not table.attack and not table.result:
        table.end_turn()
    return table.step()


def outcome(track: Track, players: Sequence[Player]) -> Result | None:
    """The result that these pawns and cubes call for, if any."""
    racing = [seat for seat, player in enumerate(players) if player.out is None]
    if len(racing) < 2:
        # Ruling: nobody wins if the last cubes go together.
        return Result("last_survivor" if racing else "all_melted", tuple(racing))
    over = [seat for seat in racing if players[seat].position == finish_of(track)]
    return Result("finish_line", tuple(over)) if over else None


def standings(state: State) -> tuple[Standing, ...]:
    finish = finish_of(state.track)
    return rank_places([Place((p.position,), p.out, p.position / finish) for p in state.players])


class _Table:
    """A working copy of the state while one action is carried out, and the events so far."""

    def __init__(self, state: State) -> None:
        self.before = state
        self.players = list(state.players)
        self.draw_pile = state.draw_pile
        self.discard_pile = state.discard_pile
        self.active = state.active
        self.turn = state.turn
        self.attack = state.attack
        self.rng = state.rng
        self.result: Result | None = None
        self.events: list[Event] = []

    def play_card(self, seat: int, card: Card, use: CardUse) -> None:
        hand = list(self.players[seat].hand)
        hand.remove(card)
        self.players[seat] = replace(self.players[seat], hand=tuple(hand))
        self.discard_pile += (card,)
        self.events.append(CardPlayed(seat, card, use))

    def aim(self, kind: AttackKind, by: int, target: int) -> None:
        self.attack = PendingAttack(kind, by, target)
        is_simulated = self.before.melting == "simulated"
        cost = getattr(self.before.melt, kind) if is_simulated else UNSET
        self.events.append(AttackAimed(kind, by, target, cost))

    def hit(self, kind: AttackKind, by: int, target: int) -> None:
        """With real cubes a hit is only announced: the table carries it out, guessing included."""
        self.attack = None
        is_real = self.before.melting == "reported"
        self.events.append(Hit(kind, by, target, is_real or UNSET))
        if is_real:
            return
        if kind == "guess":
            self.attack = PendingAttack(kind, by, target, guessing=True)
        else:
            self.shrink([target], kind)

    def guess(self, seat: int, hand: Side) -> None:
        """Every guess costs ice, right or wrong, and the victim goes on until right or out."""
        hiding, self.rng = draw_below(self.rng, len(SIDES))
        correct = hand == SIDES[hiding]
        self.events.append(Guessed(seat, hand, correct))
        if correct:
            self.attack = None
        self.shrink([seat], "guess")

    def move(self, pawn: int, number: int) -> None:
        track, position = self.before.track, self.players[pawn].position
        occupied = [self.players[seat].position for seat in self.racing() if seat != pawn]
        cause: MoveCause = "card"
        for path in journey(track, position, number, occupied):
            left, position = position, path[-1] if path else position
            onto = ground_at(track, position)
            self.events.append(PawnMoved(pawn, left, position, path, cause, onto))
            cause = "cell"
        self.players[pawn] = replace(self.players[pawn], position=position)
        if position == finish_of(track):
            self.end_if_decided()
        # Ruling: lava counts also when a number led there.
        elif number and cell_at(track, position) == "lava":
            self.burn(pawn)

    def burn(self, pawn: int) -> None:
        """Lava can't be parried. Ruling: its card goes to the discard pile, not into a hand."""
        (card,) = self.draw(1)  # There is always one: at worst, the card that was just played.
        self.discard_pile += (card,)
        self.events.append(LavaCard(pawn, card))
        self.hit(card.attack, self.left_of(pawn), pawn)

    def end_turn(self) -> None:
        self.refill_hand(self.active)
        if self.before.melting == "simulated":
            self.shrink(self.racing(), "air")
        if not self.result:
            self.active, self.turn = self.left_of(self.active), one_more(self.turn)
            self.events.append(TurnStarted(self.active))

    def refill_hand(self, seat: int) -> None:
        player = self.players[seat]
        if player.out is None and (cards := self.draw(HAND_SIZE - len(player.hand))):
            self.players[seat] = replace(player, hand=player.hand + cards)
            self.events.append(CardsDrawn(seat, len(cards), cards))

    def draw(self, count: int) -> tuple[Card, ...]:
        drawn = draw_cards(count, self.draw_pile, self.discard_pile, self.rng)
        cards, self.draw_pile, self.discard_pile, self.rng, reshuffled = drawn
        if reshuffled:
            self.events.append(Reshuffled(None))
        return cards

    def shrink(self, seats: Iterable[int], cause: MeltCause) -> None:
        """The cubes shrink together, so the last of them may go together."""
        loss: int = getattr(self.before.melt, cause)
        if not loss:
            return
        gone = []
        for seat in seats:
            player = self.players[seat]
            remaining = max(player.cube - loss, 0)
            self.players[seat] = replace(player, cube=remaining)
            self.events.append(CubeShrank(seat, player.cube - remaining, remaining, cause))
            if not remaining:
                gone.append(seat)
        if gone:
            self.put_out(gone)

    def put_out(self, seats: Iterable[int]) -> None:
        for seat in seats:
            self.discard_pile += self.players[seat].hand
            self.players[seat] = replace(self.players[seat], cube=0, hand=(), out=self.turn)
            self.events.append(PlayerOut(seat))
            if self.attack and self.attack.target == seat:
                self.attack = None
        self.end_if_decided()

    def end_if_decided(self) -> None:
        self.result = outcome(self.before.track, self.players)
        if self.result:
            self.attack = None
            self.events.append(GameEnded(self.result.reason, self.result.winners))

    def racing(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.out is None]

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that is still in the race."""
        racing = self.racing()
        return next((other for other in racing if other > seat), racing[0])

    def step(self) -> Step[State]:
        after = replace(
            self.before,
            players=tuple(self.players),
            draw_pile=self.draw_pile,
            discard_pile=self.discard_pile,
            active=self.active,
            turn=self.turn,
            attack=self.attack,
            rng=self.rng,
            result=self.result,
        )
        return Step(after, tuple(self.events))
