"""`python -m fitting [GAME...]` fits the value functions, and writes each game's weights.json."""

import time

import click

from . import cool_runnings, seven_dwarfs, snow_tails
from .network import write_weights

_FITS = {
    "cool-runnings": cool_runnings.fit,
    "seven-dwarfs": seven_dwarfs.fit,
    "snow-tails": snow_tails.fit,
}


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(_FITS)))
@click.option(
    "--effort",
    default=1.0,
    type=click.FloatRange(0.05, 100),
    help="Scales the amount of self-play. 1 gives the released weights.",
)
def main(games: tuple[str, ...], effort: float) -> None:
    """Fits the value functions of GAMES, or of all the built-in games."""
    for game in games or _FITS:
        started = time.process_time()
        write_weights(f"referee.games.{game.replace('-', '_')}", _FITS[game](effort))
        click.echo(f"{game}: fitted in {time.process_time() - started:.0f} s of CPU")


if __name__ == "__main__":
    main()
