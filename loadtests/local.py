"""`make loadtest`: locust against a Redis and a Referee of its own, on loopback."""

import os
import secrets
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import click

from .servers import REPORTS, clean_up_when_terminated, redis_server, referee_server

_LOCUSTFILE = Path(__file__).with_name("locustfile.py")


@click.command(context_settings={"ignore_unknown_options": True, "show_default": True})
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=max((os.cpu_count() or 1) // 2, 1),
    show_default="half the cores",
    help="The service's worker processes.",
)
@click.option("--create-rate", default="off", help="The service's limit on new matches.")
@click.option("--web", is_flag=True, help="Start from locust's web page, and run until Ctrl-C.")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    default=REPORTS / "loadtest.html",
    show_default="reports/loadtest.html",
    help="Where the report goes.",
)
@click.argument("locust_arguments", nargs=-1, type=click.UNPROCESSED)
def loadtest(
    workers: int, create_rate: str, web: bool, html: Path, locust_arguments: tuple[str, ...]
) -> None:
    """Load-test a private Referee: 40 tables for 30 seconds, unless told otherwise.

    Other arguments go to locust, such as: --users 100 --run-time 2m --think-seconds 0 Streamed
    """
    if any(argument.startswith(("--host", "-H")) for argument in locust_arguments):
        raise click.UsageError(
            "This starts a server of its own. For yours, run: "
            f".venv/bin/locust -f {os.path.relpath(_LOCUSTFILE)} --host URL"
        )
    mode = ["--web-host", "127.0.0.1"] if web else ["--headless", "--only-summary"]
    defaults = ["--users", "40", "--spawn-rate", "20", "--run-time", "30s", "--html", str(html)]
    clean_up_when_terminated()
    with (
        redis_server() as store,
        _an_app() if "App" in locust_arguments else nullcontext("") as apps,
        referee_server(store, workers=workers, create_rate=create_rate, apps=apps) as server,
    ):
        command = [sys.executable, "-m", "locust", "-f", str(_LOCUSTFILE), "--host", server.url]
        html.unlink(missing_ok=True)
        status = _run([*command, *mode, *defaults, *locust_arguments])
    if html.exists():
        click.echo(f"The report is {html}")
    sys.exit(status)


@contextmanager
def _an_app() -> Iterator[str]:
    """Gives the path of an apps' file, and sets the variable from which locust takes its key."""
    key = os.environ["REFEREE_API_KEY"] = secrets.token_hex(16)
    with tempfile.NamedTemporaryFile("w", suffix=".toml") as file:
        print(f'[load-test]\nkeys = ["{key}"]', file=file, flush=True)
        yield file.name


def _run(command: list[str]) -> int:
    # Ctrl-C reaches locust too, which needs the servers while it stops and writes its report.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    with subprocess.Popen(command) as locust:
        try:
            return locust.wait()
        finally:
            locust.terminate()


if __name__ == "__main__":
    loadtest()
