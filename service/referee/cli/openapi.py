"""`referee openapi`."""

import click

from ..openapi.document import render_document
from ..server.site import Site
from ..settings import read_settings


@click.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    routes = Site(read_settings({})).service.routes  # A store is only opened by its first use.
    click.echo(render_document(routes), nl=False)
