"""Wires this game's parts to the common interface."""

from collections.abc import Sequence

from ...engine.analysis import Estimate, Question
from ...engine.chance import Rng
from ...engine.documents import Layout, Standing
from ...engine.game import Decision, Game, Step, Types
from . import bots, rules, standing_orders, valuation
from .about import ABOUT
from .actions import Action
from .check import check
from .events import AnyEvent
from .layout import lay_out
from .picture import draw
from .setup import Options, set_up
from .state import State, StateInput, View
from .words import SevenDwarfsWords


class SevenDwarfs(Game[State, Action, View, Options]):
    about = ABOUT
    words = SevenDwarfsWords
    types = Types(Options, State, StateInput, View, Action, AnyEvent)
    has_secrets = False

    def player_count(self, state: State) -> int:
        return len(state.dwarfs)

    def to_act(self, state: State) -> tuple[int, ...]:
        return rules.to_act(state)

    def standings(self, state: State) -> tuple[Standing, ...]:
        return rules.standings(state)

    def is_reported(self, state: State) -> bool:
        return state.rolling == "reported"

    def routine_action(self, state: State, seat: int) -> Action | None:
        return (
            standing_orders.routine_action(state, seat) if self.legal_actions(state, seat) else None
        )

    def estimate(self, question: Question[View, Action]) -> Estimate | None:
        return valuation.estimate(question)

    def set_up(self, player_count: int, options: Options, rng: Rng) -> State:
        return set_up(player_count, options, rng)

    def check_state(self, written: StateInput) -> State:
        return check(written)

    def list_actions(self, state: State, seat: int) -> Sequence[Action]:
        return rules.legal_actions(state, seat)

    def resolve(self, state: State, seat: int, action: Action) -> Step[State]:
        return rules.apply(state, seat, action)

    def make_view(self, state: State, seat: int | None) -> View:
        return rules.view(state)

    def choose_easy(self, decision: Decision[View, Action]) -> Action:
        return bots.choose_easy(decision)

    def choose_strong(self, decision: Decision[View, Action]) -> Action:
        return bots.choose_strong(decision)

    def make_layout(self, view: View) -> Layout:
        return lay_out(view.board)

    def make_picture(self, view: View, names: Sequence[str]) -> str:
        return draw(view, names, SevenDwarfsWords())


GAME = SevenDwarfs()
