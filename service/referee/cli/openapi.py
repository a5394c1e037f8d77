"""`referee openapi`."""

import click

from ..api.operations import routes_of
from ..app import build_app
from ..openapi.document import build_document, render
from ..openapi.examples import make_examples
from ..settings import read_settings
from ..stores.memory import MemoryStore


@click.command()
def openapi() -> None:
    """Print the OpenAPI document, with examples for every installed game."""
    routes = routes_of(build_app(read_settings({}), MemoryStore()))
    click.echo(render(build_document(routes, make_examples(build_app))), nl=False)
