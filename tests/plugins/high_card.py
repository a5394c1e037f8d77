"""A small game with secret hands, shaped unlike our own games. Tests plant faults in it."""

from msgspec.structs import replace

from referee.engine import (
    TURN_REFUSALS,
    About,
    Document,
    Event,
    Game,
    GameEnded,
    IllegalAction,
    NoOptions,
    Result,
    Rng,
    Rule,
    Step,
    Tagged,
    Types,
    not_your_turn,
    shuffle,
)


class State(Document, frozen=True, kw_only=True):
    rules: int = 1
    hands: tuple[tuple[int, ...], ...]
    draw_pile: tuple[int, ...]
    totals: tuple[int, ...]
    active: int = 0
    rng: Rng
    result: Result | None = None


class View(Document, frozen=True):
    mine: tuple[int, ...]
    cards_left: int
    totals: tuple[int, ...]
    active: int
    result: Result | None
    note: str = ""


class Play(Tagged, frozen=True, tag="play"):
    card: int


class Played(Event, frozen=True, tag="played"):
    seat: int
    card: int


class Drew(Event, frozen=True, tag="drew"):
    is_chance = True

    seat: int
    card: int | None

    def seen_by(self, seat):
        return self if seat == self.seat else replace(self, card=None)


def changed(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


class HighCard(Game):
    """Play a card and draw one. The highest total wins when the pile is empty."""

    about = About(
        id="high-card",
        name="High Card",
        authors=(),
        publisher=None,
        summary="Play the highest cards.",
        rules=(1,),
        player_counts=(2,),
        options=(),
        components=(),
        refusals=(*TURN_REFUSALS, Rule("not_held", "Only a card in the hand can be played.")),
        endings=(Rule("pile_empty", "The highest total wins."),),
    )
    types = Types(NoOptions, State, State, View, Play, Played | Drew | GameEnded)

    def set_up(self, player_count, options, rng):
        cards, rng = shuffle(rng, range(14))
        return State(hands=(cards[:3], cards[3:6]), draw_pile=cards[6:], totals=(0, 0), rng=rng)

    def player_count(self, state):
        return len(state.hands)

    def to_act(self, state):
        return () if state.result else (state.active,)

    def list_actions(self, state, seat):
        return [Play(card) for card in sorted(set(state.hands[seat])) if seat == state.active]

    def resolve(self, state, seat, action):
        if seat != state.active:
            raise not_your_turn(seat, self.to_act(state))
        if action.card not in state.hands[seat]:
            raise IllegalAction("not_held", f"You don't hold the {action.card}.")
        drawn, *rest = state.draw_pile
        hand = changed(state.hands[seat], state.hands[seat].index(action.card), drawn)
        totals = changed(state.totals, seat, state.totals[seat] + action.card)
        hands = changed(state.hands, seat, hand)
        state = replace(state, hands=hands, draw_pile=tuple(rest), totals=totals, active=1 - seat)
        events = (Played(seat, action.card), Drew(seat, drawn))
        if rest:
            return Step(state, events)
        winners = tuple(each for each in (0, 1) if totals[each] == max(totals))
        ended = replace(state, result=Result("pile_empty", winners))
        return Step(ended, (*events, GameEnded("pile_empty", winners)))

    def make_view(self, state, seat):
        mine = () if seat is None else state.hands[seat]
        return View(mine, len(state.draw_pile), state.totals, state.active, state.result)


GAME = HighCard()
