"""Probes for operators."""

from ..engine.documents import Document
from .operations import Resource
from .problems import ApiError
from .services import services

blueprint = Resource("health", __name__, tag="Health", about="Probes for operators.")


class Health(Document, frozen=True):
    """A check that passed."""

    status: str
    """Always `ok`."""


@blueprint.operation("checkHealth", "GET", "/healthz", query=None, answer=Health)
def check_health() -> Health:
    """Check that the process lives

    For a liveness probe. It doesn't depend on the store.
    """
    return Health("ok")


@blueprint.operation(
    "checkReady", "GET", "/readyz", query=None, answer=Health, errors=("draining",)
)
def check_ready() -> Health:
    """Check that the server takes requests

    For a readiness probe. It fails once the server is told to stop, and not when the store is
    down, since the stateless routes still work then.
    """
    if services().draining:
        raise ApiError("draining", "This server is stopping. Use another.")
    return Health("ok")


@blueprint.operation(
    "checkStore", "GET", "/readyz/store", query=None, answer=Health, errors=("store_unavailable",)
)
def check_store() -> Health:
    """Check that the store answers

    For monitoring. In a Redis Cluster, every primary must answer.
    """
    services().store.ping()
    return Health("ok")
