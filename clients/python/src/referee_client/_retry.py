"""When to try again, and after how long."""

import logging
import math
import random
from dataclasses import dataclass

from ._errors import RefereeError, invalid_argument

TEMPORARY_STATUSES = (408, 429, 502, 503, 504)

_log = logging.getLogger("referee_client")

# Not the module's own generator: a caller who seeds that one expects to be its only user.
_jitter = random.SystemRandom()


@dataclass(frozen=True, kw_only=True)
class Retry:
    """How long to keep trying. `Retry(attempts=1)` never tries again."""

    attempts: int = 7
    """The most tries in a row, the first included."""
    first_delay: float = 0.25
    """Seconds before the second try. Each delay doubles, and is cut by up to half at random."""
    max_delay: float = 8
    """The longest delay."""
    max_retry_after: float = 60
    """The longest `Retry-After` to wait for. An answer that asks for more is raised at once."""

    def __post_init__(self) -> None:
        if self.attempts < 1:
            raise invalid_argument("`attempts` counts the first try, so it must be at least 1.")
        for name in ("first_delay", "max_delay", "max_retry_after"):
            if not 0 <= getattr(self, name) < math.inf:
                raise invalid_argument(f"`{name}` must be a number of seconds, 0 or more.")


ONCE = Retry(attempts=1)


def next_delay(retry: Retry, failures: int, error: RefereeError) -> float:
    """The seconds to wait after so many failures in a row. To give up, it raises the last one."""
    asked = error.retry_after or 0
    if failures >= retry.attempts or asked > retry.max_retry_after or not _is_temporary(error):
        raise error
    seconds = asked + delay(retry, failures)
    _log.info("Trying again in %.2f s: %s", seconds, error)
    return seconds


def delay(retry: Retry, failures: int) -> float:
    doubled = math.ldexp(retry.first_delay, min(failures - 1, 64))
    return min(doubled, retry.max_delay) * _jitter.uniform(0.5, 1)


def _is_temporary(error: RefereeError) -> bool:
    if error.status is None:
        return error.code in ("connection_failed", "timeout")
    return error.status in TEMPORARY_STATUSES
