"""`referee apps`."""

import click

from ..apps.config import NAME_RULE, is_app_name, new_section, read_apps


@click.group()
def apps() -> None:
    """Write and check the file that REFEREE_APPS names."""


@apps.command()
@click.argument("name")
@click.option("--webhook-url", help="Where the app's events are to be sent.")
def new(name: str, webhook_url: str | None) -> None:
    """Print an app's section, with a fresh key and webhook secret.

    Add it to the file: referee apps new club >> apps.toml
    """
    if not is_app_name(name):
        raise click.BadParameter(NAME_RULE, param_hint="NAME")
    try:
        section = new_section(name, webhook_url)
    except ValueError as fault:
        raise click.BadParameter(str(fault), param_hint="--webhook-url") from None
    # The first newline ends the last line of a file that this is appended to.
    click.echo(f"\n{section}", nl=False)


@apps.command()
@click.argument("file", envvar="REFEREE_APPS")
def check(file: str) -> None:
    """Read FILE as a server would, and list its apps. It shows no secret."""
    try:
        found = read_apps(file)
    except ValueError as fault:
        raise click.ClickException(str(fault)) from None
    for app in found:
        webhook = f"yes, secrets: {len(app.webhook_secrets)}" if app.webhook_url else "no"
        click.echo(f"{app.name}  keys: {len(app.keys)}, webhook: {webhook}")
