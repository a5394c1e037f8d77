"""Runs every check on a game, and reports the first failure of each."""

from collections.abc import Callable, Collection, Iterable, Mapping
from traceback import extract_tb
from typing import Any

from ..engine.documents import Level
from ..engine.game import AnyGame, Game
from . import presentation, rules, secrecy
from .failures import ConformanceError, Fault
from .samples import Sample, SampleGame, catalogue_options

_LEVELS: tuple[Level, ...] = ("random", "easy")

_ON_THE_GAME = (rules.catalogue_is_true, presentation.lesson_is_worded)
_ON_EACH_SAMPLE = (
    rules.ending_is_announced,
    rules.record_replays,
    rules.standings_rank_every_seat,
    secrecy.bots_ignore_secrets,
    presentation.layout_is_sound,
    presentation.picture_is_safe,
    presentation.events_are_worded,
    presentation.estimates_are_chances,
)
_ON_EVERY_TURN = (
    rules.documents_survive_json,
    rules.someone_acts_until_the_end,
    rules.chance_is_marked,
    secrecy.secret_cards_go_to_their_owner,
)
_ON_PROBED_TURNS = (
    rules.views_survive_json,
    rules.accepted_exactly_when_listed,
    rules.moves_are_deterministic,
    rules.standing_orders_are_legal,
    secrecy.views_hide_secrets,
    secrecy.named_secrets_have_one_viewer,
    secrecy.answers_ignore_secrets,
    secrecy.events_hide_secrets,
    secrecy.draws_stay_secret,
    presentation.decisions_are_worded,
)


def check_game(
    game: AnyGame,
    *,
    options: Iterable[Mapping[str, Any]] = (),
    secrets: Collection[str] = ("hand", "hands", "draw_pile"),
) -> list[SampleGame]:
    """Plays seeded games, and raises `ConformanceError` if the game breaks a promise of `Game`.

    It plays every player count with the default options, with each choice in `about.options`, and
    with each of `options`. `secrets` names the fields of a state that at most one seat may see.
    It returns the games that it played, for checks of your own.
    """
    if not isinstance(game, Game):
        raise TypeError(f"check_game takes an instance of a subclass of Game, not {game!r}.")
    report = _Report()
    report.run(rules.types_are_documents, game)
    report.raise_any(game)
    for on_the_game in _ON_THE_GAME:
        report.run(on_the_game, game)
    names = [secrets] if isinstance(secrets, str) else secrets
    samples = [
        Sample(game, player_count, chosen, level, names)
        for chosen in (*catalogue_options(game), *options)
        for player_count in game.about.player_counts
        for level in _LEVELS
    ]
    for sample in samples:
        if not report.run(Sample.play, sample):
            break
        _examine(sample, report)
    report.raise_any(game)
    return [sample.played() for sample in samples]


def _examine(sample: Sample, report: "_Report") -> None:
    for on_the_sample in _ON_EACH_SAMPLE:
        report.run(on_the_sample, sample)
    for checks, turns in ((_ON_EVERY_TURN, sample.turns), (_ON_PROBED_TURNS, sample.probed)):
        for check in checks:
            for turn in turns:
                report.run(check, sample, turn)


class _Report:
    def __init__(self) -> None:
        self._failures: dict[Callable[..., None], str] = {}
        self._first_cause: BaseException | None = None

    def run(self, check: Callable[..., None], *arguments: Any) -> bool:
        """Whether the check passes. One that has failed is not run again."""
        if check in self._failures:
            return False
        try:
            check(*arguments)
        except Exception as error:
            problem = str(error) if isinstance(error, Fault) else _describe_crash(error)
            self._failures[check] = f"- {problem}{_describe_place(*arguments)}"
            if self._first_cause is None and not isinstance(error, Fault):
                self._first_cause = error
            return False
        return True

    def raise_any(self, game: AnyGame) -> None:
        if self._failures:
            lines = [f"{type(game).__name__} doesn't conform:", *self._failures.values()]
            raise ConformanceError("\n".join(lines)) from self._first_cause


def _describe_crash(error: Exception) -> str:
    frame = extract_tb(error.__traceback__)[-1]
    place = f"`{frame.name}` ({frame.filename}, line {frame.lineno})"
    return f"{type(error).__name__} was raised in {place}: {error}"


def _describe_place(subject: object, turn: Any = None) -> str:
    if not isinstance(subject, Sample):
        return ""
    return f"\n  Seen in {subject}" + (f", at move {turn.number}." if turn else ".")
