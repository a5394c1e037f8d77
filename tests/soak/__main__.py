"""`make soak`: a million moves while servers, Redis and the network fail. See docs/soak.md."""

import json
import shutil
import sys
from pathlib import Path

import click

from loadtests.servers import REPORTS, clean_up_when_terminated, find_program
from tests.soak.report import breaches, markdown
from tests.soak.run import SETUPS, soak


@click.command(context_settings={"show_default": True})
@click.argument("names", nargs=-1, type=click.Choice(list(SETUPS)), metavar="[SET-UP]...")
@click.option(
    "--moves",
    type=click.IntRange(10_000),
    default=1_000_000,
    help="For all six set-ups together. Each one that runs plays its share.",
)
@click.option("--rounds", type=click.IntRange(1), default=4, help="How often each fault comes.")
@click.option(
    "--minutes",
    type=click.IntRange(1),
    default=60,
    help="After this long, a set-up stops playing and checks the moves that it has.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=REPORTS / "soak",
    show_default="reports/soak",
    help="Where each set-up's result and logs go.",
)
@click.option("--report", is_flag=True, help="Run nothing, and print the saved results.")
def main(names, moves, rounds, minutes, out, report):
    """Play while servers, Redis and the network fail, then count lost and doubled moves.

    The set-ups are single, sentinel, sentinel-wait-1, sentinel-wait-2, cluster and cluster-wait-1.
    Without any, all run in turn.
    """
    files = {name: out / f"{name}.json" for name in names or SETUPS}
    if not report:
        find_program("redis-server", "Try: apt-get install redis-server")
        clean_up_when_terminated()
        for name, file in files.items():
            click.echo(name, err=True)
            _run(SETUPS[name], round(moves * SETUPS[name].share), rounds, minutes, file)
    results = {name: json.loads(file.read_text()) for name, file in files.items() if file.exists()}
    if not results:
        raise click.ClickException(f"{out} has no results.")
    click.echo(markdown(results))
    failures = [f"{name}: {text}" for name in results for text in breaches(name, results[name])]
    for failure in failures:
        click.echo(f"FAILED: {failure}", err=True)
    sys.exit(1 if failures else 0)


def _run(setup, moves, rounds, minutes, file):
    folder = file.with_suffix("")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    result = soak(setup, moves, rounds, minutes, folder)
    file.write_text(json.dumps(result, indent=2, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main(prog_name="python -m tests.soak")
