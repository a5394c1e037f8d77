"""`referee damaged`."""

import os
from contextlib import closing

import click

from ..settings import BadSetting, read_settings, variable_for
from ..stores.address import SqliteAddress
from ..stores.errors import StoreUnavailable
from ..stores.opening import open_store

_SETTINGS = ("store", "store_password", "sentinel_username", "sentinel_password", "key_prefix")


@click.command()
@click.argument("handle")
@click.option("--store", help="The store's URL. By default, REFEREE_STORE.")
@click.option("--remove", is_flag=True, help="Delete the match.")
def damaged(handle: str, store: str | None, remove: bool) -> None:
    """Find the match that the log names by HANDLE, and print its game and id.

    It reads the store's other settings from the same variables as `referee serve`.
    """
    given = {name: os.environ.get(variable_for(name)) for name in _SETTINGS}
    try:
        settings = read_settings(given | ({"store": store} if store else {}))
        if isinstance(settings.store, SqliteAddress) and not settings.store.path.exists():
            raise click.ClickException(f"{settings.store.path} doesn't exist.")
        with closing(open_store(settings)) as opened:
            match_id = opened.find(handle.strip().lower())
            if match_id is None:
                raise click.ClickException(f"No match in {settings.store} has that handle.")
            click.echo(match_id)
            if remove:
                opened.delete(match_id)
                click.echo("Removed.", err=True)
    except (BadSetting, StoreUnavailable) as fault:
        raise click.ClickException(str(fault)) from None
