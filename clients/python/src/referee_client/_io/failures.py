"""Says why no answer came, in the same words for requests and httpx."""

import os
import re
import ssl
from http import HTTPStatus

from .._errors import ConnectionFailed, RefereeError, invalid_argument
from .._retry import TEMPORARY_STATUSES
from .._version import __version__

USER_AGENT = f"referee-client/{__version__}"

_LIBRARIES = ("requests", "urllib3", "httpx", "httpcore", "anyio")


def causes_of(failure: BaseException) -> list[BaseException]:
    """From the library's error down to the system's. Anything beyond that is the caller's own."""
    causes = [failure]
    while _is_a_wrapper(causes[-1]) and (cause := _cause_of(causes[-1])) and cause not in causes:
        causes.append(cause)
    return causes


def timed_out(url: str, *, sent: bool) -> RefereeError:
    return _failed("timeout", f"{url} didn't answer in time.", sent)


def broke(url: str, root: BaseException, *, sent: bool, proxied: bool = False) -> RefereeError:
    if reason := getattr(root, "verify_message", None):
        return ConnectionFailed("untrusted_certificate", f"{url} can't be trusted: {reason}.")
    if isinstance(root, ssl.SSLError) and re.search(r"X509|PEM lib|KEY_VALUES", str(root)):
        return unusable_certificates(root)
    if proxied and (refusal := re.search(r"(?:^|failed: )(\d{3}) ", f"{root} ")):
        return _tunnel_refused(url, int(refusal[1]))
    way = " through the proxy" if proxied else ""
    detail = f"The connection to {url}{way} failed: {_reason(root)}."
    return _failed("connection_failed", detail, sent)


def unusable_certificates(failure: BaseException) -> RefereeError:
    return invalid_argument(f"The TLS certificates can't be loaded: {failure}.")


def unusable_setting(failure: BaseException) -> RefereeError:
    """The library's message is left out, since it may repeat a header or a proxy's password."""
    kind = type(failure).__name__
    return invalid_argument(f"A proxy or a header of the session can't be used ({kind}).")


def _is_a_wrapper(error: BaseException) -> bool:
    """anyio wraps the failures of all the addresses that it tried in a bare OSError."""
    is_bare = type(error) is OSError and error.errno is None and error.__cause__ is not None
    is_library = type(error).__module__.startswith(_LIBRARIES)
    return is_library or is_bare or isinstance(error, BaseExceptionGroup)


def _cause_of(error: BaseException) -> BaseException | None:
    if isinstance(error, BaseExceptionGroup):
        return error.exceptions[0]
    wrapped = (part for part in error.args if isinstance(part, BaseException))
    return error.__cause__ or next(wrapped, None) or error.__context__


def _reason(root: BaseException) -> str:
    if isinstance(root, ConnectionError) and root.errno:
        return os.strerror(root.errno)  # asyncio puts words of its own in `strerror`.
    return getattr(root, "strerror", None) or "the answer was cut short"


def _tunnel_refused(url: str, status: int) -> RefereeError:
    code = "connection_failed" if status in TEMPORARY_STATUSES else "proxy_refused"
    phrase = next((f" {known.phrase}" for known in HTTPStatus if known == status), "")
    return ConnectionFailed(code, f"The proxy refused to connect to {url}: {status}{phrase}.")


def _failed(code: str, detail: str, sent: bool) -> RefereeError:
    error = ConnectionFailed(code, detail)
    error.uncertain = sent
    return error
