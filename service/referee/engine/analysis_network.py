"""A neural network with one hidden layer, small enough to run in plain Python."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from math import exp
from operator import mul
from typing import TypeVar

import msgspec

Features = tuple[float, ...]
Vector = Sequence[float]
Matrix = list[list[float]]
WeightsT = TypeVar("WeightsT")

_PARTS_KEPT = 1024


class Layers(msgspec.Struct, frozen=True):
    """A network's weights, as its data file holds them."""

    inputs: dict[str, Matrix]
    """For each named group of inputs, a row of weights per hidden unit."""
    bias: list[float]
    outputs: Matrix
    """For each output, a weight per hidden unit."""


class Network:
    """The inputs come in groups, and each group's part of the hidden layer is cached.

    Positions that are compared differ in one or two groups, so most of the work is shared.
    """

    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self.part = lru_cache(maxsize=_PARTS_KEPT)(self._part)

    def _part(self, group: str, features: Features) -> Vector:
        """What one group of inputs adds to each hidden unit."""
        return tuple([sum(map(mul, row, features)) for row in self._layers.inputs[group]])

    def outputs(self, parts: Sequence[Vector]) -> list[float]:
        sums = map(sum, zip(self._layers.bias, *parts, strict=True))
        hidden = [total if total > 0 else 0.0 for total in sums]
        return [sum(map(mul, row, hidden)) for row in self._layers.outputs]


def read_weights(package: str, shape: type[WeightsT]) -> WeightsT:
    """The `weights.json` in a game's folder, which `make fit` writes."""
    return msgspec.json.decode(files(package).joinpath("weights.json").read_bytes(), type=shape)


def softmax(scores: Sequence[float]) -> list[float]:
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]


def one_hot(index: int, size: int) -> Features:
    return tuple([float(index == each) for each in range(size)])
