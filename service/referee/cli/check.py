"""`referee check`: replay a Record, and say whether it holds."""

import re
from enum import IntEnum
from typing import Any, BinaryIO

import click
import msgspec

from ..engine.chance import hash_seed
from ..engine.game import AnyGame
from ..games import IllegalAction, InvalidInput, Record, get_game
from .files import UnreadableFile, printable, read_json


class Exit(IntEnum):
    """1 and 2 are left to interruptions and to usage errors."""

    SOUND = 0
    NOT_A_RECORD = 3
    WRONG_SEED = 4
    ILLEGAL_MOVE = 5


def _read_hash(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    if given is None:
        return None
    if not re.fullmatch("[0-9a-f]{64}", digits := given.strip().lower()):
        raise click.BadParameter("It must be 64 hexadecimal digits, as in a match's seed_hash.")
    return digits


@click.command(short_help="Replay a Record, and name the first illegal move.")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--seed-hash",
    metavar="HEX",
    callback=_read_hash,
    help="The seed_hash that the match showed from its start. The Record's seed must match it.",
)
@click.pass_context
def check(context: click.Context, file: BinaryIO, seed_hash: str | None) -> None:
    """Replay the Record in FILE (- for standard input), and name the first illegal move.

    \b
    Exit status:
      0  every move is legal, and the seed matches
      2  the command line is wrong, or FILE can't be opened
      3  FILE is not a Record
      4  the seed doesn't match --seed-hash
      5  a move is illegal
    """
    try:
        game, record = _read_record(read_json(file))
        moves_status, moves_lines = _check_moves(game, record)
    except (UnreadableFile, InvalidInput) as fault:
        click.echo(f"Error: not a Record. {printable(fault)}", err=True)
        context.exit(Exit.NOT_A_RECORD)
    seed_status, seed_line = _check_seed(record.seed, seed_hash)
    click.echo(f"Game:   {game.id}, {record.player_count} players, rules {record.rules}")
    click.echo("\n".join([seed_line, *moves_lines]))
    context.exit(seed_status or moves_status)


def _read_record(data: object) -> tuple[AnyGame, Record[Any, Any]]:
    if not isinstance(data, dict) or not isinstance(data.get("game"), str):
        message = "A Record is an object with game, rules, player_count, options, seed and moves."
        raise InvalidInput("game", message)
    game = get_game(data["game"])
    return game, game.read_record(data)


def _check_seed(seed: str, promised: str | None) -> tuple[Exit, str]:
    actual = hash_seed(seed)
    if promised is None:
        return Exit.SOUND, f"Seed:   not checked; its hash is {actual}"
    if promised == actual:
        return Exit.SOUND, "Seed:   matches the hash"
    return Exit.WRONG_SEED, f"Seed:   DOES NOT MATCH; its hash is {actual}"


def _check_moves(game: AnyGame, record: Record[Any, Any]) -> tuple[Exit, list[str]]:
    try:
        state = game.replay(record)
    except IllegalAction as refusal:
        return Exit.ILLEGAL_MOVE, _describe_refusal(game, record, refusal)
    if state.result is None:
        result = f"none yet; the game waits for {_seats(game.to_act(state))}"
    else:
        result = f"{state.result.reason}; won by {_seats(state.result.winners)}"
    return Exit.SOUND, [f"Moves:  {len(record.moves)}, all legal", f"Result: {result}"]


def _describe_refusal(game: AnyGame, record: Record[Any, Any], refusal: IllegalAction) -> list[str]:
    assert refusal.move_index is not None
    move = msgspec.json.encode(record.moves[refusal.move_index]).decode()
    rules = {rule.code: rule.rule for rule in game.about.refusals}
    return [
        f"Moves:  move {refusal.move_index} (counting from 0) is ILLEGAL: {printable(move)}",
        f"Rule:   {refusal.code}: {rules[refusal.code]}",
        f"Here:   {printable(refusal.detail)}",
    ]


def _seats(seats: tuple[int, ...]) -> str:
    if not seats:
        return "nobody"
    return f"seat{'s' if len(seats) > 1 else ''} {', '.join(map(str, seats))}"
