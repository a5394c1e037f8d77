"""Cool Runnings behind the common interface."""

from collections.abc import Sequence

from ...engine.analysis import Estimate, Question
from ...engine.chance import Rng
from ...engine.documents import Layout, Standing
from ...engine.game import Decision, Game, Step, Types
from . import bots, legality, rules, standing_orders, valuation
from .about import ABOUT
from .actions import Action
from .check import check
from .events import AnyEvent
from .layout import layout
from .picture import picture
from .setup import Options, set_up
from .state import State, View, view_of
from .words import CoolRunningsWords


class CoolRunnings(Game[State, Action, View, Options]):
    about = ABOUT
    words = CoolRunningsWords
    types = Types(Options, State, State, View, Action, AnyEvent)
    never_suggested = ("melted",)

    def player_count(self, state: State) -> int:
        return len(state.players)

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.result else (legality.awaited(state),)

    def standings(self, state: State) -> tuple[Standing, ...]:
        return rules.standings(state)

    def is_reported(self, state: State) -> bool:
        return state.melting == "reported"

    def forced_action(self, state: State, seat: int) -> Action | None:
        return (
            standing_orders.forced_action(state, seat) if self.legal_actions(state, seat) else None
        )

    def estimate(self, question: Question[View, Action]) -> Estimate | None:
        return valuation.estimate(question)

    def set_up(self, player_count: int, options: Options, rng: Rng) -> State:
        return set_up(player_count, options, rng)

    def check_state(self, written: State) -> State:
        return check(written)

    def list_actions(self, state: State, seat: int) -> Sequence[Action]:
        return legality.legal_actions(state, seat)

    def resolve(self, state: State, seat: int, action: Action) -> Step[State]:
        return rules.apply(state, seat, action)

    def make_view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def choose_easy(self, decision: Decision[View, Action]) -> Action:
        return bots.choose_easy(decision)

    def choose_strong(self, decision: Decision[View, Action]) -> Action:
        return bots.choose_strong(decision)

    def make_layout(self, view: View) -> Layout:
        return layout(view.track, len(view.players))

    def make_picture(self, view: View, names: Sequence[str]) -> str:
        return picture(view, names, CoolRunningsWords())


GAME = CoolRunnings()
