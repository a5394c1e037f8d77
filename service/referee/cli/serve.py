"""`referee serve`."""

from collections.abc import Callable, Mapping

import click

from ..settings import BadSetting, Settings, SettingsSchema, flag_for, read_settings, variable_for


def setting_options() -> list[click.Parameter]:
    return [
        click.Option(
            [flag_for(name)],
            envvar=variable_for(name),
            default=None if (default := setting.metadata["default"]) is None else str(default),
            help=setting.metadata["help"],
            show_default=True,
            show_envvar=True,
        )
        for name, setting in SettingsSchema().fields.items()
    ]


def run_server(
    given: Mapping[str, object], announce: Callable[[str, Settings], str], *, api: bool = True
) -> None:
    """`announce` words the first line from the address. Without `api`, only probes are served."""
    from ..server.master import CannotStart, Master

    try:
        settings = read_settings(given)
        master = Master(settings, lambda address: click.echo(announce(address, settings)), api=api)
    except (BadSetting, CannotStart) as fault:
        raise click.ClickException(str(fault)) from None
    master.run()


@click.command(params=setting_options())
def serve(**given: str | None) -> None:
    """Serve the API and the browser table."""
    run_server(
        given,
        lambda address, settings: f"Referee is at {address}, with matches in {settings.store}",
    )
