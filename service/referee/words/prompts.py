"""What a match asks of its reader, or waits for."""

from typing import Any

from ..engine.words import Words
from ..matches.documents import Match, PendingUndo

AnyMatch = Match[Any, Any, Any]


def match_prompt(words: Words[Any, Any], match: AnyMatch) -> str:
    if match.status == "waiting":
        return words.say_count(
            "Waiting for {count} more player to join.",
            "Waiting for {count} more players to join.",
            sum(seat.kind == "open" for seat in match.seats),
        )
    if match.status != "playing":
        return _ending(words, match)
    sentences = [words.say("The clock is paused.")] if match.paused else []
    if match.undo:
        sentences.append(_undo(words, match, match.undo))
    if match.you is not None and match.you in match.to_act:
        sentences.append(words.prompt(match.view, match.you))
    else:
        sentences.append(words.waiting(match.view, match.to_act))
    return " ".join(sentences)


def _undo(words: Words[Any, Any], match: AnyMatch, undo: PendingUndo) -> str:
    if match.you in undo.agreed:
        return words.say("The undo is waiting for the others to agree.")
    names, count = words.names(undo.agreed), len(undo.agreed)
    if match.you is None or match.standings[match.you].out:
        return words.say_count(
            "{names} wants to undo a move.", "{names} want to undo a move.", count, names=names
        )
    return words.say_count(
        "{names} wants to undo a move: do you agree?",
        "{names} want to undo a move: do you agree?",
        count,
        names=names,
    )


def _ending(words: Words[Any, Any], match: AnyMatch) -> str:
    outcome = match.outcome
    if outcome is None:
        return words.say("The match was stopped, and has no result.")
    result = getattr(match.view, "result", None)
    if match.status == "aborted":
        first = words.say("The match ended by forfeit.")
    elif result is None:
        first = words.ending(match.view)
    elif tuple(result.winners) == tuple(outcome.winners):
        return words.ending(match.view)
    else:
        ending = words.ending(match.view)
        first = words.say("{ending} But a player who forfeits can’t win.", ending=ending)
    if not outcome.winners:
        return words.say("{ending} Nobody wins the match.", ending=first)
    winners = words.names(outcome.winners)
    return words.say("{ending} The match goes to {names}.", ending=first, names=winners)
