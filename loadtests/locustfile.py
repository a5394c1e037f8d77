"""Load tests for a Referee: `locust -f loadtests/locustfile.py --host URL`.

This file and the modules that it imports need only locust. See docs/performance.md.
"""

# ruff: noqa: E402
import math
import sys
from argparse import ArgumentTypeError
from pathlib import Path
from types import ModuleType
from typing import Any

from locust import events
from locust.argument_parser import LocustArgumentParser
from locust.env import Environment
from locust.runners import WorkerRunner

# Locust runs this file as a script, from a folder that may have any name.
sys.modules.setdefault("loadtests", ModuleType("loadtests")).__path__ = [str(Path(__file__).parent)]

from loadtests.calls import KEY_VARIABLE
from loadtests.thresholds import set_exit_status
from loadtests.users import App, Mixed, Stateless, Stored, Streamed

__all__ = ["App", "Mixed", "Stateless", "Stored", "Streamed"]


def _amount(text: str) -> float:
    try:
        if 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number from 0 up")


def _add_options(parser: LocustArgumentParser) -> None:
    parser.add_argument(
        "--api-key",
        default="",
        include_in_web_ui=False,  # The page would hand it to whoever opens it.
        help=f"The server's API key, if it needs one. Or set {KEY_VARIABLE}",
    )
    parser.add_argument(
        "--games", default="", help="Game ids, separated by commas. Left out, all the server's"
    )
    for flag, kind, default, about in (
        ("--think-seconds", _amount, 0.1, "A table's average pause between moves. 0 is flat out"),
        ("--match-ttl", int, 300, "Seconds until a match that the test leaves behind expires"),
        ("--max-failure-percent", _amount, 0.0, "Exit with 1 if more of the requests fail"),
        ("--max-p99-ms", _amount, 1000.0, "Exit with 1 if requests or deliveries are slower"),
    ):
        parser.add_argument(flag, type=kind, default=default, help=f"{about} (default {default:g})")


def _leave_out_app_unless_named(environment: Environment, **_: object) -> None:
    """It needs an app's key. A worker keeps it, and runs whatever its master asks for."""
    options: Any = environment.parsed_options
    if not options.user_classes and not isinstance(environment.runner, WorkerRunner):
        environment.user_classes = [user for user in environment.user_classes if user is not App]


events.init.add_listener(_leave_out_app_unless_named)  # type: ignore[no-untyped-call]
events.init_command_line_parser.add_listener(_add_options)  # type: ignore[no-untyped-call]
events.quitting.add_listener(set_exit_status)  # type: ignore[no-untyped-call]
