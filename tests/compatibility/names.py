"""The public names: Python's, JavaScript's, the command line's, the settings' and the metrics'.

Each maps to its parameters, written as in a signature, or to None if it takes none.
"""

import dis
import inspect
import json
import re
import subprocess
import tomllib
from importlib import import_module
from itertools import takewhile, zip_longest
from pathlib import Path
from pkgutil import iter_modules

import click

from referee.apps.config import new_section
from referee.cli import main
from referee.games import GAMES
from referee.jobs.metrics import JobMetrics
from referee.telemetry.metrics import Metrics
from tests.support.programs import ROOT, find_program

MODULES = ["referee", "referee.engine", "referee.games", "referee.testing", "referee_client"]
# With another default, a server would no longer find its matches.
FIXED_DEFAULTS = ["REFEREE_STORE", "REFEREE_KEY_PREFIX"]


def public_names():
    names = {f"game {game_id}": None for game_id in GAMES}
    names |= dict.fromkeys([*_metrics(), *_apps_file(), *_javascript()])
    for module in MODULES:
        names |= python_names(import_module(module))
    return dict(sorted((names | _client_types() | command_names(main, "referee")).items()))


def find_losses(old, new):
    losses = [f"{name} is gone" for name in old if name not in new]
    for name, parameters in old.items():
        if name in new and parameters is not None:
            losses += [f"{name}: {loss}" for loss in _signature_losses(parameters, new[name])]
    return losses


def python_names(module):
    names = {}
    everything = [name for name in vars(module) if not name.startswith("_")]
    for name in getattr(module, "__all__", everything):
        value, path = getattr(module, name), f"{module.__name__}.{name}"
        names[path] = _parameters(value)
        if inspect.isclass(value):
            names |= _members(value, path)
    return names


def command_names(command, path):
    options = [part for part in command.params if isinstance(part, click.Option)]
    arguments = [part for part in command.params if part not in options]
    required = [option.opts[0] for option in options if option.required]
    names = {path: [part.name + "=" * (not part.required) for part in arguments]}
    names[path] += ["*", *required] if required else []
    for part in command.params:
        spellings = [*part.opts, *part.secondary_opts] if part in options else []
        choices = [f"{part.opts[0]} {choice}" for choice in getattr(part.type, "choices", ())]
        names |= {f"{path} {name}": None for name in [*spellings, *choices]}
        if part.envvar:
            names[part.envvar] = None
        if part.envvar in FIXED_DEFAULTS:
            names[f"{part.envvar} defaults to {part.default}"] = None
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            names |= command_names(command.get_command(context, name), f"{path} {name}")
    return names


def _metrics():
    metrics = Metrics()
    JobMetrics(metrics.registry)
    found = re.findall(r"^# TYPE (.+)$", metrics.render().decode(), re.MULTILINE)
    return [f"metric {name_and_type}" for name_and_type in found]


def _apps_file():
    section = tomllib.loads(new_section("club", "https://club.example/referee"))["club"]
    return [f"apps' file {field}" for field in section]


def _javascript():
    script = Path(__file__).with_name("names.js")
    exported = json.loads(subprocess.check_output([find_program("node"), script]))
    element = (ROOT / "clients/web/element/element.js").read_text()
    attributes = json.loads(re.search(r"observedAttributes = (\[.*?\])", element, re.DOTALL)[1])
    return [f"referee-client {n}" for n in exported] + [f"<referee-table> {n}" for n in attributes]


def _client_types():
    """Only their names: their fields are the OpenAPI document's, which has its own check."""
    package = import_module("referee_client.types")
    games = [f"{package.__name__}.{found.name}" for found in iter_modules(package.__path__)]
    modules = [package, *map(import_module, games)]
    return {f"{module.__name__}.{name}": None for module in modules for name in module.__all__}


def _members(cls, path):
    """Its own and its bases' attributes and, for an error, what catches it."""
    names = {}
    for base in reversed(cls.__mro__):
        if issubclass(base, Exception) and base is not cls and not base.__name__.startswith("_"):
            names[f"{path} derives from {base.__name__}"] = None
        if base.__module__.startswith("referee"):
            for name in [*inspect.get_annotations(base), *_assigned(base), *vars(base)]:
                if not name.startswith("_") or name in ("__enter__", "__iter__"):
                    names[f"{path}.{name}"] = _parameters(getattr(cls, name, None))
    return names


def _assigned(cls):
    """The attributes that `__init__` gives to `self`."""
    if not inspect.isfunction(init := vars(cls).get("__init__")):
        return []
    return [step.argval for step in dis.get_instructions(init) if step.opname == "STORE_ATTR"]


def _parameters(value):
    is_ours = getattr(value, "__module__", "").startswith("referee")
    if not is_ours or not (inspect.isroutine(value) or inspect.isclass(value)):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:  # A class that adds no constructor to a built-in one.
        return None
    if any(part.name == "transport" for part in parameters):
        return None  # Only the client makes these, from its private transport.
    written = []
    for part in parameters:
        if part.kind == part.KEYWORD_ONLY and not any(name.startswith("*") for name in written):
            written.append("*")
        stars = {part.VAR_POSITIONAL: "*", part.VAR_KEYWORD: "**"}.get(part.kind, "")
        written.append(stars + part.name + "=" * (part.default is not part.empty))
    return written


def _signature_losses(old, new):
    """Every call that the old parameters took, the new ones must take."""
    if new is None:
        yield "it can no longer be called"
        return
    for was, now in zip_longest(_positional(old), _positional(new)):
        if was and was != now:
            yield f"{was} is no longer in its place"
    for was in old:
        if was != "*" and not {was, f"{was}="} & set(new) and was.removesuffix("=") not in new:
            yield f"{was.removesuffix('=')} is gone"
    for now in new:
        if not now.startswith("*") and not now.endswith("=") and now not in old:
            yield f"{now} is now required"


def _positional(parameters):
    before_star = takewhile(lambda name: not name.startswith("*"), parameters)
    return [name.removesuffix("=") for name in before_star]
