"""Who is calling."""

from flask import request

from ..apps import App
from .problems import ApiError
from .services import services


def bearer_token() -> str | None:
    """A seat's or the host's token. Basic credentials are meant for a proxy, and are no token."""
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() == "basic":
        return None
    if scheme.lower() != "bearer" or not token.strip():
        raise ApiError("unauthorized", "Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


def calling_app() -> App | None:
    """The app whose key the request brings, if it brings one."""
    return services().guards.calling_app(request)
