"""Twins: states that differ only in what is hidden from some viewers.

Whatever those viewers are told must be the same in both, or it gives a secret away.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from ..engine.documents import to_data
from ..engine.errors import InvalidState
from .samples import Sample

Path = tuple[str | int, ...]
Viewers = Sequence[int | None]

_MOST_SWAPS = 40


def twin(sample: Sample, state: Any, viewers: Viewers, *, reseed: bool = True) -> Any:
    """The state with another seed, and other values wherever all the viewers are shown null."""
    data = to_data(state)
    if reseed:
        data["rng"] = {
            "seed": f"twin {sample.random.random()}",
            "draws": sample.random.randrange(99),
        }
    views = [to_data(sample.game.view(state, viewer)) for viewer in viewers]
    first, *others = [list(_nulled(data, view)) for view in views]
    hidden = [path for path in first if all(path in paths for paths in others)]
    for changed in _redealt(sample, data, hidden):
        with suppress(InvalidState):
            return sample.game.read_state(changed)
    return sample.game.read_state(data)


def thorough_twin(sample: Sample, state: Any, viewers: Viewers, *, reseed: bool = True) -> Any:
    """A twin that also differs in fields which the views leave out, as far as the views stay."""
    other = twin(sample, state, viewers, reseed=reseed)
    if not sample.game.has_secrets:
        return other
    views = [sample.game.view(other, viewer) for viewer in viewers]
    pending = [path for path in _left_out(to_data(other), to_data(views[0])) if path != ("rng",)]
    for path in islice(pending, _MOST_SWAPS):
        swapped = with_another_value(sample, other, path)
        if swapped is not None and _views_or_none(sample, swapped, viewers) == views:
            other = swapped
        else:
            pending += [(*path, key) for key, _ in _children(_follow(to_data(other), path))]
    return other


def with_another_value(sample: Sample, state: Any, path: Path) -> Any:
    """The state with one field taken from another moment of the game. None if no such one reads."""
    data = to_data(state)
    for value in _other_values(sample, data, path):
        with suppress(InvalidState):
            return sample.game.read_state(_replaced(data, path, value))
    return None


def paths_named(document: Any, names: Sequence[str], path: Path = ()) -> Iterator[Path]:
    """Every field with one of these names. A list of lists counts as one field for each seat."""
    for key, value in _children(document):
        if key not in names:
            yield from paths_named(value, names, (*path, key))
        elif value and isinstance(value, list) and all(isinstance(item, list) for item in value):
            yield from ((*path, key, index) for index in range(len(value)))
        else:
            yield (*path, key)


def path_as_text(path: Path) -> str:
    return "state" + "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path)


def _redealt(sample: Sample, data: Any, hidden: list[Path]) -> Iterator[Any]:
    """Ever smaller changes, since a strict `check_state` may refuse the larger ones."""
    random = sample.random
    piles = [path for path in hidden if isinstance(_follow(data, path), list)]
    items = [item for path in piles for item in _follow(data, path)]
    for dealt in (random.choices(items, k=len(items)), random.sample(items, len(items))):
        changed, deck = to_data(data), iter(dealt)
        for path in piles:
            pile = _follow(changed, path)
            pile[:] = islice(deck, len(pile))
        whole = changed
        for path in (path for path in hidden if path not in piles):
            value = next(_other_values(sample, data, path), _follow(data, path))
            whole = _replaced(whole, path, value)
        yield whole
        yield changed
    changed = to_data(data)
    for path in piles:
        random.shuffle(_follow(changed, path))
    yield changed


def _other_values(sample: Sample, data: Any, path: Path) -> Iterator[Any]:
    """Values for a field, of the same size as its own, since the size of a secret is public."""
    own = _follow(data, path)
    found = []
    for donor in sample.some(sample.states, 6):
        with suppress(LookupError, TypeError):
            found.append(_follow(to_data(donor), path))
    if isinstance(own, list):
        items = [item for value in (own, *found) if isinstance(value, list) for item in value]
        found = [sample.random.choices(items, k=len(own)), own[::-1]]
    return (value for value in found if value != own and value is not None)


def _views_or_none(sample: Sample, state: Any, viewers: Viewers) -> Any:
    """A state that was pieced together may be one that the game could never reach, or show."""
    try:
        return [sample.game.view(state, viewer) for viewer in viewers]
    except Exception:
        return None


def _nulled(state: Any, view: Any, path: Path = ()) -> Iterator[Path]:
    """Whatever has a value in the state, and is null in the view."""
    if view == state:
        return
    if view is None:
        yield path
    shown = dict(_children(view))
    for key, value in _children(state):
        if key in shown:
            yield from _nulled(value, shown[key], (*path, key))


def _left_out(state: Any, view: Any, path: Path = ()) -> Iterator[Path]:
    shown = {} if view == state else dict(_children(view))
    for key, value in _children(state) if shown else ():
        if key in shown:
            yield from _left_out(value, shown[key], (*path, key))
        else:
            yield (*path, key)


def _replaced(document: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    changed = document.copy()
    changed[path[0]] = _replaced(document[path[0]], path[1:], value)
    return changed


def _follow(document: Any, path: Path) -> Any:
    for key in path:
        document = document[key]
    return document


def _children(document: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(document, dict):
        return iter(document.items())
    return enumerate(document if isinstance(document, list) else ())
