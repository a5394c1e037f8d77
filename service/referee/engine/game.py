"""The one interface behind which every game sits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, SupportsIndex, TypeVar, cast, get_args

from .about import About, describe_counts
from .analysis import Estimate, Question
from .arguments import as_json_form, as_random, as_texts, taking_json_states
from .chance import Rng, fresh_seed
from .defaults import PLAIN_LAYOUT, plain_picture, plain_standings
from .documents import Layout, Level, Move, Record, Result, Seed, Standing, Tagged, classes_in
from .errors import Attempt, IllegalAction, InvalidInput, InvalidState, check_seat
from .events import Event
from .reading import mismatch, read
from .words import Words

LEVELS: tuple[Level, ...] = get_args(Level)

Pause = Callable[[], object]
"""Called often during long work, so that a server can let other requests in."""

_NAMES_IN_1_0 = {
    "_set_up": "set_up",
    "_check": "check_state",
    "_legal_actions": "list_actions",
    "_apply": "resolve",
    "_view": "make_view",
    "_choose_easy": "choose_easy",
    "_choose_strong": "choose_strong",
    "_layout": "make_layout",
    "_picture": "make_picture",
    "_never_suggested": "never_suggested",
}
"""A game that was written against release 1.0 fills in the same members under these names."""

_CALLED_DIRECTLY = (
    "player_count",
    "to_act",
    "standings",
    "is_reported",
    "forced_action",
    "routine_action",
)
"""The methods that a game overrides and that callers also call, with a state."""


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

    A game fills in the abstract methods, and the others have defaults. Callers may give a state,
    an action, a move or a Record in its JSON form, which is then read and checked.
    """

    about: About
    types: Types
    never_suggested: Collection[str] = ()
    """Types of action that report something from a real table, which a bot can't know."""
    has_secrets: bool = True
    """Whether a seat may know something that a spectator doesn't, such as a hand of cards."""
    words: type[Words[Any, Any]] = Words
    """Puts its actions, events, prompts and refusals into words. By default, plain ones."""

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        own = vars(cls)
        if "_apply" in own and "resolve" not in own:
            for old in _NAMES_IN_1_0.keys() & own.keys():
                setattr(cls, _NAMES_IN_1_0[old], own[old])
        for name in _CALLED_DIRECTLY:
            if name in own:
                setattr(cls, name, taking_json_states(own[name]))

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
        if type(player_count) is not int or player_count not in self.about.player_counts:
            raise InvalidInput("player_count", self._player_counts_in_words())
        if rules is not None and rules not in self.about.rules:
            known = ", ".join(map(str, self.about.rules))
            raise InvalidInput("rules", f"The versions of the rules are: {known}.")
        rng = Rng(fresh_seed() if seed is None else read(seed, Seed, "seed"))
        return self.set_up(player_count, self.read_options(options), rng)

    def read_options(self, data: object) -> OptionsT:
        """Options from their JSON form. `new` checks that they fit together."""
        options: OptionsT = read({} if data is None else data, self.types.options, "options")
        return options

    def read_state(self, data: object) -> StateT:
        """A state from its JSON form, defaults filled in, if a game could hold it."""
        return self.check_state(read(data, self.types.state_input, "state", InvalidState))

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

    def standings(self, state: StateT) -> tuple[Standing, ...]:
        """One row per seat, in seat order. By default all rank equal until someone has won."""
        state = self._as_state(state)
        return plain_standings(self.player_count(state), state.result)

    def is_reported(self, state: StateT) -> bool:
        """Whether the game follows real dice or cubes, and so takes no bots and no clock."""
        return False

    def legal_actions(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """Everything that the seat may do now, without duplicates and in a stable order."""
        state = self._as_state(state)
        self._check_seat(state, seat)
        return () if state.result else self.list_actions(state, seat)

    def forced_action(self, state: StateT, seat: int) -> ActionT | None:
        """The seat's only legal action, if a spectator could tell that it is the only one.

        The standing order `forced` plays it at once, which everyone sees. So whether there is one
        must not depend on a hand, and it is never a report from a real table. By default, only a
        game without secrets has forced actions.
        """
        legal = self.legal_actions(state, seat)
        if self.has_secrets or self.is_reported(state) or len(legal) != 1:
            return None
        return None if legal[0].type in self.never_suggested else legal[0]

    def routine_action(self, state: StateT, seat: int) -> ActionT | None:
        """The usual answer to a question that rarely matters, if the seat faces one now.

        The standing order `routine` plays it at once, so the limits of `forced_action` hold here
        too. By default nothing is routine.
        """
        return None

    def apply(self, state: StateT, seat: int, action: ActionT) -> Step[StateT]:
        """The next state and what happened, with nothing hidden. Raises `IllegalAction`."""
        state = self._as_state(state)
        self._check_seat(state, seat)
        action = self._as_action(action)
        try:
            _check_not_over(state)
            return self.resolve(state, seat, action)
        except IllegalAction as refusal:
            refusal.attempt = self._attempt(state, seat, action)
            raise

    def preview(self, state: StateT, seat: int, action: ActionT) -> tuple[Event, ...]:
        """The action's events up to the first that depends on chance, as the seat may know them."""
        certain = takewhile(lambda e: not e.is_chance, self.apply(state, seat, action).events)
        return tuple([event.seen_by(seat) for event in certain])

    def view(self, state: StateT, seat: int | None = None) -> ViewT:
        """The state as one seat, or a spectator, may know it."""
        state = self._as_state(state)
        if seat is not None:
            self._check_seat(state, seat)
        return self.make_view(state, seat)

    def play(
        self, state: StateT, moves: Iterable[Move[ActionT]], *, pause: Pause = _carry_on
    ) -> StateT:
        """The state after all the moves. An `IllegalAction` carries its `move_index`."""
        state = self._as_state(state)
        for index, given in enumerate(moves):
            try:
                move = self._as_move(given)
                state = self.apply(state, move.seat, move.action).state
            except IllegalAction as refusal:
                numbered = IllegalAction(refusal.code, refusal.detail, index)
                numbered.attempt = refusal.attempt
                raise numbered from None
            except InvalidInput as fault:
                path = f"moves[{index}].{fault.path}".rstrip(".")
                raise InvalidInput(path, fault.message) from None
            if index % 128 == 127:
                pause()
        return state

    def replay(self, record: Record[OptionsT, ActionT], *, pause: Pause = _carry_on) -> StateT:
        """The state at the end of a Record."""
        if not isinstance(record, Record):
            record = self.read_record(as_json_form(record, "record", self.id, "`read_record`"))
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
        random: Random | int | str | None = None,
        avoid: Collection[str] = (),
        pause: Pause = _carry_on,
    ) -> ActionT:
        """A bot's choice, made from the seat's view alone and with randomness of its own.

        `random` is a generator, or a seed for one. The bot takes an action of a type in `avoid`
        only when there is no other.
        """
        if level not in LEVELS:
            raise InvalidInput("level", f"The levels are: {', '.join(LEVELS)}.")
        state, random = self._as_state(state), as_random(random)
        actions = self._offered(state, seat, avoid)
        if level == "random" or len(actions) == 1:
            return random.choice(actions)
        decision = Decision(self.make_view(state, seat), seat, actions, random, pause)
        return self.choose_easy(decision) if level == "easy" else self.choose_strong(decision)

    def decision(
        self,
        state: StateT,
        seat: int,
        *,
        random: Random | int | str | None = None,
        avoid: Collection[str] = (),
    ) -> Decision[ViewT, ActionT]:
        """What `suggest` would give a bot, for calling one of your own."""
        state = self._as_state(state)
        actions = self._offered(state, seat, avoid)
        return Decision(self.make_view(state, seat), seat, actions, as_random(random), _carry_on)

    def layout(self, state: StateT) -> Layout:
        """The board's cells, in the picture's coordinates. It is the same throughout a game."""
        return self.make_layout(self.view(state))

    def picture(self, state: StateT, names: Sequence[str | None] = ()) -> str:
        """The position as a spectator sees it, in SVG, with the seats' names if given."""
        state, given = self._as_state(state), dict(enumerate(as_texts(names, "names")))
        seats = range(self.player_count(state))
        labels = [given.get(seat) or f"Player {seat + 1}" for seat in seats]
        return self.make_picture(self.make_view(state, None), labels)

    # What a game fills in. `Game` has checked the arguments, so callers use the methods above.

    @abstractmethod
    def set_up(self, player_count: int, options: OptionsT, rng: Rng) -> StateT:
        """The state before the first move. Raises `InvalidInput`, with a path under `options`."""

    @abstractmethod
    def list_actions(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """The seat's legal actions, in a game that is not over. It may not be the seat's turn."""

    @abstractmethod
    def resolve(self, state: StateT, seat: int, action: ActionT) -> Step[StateT]:
        """Plays an action in a game that is not over. Raises `IllegalAction` for any not listed."""

    @abstractmethod
    def make_view(self, state: StateT, seat: int | None) -> ViewT:
        """The state without `rng` and without whatever else is hidden from the seat."""

    def check_state(self, written: Any) -> StateT:
        """Completes a `types.state_input`. Raises `InvalidState`, with a path under `state`.

        By default it checks only that the seats which the state names exist.
        """
        count = self.player_count(written)
        if count not in self.about.player_counts:
            raise InvalidState("state", self._player_counts_in_words())
        for seat in self.to_act(written):
            check_seat(seat, count, "state", InvalidState)
        for seat in written.result.winners if written.result else ():
            check_seat(seat, count, "state.result.winners", InvalidState)
        return cast(StateT, written)

    def estimate(self, question: Question[ViewT, ActionT]) -> Estimate | None:
        """Win chances from a view, for evaluations and reviews. None leaves it to playouts."""
        return None

    def choose_easy(self, decision: Decision[ViewT, ActionT]) -> ActionT:
        """The `easy` bot's choice. By default, any action."""
        return decision.random.choice(decision.actions)

    def choose_strong(self, decision: Decision[ViewT, ActionT]) -> ActionT:
        """The `strong` bot's choice. By default the best by `estimate`, or else the `easy` one."""
        seat, actions = decision.seat, decision.actions
        question = Question(decision.view, seat, actions, decision.random, decision.pause)
        if (estimate := self.estimate(question)) is None:
            return self.choose_easy(decision)
        return actions[max(range(len(actions)), key=lambda index: estimate.chances[index][seat])]

    def make_layout(self, view: ViewT) -> Layout:
        """The board's cells, from a spectator's view. By default, one cell fills the picture."""
        return PLAIN_LAYOUT

    def make_picture(self, view: ViewT, names: Sequence[str]) -> str:
        """A spectator's view in SVG. By default, the names and the view's fields as text."""
        return plain_picture(self.about.name, self.make_layout(view), view, names)

    def _offered(self, state: StateT, seat: int, avoid: Collection[str]) -> list[ActionT]:
        """The actions that a bot may choose from."""
        avoided = as_texts([avoid] if isinstance(avoid, str) else avoid, "avoid")
        legal = self.legal_actions(state, seat)
        try:
            _check_not_over(state)
            if seat not in self.to_act(state):
                raise not_your_turn(seat, self.to_act(state))
        except IllegalAction as refusal:
            refusal.attempt = self._attempt(state, seat, None)
            raise
        allowed = [action for action in legal if action.type not in self.never_suggested]
        return [action for action in allowed if action.type not in avoided] or allowed

    def _attempt(self, state: StateT, seat: int, action: ActionT | None) -> Attempt:
        return Attempt(self.make_view(state, seat), seat, action, self.to_act(state))

    def _player_counts_in_words(self) -> str:
        counts = self.about.player_counts
        return f"{self.about.name} is for {describe_counts(counts)}."

    def _as_state(self, given: object) -> StateT:
        if isinstance(given, self.types.state):
            return cast(StateT, given)
        return self.read_state(as_json_form(given, "state", self.id, "`new` or `apply(…).state`"))

    def _as_action(self, given: object) -> ActionT:
        if type(given) in self._action_classes:
            return cast(ActionT, given)
        return self.read_action(as_json_form(given, "action", self.id, "`legal_actions`"))

    def _as_move(self, given: object) -> Move[ActionT]:
        if isinstance(given, Move):
            return given
        move: Move[ActionT] = read(as_json_form(given, "", self.id, "`Move`"), Move[Any], "")
        return move

    @cached_property
    def _action_classes(self) -> frozenset[type]:
        return frozenset(classes_in(self.types.action))

    def _check_seat(self, state: StateT, seat: int) -> None:
        if type(seat) is not int and not isinstance(seat, SupportsIndex):
            raise InvalidInput("seat", mismatch("a whole number", seat))
        check_seat(seat, self.player_count(state), "seat")


AnyGame = Game[Any, Any, Any, Any]


def not_your_turn(seat: int, to_act: Sequence[int]) -> IllegalAction:
    awaited = " and ".join(f"seat {other}" for other in to_act)
    return IllegalAction("not_your_turn", f"The game is waiting for {awaited}, not seat {seat}.")


def _check_not_over(state: AnyState) -> None:
    if state.result:
        raise IllegalAction("game_over", f"The game has ended ({state.result.reason}).")
