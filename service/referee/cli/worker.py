"""`referee worker`."""

import click

from ..settings import flag_for, variable_for
from .serve import run_server, setting_options


@click.command(params=setting_options())
def worker(**given: str | None) -> None:
    """Run apps' timers and webhooks, without the API.

    Give it the servers' settings, and give them --jobs off. Its port answers only the probes.
    """
    if not (given["apps"] or "").strip():
        setting = f"{flag_for('apps')} ({variable_for('apps')})"
        raise click.ClickException(f"{setting}: Name the apps' file. Only apps have jobs.")
    run_server(
        given | {"jobs": "on"},
        lambda address, settings: f"Referee runs the jobs in {settings.store}. Probes: {address}",
        api=False,
    )
