"""`referee simulate`: many matches between bots, and what came of them."""

import secrets
import sys
from typing import Any, BinaryIO

import click
import msgspec

from ..cores import count_cores
from ..engine.about import describe_counts
from ..engine.documents import classes_in
from ..engine.game import LEVELS, AnyGame
from ..games import GAMES, InvalidInput
from .files import UnreadableFile, printable, read_json
from .own_bots import BotError, load_bot
from .selfplay import Plan, play_all
from .summary import summarise
from .tables import as_text

_LONGEST_SEED = 100
"""Leaves room, in a game's seed, for the match's number."""


def _read_bots(_: click.Context, __: click.Parameter, given: str) -> tuple[str, ...]:
    return tuple(_read_bot(name.strip()) for name in given.split(","))


def _read_bot(name: str) -> str:
    if name.lower() in LEVELS:
        return name.lower()
    if ":" not in name:
        raise click.BadParameter(f"{name!r} is not one of: {', '.join(LEVELS)}, module:function.")
    try:
        load_bot(name)
    except BotError as fault:
        raise click.BadParameter(str(fault)) from None
    return name


def _read_seed(_: click.Context, __: click.Parameter, given: str | None) -> str:
    if given is None:
        return secrets.token_hex(4)
    if not (1 <= len(given) <= _LONGEST_SEED and given.isprintable()):
        raise click.BadParameter(f"It must be 1 to {_LONGEST_SEED} printable characters.")
    return given


@click.command(
    short_help="Play many matches between bots, and report the figures.",
    epilog=f"GAME is one of: {', '.join(GAMES)}.",
)
@click.argument("game_id", metavar="GAME", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option(
    "--matches",
    metavar="N",
    type=click.IntRange(1, 100_000),
    default=400,
    show_default=True,
    help="How many matches to play.",
)
@click.option(
    "--bots",
    metavar="BOT,...",
    default="easy",
    show_default=True,
    callback=_read_bots,
    help=f"A bot for each seat: {', '.join(LEVELS)}, or your own as module:function. "
    "The last fills any seats left.",
)
@click.option(
    "--players",
    metavar="N",
    type=int,
    help="How many seats. By default one for each of --bots, or the fewest that the game takes.",
)
@click.option(
    "--options",
    "options_file",
    metavar="FILE",
    type=click.File("rb"),
    help="The game's options, as a JSON object. Use - for standard input.",
)
@click.option(
    "--avoid",
    metavar="ACTION_TYPE",
    multiple=True,
    help="A type of action that bots take only when they have no other. May be repeated.",
)
@click.option(
    "--seed",
    callback=_read_seed,
    help="The same seed gives the same matches, whatever --jobs is. By default a fresh one.",
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 512),
    help="How many processes. By default one for each core.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
def simulate(
    game_id: str,
    matches: int,
    bots: tuple[str, ...],
    players: int | None,
    options_file: BinaryIO | None,
    avoid: tuple[str, ...],
    seed: str,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play many matches of GAME between bots, who move one seat along after each match.

    Reports each bot's and each seat's share of the wins, endings, lengths, and the bots' CPU time.
    """
    game = GAMES[game_id]
    bots = _fill_seats(game, bots, players)
    options = _read_options(game, len(bots), options_file)
    _check_avoid(game, avoid)
    plan = Plan(game.id, bots, options, avoid, seed, matches)
    with click.progressbar(
        play_all(plan, jobs or count_cores()),
        length=matches,
        label="Playing",
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as played:
        try:
            summary = summarise(plan, list(played))
        except BotError as fault:
            raise click.ClickException(str(fault)) from None
    click.echo(msgspec.json.format(msgspec.json.encode(summary)) if as_json else as_text(summary))


def _fill_seats(game: AnyGame, bots: tuple[str, ...], players: int | None) -> tuple[str, ...]:
    counts = game.about.player_counts
    seats = max(len(bots), counts[0]) if players is None else players
    if seats not in counts:
        message = f"{game.id} is for {describe_counts(counts)}, not {seats}."
        raise click.BadParameter(message, param_hint="--bots" if players is None else "--players")
    if len(bots) > seats:
        message = f"There are {len(bots)} bots, but only {seats} players."
        raise click.BadParameter(message, param_hint="--bots")
    return bots + bots[-1:] * (seats - len(bots))


def _read_options(game: AnyGame, players: int, file: BinaryIO | None) -> Any:
    """The options as given, once a game has been set up with them."""
    try:
        options: Any = read_json(file) if file else {}
        start = game.new(players, options)
    except (UnreadableFile, InvalidInput) as fault:
        raise click.BadParameter(printable(fault), param_hint="--options") from None
    if game.is_reported(start):
        message = "With these options, a real table reports what happens, so bots can't play."
        raise click.BadParameter(f"{message} Leave out the `reported` one.", param_hint="--options")
    return options


def _check_avoid(game: AnyGame, avoid: tuple[str, ...]) -> None:
    known = [kind.__struct_config__.tag for kind in classes_in(game.types.action)]
    for name in avoid:
        if name not in known:
            message = f"{name!r} is not one of this game's actions: {', '.join(known)}."
            raise click.BadParameter(message, param_hint="--avoid")
