"""The `referee` command."""

from importlib import import_module

import click

from .. import __version__
from ..games import GameLoadError
from ..games.registry import load_games

__all__ = ["main"]

_COMMANDS = ("apps", "check", "damaged", "openapi", "serve", "simulate", "worker")
"""Each is defined, under the same name, in the module of that name."""


class _LazyGroup(click.Group):
    """Imports a command only when it is run or listed.

    `serve` must not import the web stack before gevent has patched the standard library, and the
    other commands start faster without it.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        try:
            load_games()
        except GameLoadError as fault:
            raise click.ClickException(str(fault)) from None
        command: click.Command = getattr(import_module(f".{cmd_name}", __name__), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="referee", message="%(prog)s %(version)s")
def main() -> None:
    """Checks the rules and keeps the score of board games."""
