"""No public name, argument, flag or setting of an earlier release has gone."""

from types import ModuleType

import click
import pytest

from tests.compatibility.names import command_names, find_losses, public_names, python_names
from tests.compatibility.releases import RELEASES, read


@pytest.mark.parametrize("release", RELEASES.values(), ids=RELEASES)
def test_nothing_that_a_release_made_public_is_lost(release):
    assert find_losses(read(release / "names.json"), public_names()) == []


def test_each_kind_of_name_is_covered():
    names = public_names()
    assert names["referee.games.Game.view"] == ["self", "state", "seat="]
    assert {
        "referee.games.get_game",
        "referee.games.Record.moves",
        "referee.games.IllegalAction.move_index",
        "referee.games.InvalidState derives from GameError",
        "referee check --seed-hash",
        "referee serve --api-keys",
        "REFEREE_API_KEYS",
        "metric referee_requests_total counter",
        "metric referee_timer_lateness_seconds histogram",
        "apps' file webhook_secrets",
        "referee-client verifyWebhook",
        "referee-client SeatClient.play",
        "referee-client SeatClient.stream",
        "<referee-table> api-key",
        "referee.create_app",
        "referee.engine.Game.resolve",
        "referee.testing.check_game",
        "REFEREE_KEY_PREFIX defaults to referee:",
    } <= set(names)
    assert any(name.startswith("referee_client.") for name in names)


def names_in(source):
    module = ModuleType("referee_sample")
    exec(source, vars(module))
    return python_names(module)


FUNCTION = "def f(a, b=1, *, c=2): ..."
ERROR = "class E(ValueError):\n def __init__(self): self.code = 1\n def why(self): ..."


@pytest.mark.parametrize(
    ("old", "new", "loss"),
    [
        (FUNCTION, "def g(a, b=1, *, c=2): ...", "f is gone"),
        (FUNCTION, f"{FUNCTION}\n__all__ = []", "f is gone"),
        (FUNCTION, "f = 1", "can no longer be called"),
        (FUNCTION, "def f(x, b=1, *, c=2): ...", "a is gone"),
        (FUNCTION, "def f(a, b=1): ...", "c is gone"),
        (FUNCTION, "def f(a, b, *, c=2): ...", "b is now required"),
        (FUNCTION, "def f(a, b=1, *, c=2, d): ...", "d is now required"),
        (FUNCTION, "def f(a, x=0, b=1, *, c=2): ...", "b is no longer in its place"),
        (FUNCTION, "def f(a, *, b=1, c=2): ...", "b is no longer in its place"),
        (ERROR, ERROR.replace("ValueError", "KeyError"), "E derives from ValueError is gone"),
        (ERROR, ERROR.replace("code", "_code"), "E.code is gone"),
        (ERROR, ERROR.replace("why", "reason"), "E.why is gone"),
    ],
)
def test_a_loss_in_python_is_caught(old, new, loss):
    assert loss in "\n".join(find_losses(names_in(old), names_in(new)))


@pytest.mark.parametrize(
    "new",
    [
        "def f(a, b=1, x=0, *, c=2, d=3): ...",
        "def f(a=0, b=1, c=2): ...",
        f"{FUNCTION}\ndef g(): ...",
    ],
)
def test_an_addition_in_python_passes(new):
    assert find_losses(names_in(FUNCTION), names_in(new)) == []


def losses_with(*parameters):
    old = [click.Option(["--level", "-l"], type=click.Choice(["a", "b"]), envvar="LEVEL")]
    commands = (click.Command("c", params=list(params)) for params in (old, parameters))
    return find_losses(*(command_names(command, "c") for command in commands))


def test_a_loss_on_the_command_line_is_caught_and_an_addition_passes():
    same = click.Option(["--level", "-l"], type=click.Choice(["a", "b", "c"]), envvar="LEVEL")
    assert losses_with(same, click.Option(["--new"]), click.Argument(["x"], required=False)) == []
    less = click.Option(["--level"], type=click.Choice(["a"]))
    assert losses_with(less) == ["c -l is gone", "c --level b is gone", "LEVEL is gone"]
    assert losses_with(same, click.Argument(["x"])) == ["c: x is now required"]
    assert losses_with(same, click.Option(["--x"], required=True)) == ["c: --x is now required"]
