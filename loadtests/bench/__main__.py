"""`make bench`."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import click
import msgspec

from referee.games import GAMES

from ..servers import REPORTS, clean_up_when_terminated
from . import report, rows
from .lab import allow_open_files, reserve_core
from .results import ROWS, Plan
from .targets import judge


def _some_of(flag: str, known: Collection[str]) -> Callable[[Any], Any]:
    def read(context: click.Context, option: click.Parameter, text: str) -> tuple[str, ...]:
        names = text.replace(",", " ").split()
        if unknown := [name for name in names if name not in known]:
            raise click.BadParameter(f"{unknown[0]!r} is none of: {', '.join(known)}.")
        if not names:
            raise click.BadParameter(f"Name at least one of: {', '.join(known)}.")
        return tuple(name for name in known if name in names)

    return click.option(flag, default=", ".join(known), callback=read, help="Separated by commas.")


def _whole(flag: str, default: int, low: int, high: int, about: str) -> Callable[[Any], Any]:
    return click.option(flag, type=click.IntRange(low, high), default=default, help=about)


@click.command(context_settings={"show_default": True})
@_some_of("--rows", ROWS)
@_some_of("--games", GAMES)
@click.option(
    "--seconds", type=click.FloatRange(0, 600), default=0.5, help="The least time for one sample."
)
@_whole("--repeats", 9, 1, 30, "Samples of each row, after one to warm up.")
@_whole("--connections", 16, 1, 256, "Requests in flight.")
@_whole("--crowd", 100_000, 10, 10_000_000, "Stored matches, to compare with a tenth as many.")
@_whole("--late-move", 1000, 20, 1200, "The move to compare with move 10.")
@_whole("--clocks", 10_000, 1, 100_000, "Clocks that fall due, at 10,000 a minute.")
@_whole("--readers", 100, 1, 1000, "Readers, or streams, that open one match at once.")
@_whole("--idle-streams", 2000, 1, 4000, "Streams for one worker to hold.")
@_whole("--heartbeat-seconds", 15, 1, 300, "Their heartbeat, and how long they are watched.")
@click.option(
    "--soak",
    "soak_seconds",
    type=click.FloatRange(0, 86_400),
    is_flag=False,
    flag_value=600,
    default=0,
    metavar="[SECONDS]",
    help="Also watch a busy worker's memory, for ten minutes unless told.",
)
@click.option(
    "--reports",
    type=click.Path(file_okay=False, path_type=Path),
    default=REPORTS,
    show_default="reports/",
    help="The folder for bench.md and bench.json.",
)
@click.option(
    "--update",
    type=click.Path(exists=True, dir_okay=False, writable=True, path_type=Path),
    help="A page whose figures to replace, such as docs/performance.md.",
)
def bench(reports: Path, update: Path | None, **chosen: Any) -> None:
    """Measure what a move costs, beside an empty Flask route and boardgame.io.

    A wrong answer stops the run. A missed target is only reported.
    """
    plan = Plan(**chosen)
    if update and not all(mark in update.read_text("utf-8") for mark in (report.START, report.END)):
        raise click.UsageError(f"{update} needs the lines {report.START} and {report.END}.")
    files = plan.idle_streams * ("idle" in plan.rows) + 12 * plan.connections + plan.readers + 200
    if not allow_open_files(files):
        raise click.ClickException(f"This run needs {files} open files: raise `ulimit -Hn`.")
    reports.mkdir(parents=True, exist_ok=True)
    clean_up_when_terminated()

    results = rows.run(plan, reserve_core())

    figures = report.render(results)
    click.echo(figures)
    data = {**msgspec.to_builtins(results), "targets": [v._asdict() for v in judge(results)]}
    (reports / "bench.json").write_bytes(msgspec.json.format(msgspec.json.encode(data)))
    (reports / "bench.md").write_text(figures, "utf-8")
    if update:
        update.write_text(report.splice(update.read_text("utf-8"), figures), "utf-8")
    click.echo(f"Saved as bench.md and bench.json in {reports}", err=True)


if __name__ == "__main__":
    bench()
