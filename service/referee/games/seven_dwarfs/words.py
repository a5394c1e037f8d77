"""The dwarfs' game in words."""

from collections.abc import Sequence

from msgspec import UNSET

from ...engine.events import Event, GameEnded
from ...engine.words import N_, Words
from .actions import Action, Joker, Keep, Roll
from .components import Face
from .events import JokerPlayed, MoveBlocked, PieceMoved, Rolled, RollKept
from .how_to_play import SECTIONS
from .picture import draw
from .state import OFF_BOARD, PendingView, View

_FACES = {"red": N_("red {pips}"), "black": N_("black {pips}")}
_MOVES = {
    None: N_("{piece} goes {start} to cell {to}."),
    "ladder": N_("{piece} goes {start} to the ladder on cell {landed}, and climbs to {to}."),
    "trap": N_("{piece} goes {start} to the trap on cell {landed}, and falls to {to}."),
}
_WOULD_MOVE = {
    None: N_("{piece} would go to cell {to}"),
    "ladder": N_("{piece} would climb the ladder from {landed} to {to}"),
    "trap": N_("{piece} would fall down the trap from {landed} to {to}"),
}
_REFUSALS = {
    "wrong_phase": N_("First answer {name}’s roll: keep it, or cancel it with a joker."),
    "own_roll": N_("Only the other players can cancel or keep your roll."),
    "no_joker": N_("You have no joker left, so you have no say in this roll."),
    "already_answered": N_("You have already let this roll stand."),
    "face_required": N_("This game uses a real die: throw it, and say what it shows."),
    "face_not_allowed": N_("The die is rolled for you in this game, so you can’t pick its face."),
}
_TITLES = {
    "extra_jokers": N_("Two jokers each"),
    "rolling": N_("Rolls"),
    "board": N_("Board"),
    "die": N_("Die"),
    "simulated": N_("Simulated die"),
    "reported": N_("Real die"),
}


class SevenDwarfsWords(Words[View, Action]):
    lesson = SECTIONS
    titles = _TITLES

    def label(self, view: View, seat: int, action: Action) -> str:
        match action:
            case Roll(face) if face is not UNSET:
                return self.say("I rolled a {face}", face=self._face(face))
            case Joker():
                return self.say("Cancel the roll with a joker")
            case Keep():
                return self.say("Let the roll stand")
        return self.say("Roll the die")

    def text(self, event: Event) -> str:
        match event:
            case Rolled(seat, _, face):
                return self.say(
                    "{name} rolls a {face}, for {piece}.",
                    name=self.name(seat),
                    face=self._face(face),
                    piece=self._piece(seat if face.colour == "red" else None),
                )
            case RollKept(seat):
                return self.say("{name} lets the roll stand.", name=self.name(seat))
            case JokerPlayed(seat):
                return self.say(
                    "{name} spends a joker, so the roll is cancelled and made again.",
                    name=self.name(seat),
                )
            case PieceMoved():
                return self._moved(event)
            case MoveBlocked():
                return self._blocked(event)
            case GameEnded(_, winners) if winners:
                return self.say("A dwarf reaches Snow White before the witch, so everyone wins.")
            case GameEnded():
                return self.say("The witch reaches Snow White first, so everyone loses.")
        return super().text(event)

    def prompt(self, view: View, seat: int) -> str:
        if view.pending:
            return self.say_count(
                "{roll} Let it stand, or spend your joker?",
                "{roll} Let it stand, or spend one of your {count} jokers?",
                view.dwarfs[seat].jokers,
                roll=self._pending(view, view.pending),
            )
        if view.rolling == "reported":
            return self.say("Your turn: throw the die, and say what it shows.")
        return self.say("Your turn: roll the die.")

    def waiting(self, view: View, to_act: Sequence[int]) -> str:
        names = self.names(to_act)
        if not view.pending:
            return self.say("{name} is about to roll.", name=names)
        return self.say_count(
            "{roll} {names} may spend a joker.",
            "{roll} {names} may each spend a joker.",
            len(to_act),
            roll=self._pending(view, view.pending),
            names=names,
        )

    def refusal(self, code: str, view: View, seat: int, action: Action) -> str | None:
        if code == "stale_roll" and not isinstance(action, Roll):
            return self._stale_roll(view, seat, action.roll)
        if code == "face_not_on_die":
            faces = self.one_of(map(self._face, dict.fromkeys(view.die)))
            return self.say("The die has no such face: it shows {faces}.", faces=faces)
        return self.say(_REFUSALS[code], name=self.name(view.active)) if code in _REFUSALS else None

    def picture(self, view: View) -> str:
        return draw(view, [self.name(seat) for seat in range(len(view.dwarfs))], self)

    def _stale_roll(self, view: View, seat: int, roll: int) -> str:
        if not 1 <= roll <= view.rolls:
            return self.say("There is no such roll to answer.")
        if not view.dwarfs[seat].jokers:
            return self.say("That roll is already settled.")
        if len(view.dwarfs) == 2:  # Nobody else could have answered it.
            return self.say("That roll is already settled, and you keep your joker.")
        return self.say(
            "Another player was quicker: that roll is already settled, and you keep your joker."
        )

    def _face(self, face: Face) -> str:
        return self.say(_FACES[face.colour], pips=face.pips)

    def _piece(self, seat: int | None) -> str:
        if seat is None:
            return self.say("the witch")
        return self.say("{name}’s dwarf", name=self.name(seat))

    def _moved(self, move: PieceMoved) -> str:
        if move.from_ != OFF_BOARD:
            start = self.say("from cell {cell}", cell=move.from_)
        else:
            start = self.say("from the castle") if move.seat is None else self.say("from the mine")
        return self.say(
            _MOVES[move.via],
            piece=self._piece_first(move.seat),
            start=start,
            landed=move.landed,
            to=move.to,
        )

    def _piece_first(self, seat: int | None) -> str:
        """As a sentence's first words. Capitalising `_piece` could change a player's name."""
        if seat is None:
            return self.say("The witch")
        return self.say("{owner}’s dwarf", owner=self.name(seat))

    def _blocked(self, move: MoveBlocked) -> str:
        if move.seat is None:
            return self.say(
                "The witch can’t move, because a dwarf is on cell {cell}, where she would end.",
                cell=move.at,
            )
        return self.say(
            "{name}’s dwarf can’t move, because the witch is on cell {cell}, where it would end.",
            name=self.name(move.seat),
            cell=move.at,
        )

    def _pending(self, view: View, pending: PendingView) -> str:
        move = pending.outcome
        piece = self._piece(move.seat)
        if isinstance(move, MoveBlocked):
            outcome = self.say("{piece} would be blocked, and not move", piece=piece)
        elif move.to == view.board.goal:
            outcome = self.say("{piece} would reach Snow White", piece=piece)
        else:
            outcome = self.say(_WOULD_MOVE[move.via], piece=piece, landed=move.landed, to=move.to)
        return self.say(
            "{name} rolled a {face}: {outcome}.",
            name=self.name(view.active),
            face=self._face(pending.face),
            outcome=outcome,
        )
