"""The words of one game. A game overrides what it can say better."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Generic, TypeVar

from ..documents import Tagged
from ..events import CardsDrawn, Event, GameEnded, PlayerOut, Reshuffled, TurnStarted
from .plain import describe
from .speaker import Speaker

ActionT = TypeVar("ActionT", bound=Tagged)
ViewT = TypeVar("ViewT")


class Words(Speaker, Generic[ViewT, ActionT]):
    """Words are made from views and from events as the reader sees them, never from a state.

    So they can't tell a secret. Every method has a plain default.
    """

    lesson: Sequence[tuple[str, str]] = ()
    """The title and text of each section of `how_to_play`, marked with `N_`. Without any, a lesson
    is made from the game's summary, actions and endings."""
    titles: Mapping[str, str] = MappingProxyType({})
    """What a form shows for an option's name or for one of its choices, marked with `N_`."""

    def label(self, view: ViewT, seat: int, action: ActionT) -> str:
        """A legal action, short enough for a button."""
        return describe(self, action)

    def labels(self, view: ViewT, seat: int, actions: Sequence[ActionT]) -> list[str]:
        """Each action's label. Override it where the actions have work to share."""
        return [self.label(view, seat, action) for action in actions]

    def text(self, event: Event) -> str:
        """One sentence that says what happened and why."""
        match event:
            case TurnStarted(seat):
                return self.say("It is {name}’s turn.", name=self.name(seat))
            case Reshuffled(None):
                return self.say(
                    "The draw pile is empty, so the discards are shuffled into a new one."
                )
            case Reshuffled(int(seat)):
                return self.say(
                    "{name} has no cards left to draw, and shuffles the discards into a new pile.",
                    name=self.name(seat),
                )
            case CardsDrawn(seat, count):
                return self.say_count(
                    "{name} draws {count} card.",
                    "{name} draws {count} cards.",
                    count,
                    name=self.name(seat),
                )
            case PlayerOut(seat):
                return self.say("{name} is out of the game.", name=self.name(seat))
            case GameEnded(_, winners):
                return self._winners(winners)
        return f"{describe(self, event)}."

    def prompt(self, view: ViewT, seat: int) -> str:
        """What the seat is asked to do. It is one of those to act."""
        return self.say("It is your turn.")

    def waiting(self, view: ViewT, to_act: Sequence[int]) -> str:
        """What everyone else is waiting for."""
        return self.say("Waiting for {names}.", names=self.names(to_act))

    def ending(self, view: ViewT) -> str:
        """How the game ended. The view has a result."""
        result = getattr(view, "result", None)
        if result is None:
            return self.say("The game is over.")
        return self.text(GameEnded(result.reason, result.winners))

    def refusal(self, code: str, view: ViewT, seat: int, action: ActionT) -> str | None:
        """Why the action is refused, for the player. With None, the code's rule is given."""
        return None

    def picture(self, view: ViewT) -> str | None:
        """The picture, in this language. None if it has no words but the players' names."""
        return None

    def _winners(self, winners: Sequence[int]) -> str:
        if not winners:
            return self.say("The game is over, and nobody wins.")
        return self.say_count(
            "The game is over: {names} wins.",
            "The game is over: {names} win.",
            len(winners),
            names=self.names(winners),
        )
