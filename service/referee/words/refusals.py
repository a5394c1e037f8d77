"""Refusals, as a player should read them."""

from collections.abc import Sequence

from ..engine.errors import IllegalAction
from ..engine.game import AnyGame
from ..engine.words import N_, Speaker
from ..matches.errors import MatchError

_BY_CODE = {
    "unauthorized": N_("You don’t have access to this: your seat or your key is no longer valid."),
    "forbidden": N_("You aren’t allowed to do that in this match."),
    "not_found": N_("This match doesn’t exist, or has expired."),
    "version_conflict": N_("The match moved on before your move arrived, so it was not played."),
    "precondition_failed": N_("The match has changed since you last saw it, so nothing was done."),
    "match_full": N_("Every seat is taken, but you can still watch."),
    "match_not_started": N_("The match has not started yet."),
    "match_not_ended": N_("That has to wait for the end of the match."),
    "match_aborted": N_("This match was stopped."),
    "invalid_invite": N_("This invitation has been used or has expired: ask for a new one."),
    "cannot_undo": N_("That move can’t be undone."),
    "too_many_changes": N_("This match has had too many changes, and takes no more of this kind."),
    "rate_limited": N_("There have been too many requests: wait a moment, and try again."),
    "too_many_streams": N_("The server is busy: try again in a moment."),
    "draining": N_("The server is restarting: try again in a moment."),
    "store_unavailable": N_(
        "The server can’t reach its matches just now: try again, and see whether your last "
        "change was saved."
    ),
    "internal_error": N_("Something went wrong on the server: try again in a moment."),
}
_BY_REASON = {
    "timed_out": N_("Your time ran out, and a bot played for you."),
    "resigned": N_("You have resigned, and can now only watch."),
    "no_undo": N_("Moves can’t be undone in this match."),
    "no_rematch": N_("This match doesn’t offer a rematch."),
    "no_hints": N_("This match doesn’t allow hints."),
    "seat_not_kept": N_("Your seat in the rematch is no longer kept for you."),
    "nobody_seated": N_("At least one person must take a seat before the match can start."),
    "occupant_changed": N_(
        "That move can’t be undone, because someone has left or resigned since."
    ),
}
"""For a `MatchError` whose code has several causes."""


def refusal_in_words(
    error: Exception,
    code: str,
    language: str,
    game: AnyGame | None = None,
    names: Sequence[str | None] = (),
) -> str | None:
    """The problem's `detail`. None for a refusal that only a programmer can meet."""
    if isinstance(error, IllegalAction):
        return _illegal_action(error, language, game, names) if game else None
    message = _BY_REASON.get(getattr(error, "reason", "")) or _BY_CODE.get(code)
    is_about_a_match = code != "not_found" or isinstance(error, MatchError)
    return Speaker(language).say(message) if message and is_about_a_match else None


def _illegal_action(
    refusal: IllegalAction, language: str, game: AnyGame, names: Sequence[str | None]
) -> str | None:
    words, code, attempt = game.words(language, names), refusal.code, refusal.attempt
    if attempt and attempt.action is not None:
        view, seat, action, _ = attempt
        if code != "game_over" and (detail := words.refusal(code, view, seat, action)):
            return detail
    if code == "game_over":
        return words.say("The game is over, so nothing more can be played.")
    if code == "not_your_turn" and attempt:
        awaited = words.names(attempt.to_act)
        return words.say("It is not your turn: the game is waiting for {names}.", names=awaited)
    rules = [rule.rule for rule in game.about.refusals if rule.code == code]
    return words.translate(rules[0]) if rules else None
