"""The one interface behind which every game sits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, get_args

from .about import About
from .chance import Rng, fresh_seed
from .documents import Layout, Level, Move, Record, Result, Seed, Standing, Tagged
from .errors import IllegalAction, InvalidInput, InvalidState, check_seat
from .events import Event
from .reading import read

LEVELS: tuple[Level, ...] = get_args(Level)

Pause = Callable[[], object]
"""Called often during long work, so that a server can let other requests in."""


class AnyState(Protocol):
    @property
    def rules(self) -> int: ...
    @property
    def rng(self) -> Rng: ...
    @property
    def result(self) -> Result | None: ...


StateT = TypeVar("StateT", bound=AnyState)
ActionT = TypeVar("ActionT", bound=Tagged)
ViewT = TypeVar("ViewT")
OptionsT = TypeVar("OptionsT")


@dataclass(frozen=True)
class Types:
    """A game's documents: classes, or unions of them."""

    options: Any
    state: Any
    state_input: Any
    """A state as people write it. It may be `state` itself."""
    view: Any
    action: Any
    event: Any


class Step(NamedTuple, Generic[StateT]):
    """What an action led to."""

    state: StateT
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Decision(Generic[ViewT, ActionT]):
    """All that a bot is given. The state is not among it."""

    view: ViewT
    seat: int
    actions: Sequence[ActionT]
    random: Random
    pause: Pause


def _carry_on() -> None:
    """The pause of a caller who has nothing else to do."""


class Game(ABC, Generic[StateT, ActionT, ViewT, OptionsT]):
    """The rules of one game, as pure functions of immutable states.

    For every state that `new`, `read_state` or `apply` returns:

    - `apply` accepts an action exactly when `legal_actions` lists it;
    - `to_act` is empty exactly when there is a result, and each seat in it has a legal action;
    - `read_state` gives the same state back from its JSON;
    - what a seat is told (its view, `Event.seen_by`, legal actions, previews, refusals and
      suggestions) doesn't depend on anything hidden from it.

    A game fills in the abstract methods. Those with an underscore may trust their arguments: the
    seat exists and, where it matters, the game is not over.
    """

    about: About
    types: Types
    _never_suggested: Collection[str] = ()
    """Types of action that report something from a real table, which a bot can't know."""
    has_secrets: bool = True
    """Whether a seat may know something that a spectator doesn't, such as a hand of cards."""

    @property
    def id(self) -> str:
        return self.about.id

    def new(
        self,
        player_count: int,
        options: OptionsT | Mapping[str, object] | None = None,
        seed: str | None = None,
        rules: int | None = None,
    ) -> StateT:
        """A game ready for its first move. Without a seed, it gets a fresh one."""
        counts = self.about.player_counts
        if type(player_count) is not int or player_count not in counts:
            message = f"{self.about.name} is for {counts[0]} to {counts[-1]} players."
            raise InvalidInput("player_count", message)
        if rules is not None and rules not in self.about.rules:
            known = ", ".join(map(str, self.about.rules))
            raise InvalidInput("rules", f"The versions of the rules are: {known}.")
        rng = Rng(fresh_seed() if seed is None else read(seed, Seed, "seed"))
        return self._set_up(player_count, self.read_options(options), rng)

    def read_options(self, data: object) -> OptionsT:
        """Options from their JSON form. `new` checks that they fit together."""
        options: OptionsT = read({} if data is None else data, self.types.options, "options")
        return options

    def read_state(self, data: object) -> StateT:
        """A state from its JSON form, defaults filled in, if a game could hold it."""
        return self._check(read(data, self.types.state_input, "state", InvalidState))

    def read_action(self, data: object) -> ActionT:
        """An action from its JSON form. It may still be illegal."""
        action: ActionT = read(data, self.types.action, "action")
        return action

    def read_record(self, data: object) -> Record[OptionsT, ActionT]:
        """A Record from its JSON form. `replay` checks its moves."""
        record_type: Any = Record
        record: Record[OptionsT, ActionT] = read(
            data, record_type[self.types.options, self.types.action], ""
        )
        return record

    @abstractmethod
    def player_count(self, state: StateT) -> int:
        """How many seats there are, counting those that are out."""

    @abstractmethod
    def to_act(self, state: StateT) -> tuple[int, ...]:
        """The seats that the game waits for, ascending."""

    @abstractmethod
    def standings(self, state: StateT) -> tuple[Standing, ...]:
        """One row per seat, in seat order."""

    def is_reported(self, state: StateT) -> bool:
        """Whether the game follows real dice or cubes, and so takes no bots and no clock."""
        return False

    def legal_actions(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """Everything that the seat may do now, without duplicates and in a stable order."""
        self._check_seat(state, seat)
        return () if state.result else self._legal_actions(state, seat)

    def forced_action(self, state: StateT, seat: int) -> ActionT | None:
        """The seat's only legal action, if a spectator could tell that it is the only one.

        The standing order `forced` plays it at once, which everyone sees. So whether there is one
        must not depend on a hand, and it is never a report from a real table. By default, only a
        game without secrets has forced actions.
        """
        legal = self.legal_actions(state, seat)
        if self.has_secrets or self.is_reported(state) or len(legal) != 1:
            return None
        return None if legal[0].type in self._never_suggested else legal[0]

    def routine_action(self, state: StateT, seat: int) -> ActionT | None:
        """The usual answer to a question that rarely matters, if the seat faces one now.

        The standing order `routine` plays it at once, so the limits of `forced_action` hold here
        too. By default nothing is routine.
        """
        return None

    def apply(self, state: StateT, seat: int, action: ActionT) -> Step[StateT]:
        """The next state and what happened, with nothing hidden. Raises `IllegalAction`."""
        self._check_seat(state, seat)
        _check_not_over(state)
        return self._apply(state, seat, action)

    def preview(self, state: StateT, seat: int, action: ActionT) -> tuple[Event, ...]:
        """The action's events up to the first that depends on chance, as the seat may know them."""
        certain = takewhile(lambda e: not e.is_chance, self.apply(state, seat, action).events)
        return tuple([event.seen_by(seat) for event in certain])

    def view(self, state: StateT, seat: int | None = None) -> ViewT:
        """The state as one seat, or a spectator, may know it."""
        if seat is not None:
            self._check_seat(state, seat)
        return self._view(state, seat)

    def play(
        self, state: StateT, moves: Iterable[Move[ActionT]], *, pause: Pause = _carry_on
    ) -> StateT:
        """The state after all the moves. An `IllegalAction` carries its `move_index`."""
        for index, move in enumerate(moves):
            try:
                state = self.apply(state, move.seat, move.action).state
            except IllegalAction as refusal:
                raise IllegalAction(refusal.code, refusal.detail, index) from None
            except InvalidInput as fault:
                raise InvalidInput(f"moves[{index}].{fault.path}", fault.message) from None
            if index % 128 == 127:
                pause()
        return state

    def replay(self, record: Record[OptionsT, ActionT], *, pause: Pause = _carry_on) -> StateT:
        """The state at the end of a Record."""
        if record.game != self.id:
            raise InvalidInput("game", f"This is not a Record of {self.id}.")
        start = self.new(record.player_count, record.options, record.seed, record.rules)
        return self.play(start, record.moves, pause=pause)

    def suggest(
        self,
        state: StateT,
        seat: int,
        level: Level = "strong",
        *,
        random: Random | None = None,
        avoid: Collection[str] = (),
        pause: Pause = _carry_on,
    ) -> ActionT:
        """A bot's choice, made from the seat's view alone and with randomness of its own.

        It takes an action of a type in `avoid` only when there is no other.
        """
        if level not in LEVELS:
            raise InvalidInput("level", f"The levels are: {', '.join(LEVELS)}.")
        legal = self.legal_actions(state, seat)
        _check_not_over(state)
        if seat not in self.to_act(state):
            raise not_your_turn(seat, self.to_act(state))
        allowed = [action for action in legal if action.type not in self._never_suggested]
        actions = [action for action in allowed if action.type not in avoid] or allowed
        random = random or Random()
        if level == "random" or len(actions) == 1:
            return random.choice(actions)
        decision = Decision(self._view(state, seat), seat, actions, random, pause)
        return self._choose_easy(decision) if level == "easy" else self._choose_strong(decision)

    def layout(self, state: StateT) -> Layout:
        """The board's cells, in the picture's coordinates. It is the same throughout a game."""
        return self._layout(self._view(state, None))

    def picture(self, state: StateT, names: Sequence[str | None] = ()) -> str:
        """The position as a spectator sees it, in SVG, with the seats' names if given."""
        given = dict(enumerate(names))
        seats = range(self.player_count(state))
        labels = [given.get(seat) or f"Player {seat + 1}" for seat in seats]
        return self._picture(self._view(state, None), labels)

    def _check_seat(self, state: StateT, seat: int) -> None:
        check_seat(seat, self.player_count(state), "seat")

    @abstractmethod
    def _set_up(self, player_count: int, options: OptionsT, rng: Rng) -> StateT:
        """Raises `InvalidInput`, with a path under `options`."""

    @abstractmethod
    def _check(self, written: Any) -> StateT:
        """Completes a `types.state_input`. Raises `InvalidState`, with a path under `state`."""

    @abstractmethod
    def _legal_actions(self, state: StateT, seat: int) -> Sequence[ActionT]: ...

    @abstractmethod
    def _apply(self, state: StateT, seat: int, action: ActionT) -> Step[StateT]: ...

    @abstractmethod
    def _view(self, state: StateT, seat: int | None) -> ViewT: ...

    @abstractmethod
    def _choose_easy(self, decision: Decision[ViewT, ActionT]) -> ActionT:
        """Looks one move ahead."""

    @abstractmethod
    def _choose_strong(self, decision: Decision[ViewT, ActionT]) -> ActionT:
        """Looks further, by sampling what it can't see, with a fixed amount of work."""

    @abstractmethod
    def _layout(self, view: ViewT) -> Layout: ...

    @abstractmethod
    def _picture(self, view: ViewT, names: Sequence[str]) -> str: ...


AnyGame = Game[Any, Any, Any, Any]


def not_your_turn(seat: int, to_act: Sequence[int]) -> IllegalAction:
    awaited = " and ".join(f"seat {other}" for other in to_act)
    return IllegalAction("not_your_turn", f"The game is waiting for {awaited}, not seat {seat}.")


def _check_not_over(state: AnyState) -> None:
    if state.result:
        raise IllegalAction("game_over", f"The game has ended ({state.result.reason}).")
