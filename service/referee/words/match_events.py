"""A sentence for each thing that happens to a match beside its game."""

from ..engine.events import Event
from ..engine.words import N_, Speaker
from ..matches import events

_ABORTS = {
    "host": N_("The host stops the match, which has no result."),
    "abandoned": N_("The match stops, because it can’t go on without those who left."),
    "forfeit": N_("The match ends by forfeit."),
    "too_long": N_("The match stops without a result, because it has gone on for too many moves."),
}
_BOTS = {
    "random": N_("A bot that plays at random takes seat {number}."),
    "easy": N_("An easy bot takes seat {number}."),
    "strong": N_("A strong bot takes seat {number}."),
}
_STANDING_ORDERS = {
    frozenset(): N_("{name} will make every move in person."),
    frozenset({"forced"}): N_("{name} lets forced moves be played automatically."),
    frozenset({"routine"}): N_("{name} lets routine answers be given automatically."),
    frozenset({"forced", "routine"}): N_(
        "{name} lets forced moves and routine answers be played automatically."
    ),
}
_ABOUT_A_SEAT: dict[type[Event], str] = {
    events.UndoRequested: N_("{name} asks to undo a move."),
    events.UndoAgreed: N_("{name} agrees to undo the move."),
    events.UndoDeclined: N_("{name} calls off the undo, so the move stands."),
    events.RematchCreated: N_("{name} offers a rematch."),
}
_ABOUT_THE_MATCH: dict[type[Event], str] = {
    events.MatchStarted: N_("Every seat is taken, and the match begins."),
    events.MatchPaused: N_("The host pauses the clock."),
    events.MatchResumed: N_("The host restarts the clock."),
}


def match_sentence(speaker: Speaker, event: Event, cause: str) -> str:
    """`cause` is the entry's."""
    say = speaker.say
    match event:
        case events.MatchAborted(reason):
            return say(_ABORTS.get(reason) or N_("The match stops without a result."))
        case events.MovesUndone(_, count):
            return speaker.say_count(
                "Everyone agrees, so {count} move is undone.",
                "Everyone agrees, so {count} moves are undone.",
                count,
            )
    if type(event) in _ABOUT_THE_MATCH:
        return say(_ABOUT_THE_MATCH[type(event)])
    return _seat_sentence(speaker, event, cause)


def _seat_sentence(speaker: Speaker, event: Event, cause: str) -> str:
    seat: int = getattr(event, "seat")  # noqa: B009
    name = speaker.name(seat)
    match event:
        case events.SeatJoined():
            message, name = N_("{name} takes seat {number}."), speaker.given_name(event.name, seat)
        case events.BotSeated():
            message = _BOTS[event.level]
        case events.SeatLeft():
            message = _leaving(by_host=cause == "host", keeps_name=event.during_play is True)
        case events.SeatResigned() if cause == "timeout":
            message = N_("{name} has run out of time too often, and forfeits.")
        case events.SeatResigned():
            message = N_("{name} resigns.")
        case events.SeatChanged(renamed=True):
            message = N_("Seat {number} now goes by the name {name}.")
            name = speaker.given_name(event.name, seat)
        case events.SeatChanged():
            message = _STANDING_ORDERS[frozenset(event.auto)]
        case _:
            message = _ABOUT_A_SEAT[type(event)]
    return speaker.say(message, name=name, number=seat + 1)


def _leaving(*, by_host: bool, keeps_name: bool) -> str:
    """A seat that was freed before the start may now have another's name, so that isn't given."""
    if keeps_name:
        return N_("The host removes {name} from the match.") if by_host else N_("{name} leaves.")
    return N_("The host frees seat {number}.") if by_host else N_("Seat {number} is given up.")
