"""One JSON object per line, on standard error.

Nothing that a caller sent is logged, but for a well-formed request id. A request is named by its
route, since a match's id lets anyone watch it, and an exception by its type and place, since its
message may quote a state.
"""

import logging
import os
import traceback
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime

import msgspec

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_encode = msgspec.json.Encoder().encode


def write_line(level: str, message: str, **facts: object) -> None:
    line = {"time": datetime.now(UTC), "level": level, "message": message, **facts}
    with suppress(OSError):  # A full disk or a closed pipe must not fail a request.
        os.write(2, _encode(line) + b"\n")


class JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        facts: dict[str, object] = {"pid": record.process}
        if current := request_id.get():
            facts["request_id"] = current
        if record.exc_info and record.exc_info[0]:
            kind, _, trace = record.exc_info
            facts["exception"] = kind.__name__
            facts["stack"] = [
                f"{frame.filename}:{frame.lineno} in {frame.name}"
                for frame in traceback.extract_tb(trace)
            ]
        write_line(record.levelname.lower(), record.getMessage(), **facts)


def log_as_json_by_default(level: str) -> None:
    """Inside another program, Referee's lines follow that program's logging, if it has any."""
    logger = logging.getLogger("referee")
    if not logger.hasHandlers():
        logger.addHandler(JsonHandler())
        logger.setLevel(level)


def log_as_json(level: str) -> None:
    logging.basicConfig(level=level, handlers=[JsonHandler()], force=True)
    logging.captureWarnings(True)
