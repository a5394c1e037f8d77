"""The network of `referee.engine.analysis_network`, in numpy, with the means to train it."""

import json
from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_BATCH = 512


class Trainee:
    """A network under training. Its inputs are the named groups, side by side in their order."""

    def __init__(
        self, groups: Mapping[str, int], hidden: int, outputs: int, random: np.random.Generator
    ) -> None:
        self.groups = groups
        width = sum(groups.values())
        self.first = random.normal(0, width**-0.5, (width, hidden)).astype(np.float32)
        self.bias = np.full(hidden, 0.1, np.float32)
        self.second = random.normal(0, 0.02, (hidden, outputs)).astype(np.float32)
        self._means = [np.zeros_like(each) for each in self._parameters()]
        self._squares = [np.zeros_like(each) for each in self._parameters()]
        self._steps = 0

    def _parameters(self) -> tuple[Array, ...]:
        return self.first, self.bias, self.second

    def weights_of(self, group: str) -> Array:
        names = list(self.groups)
        start = sum(self.groups[name] for name in names[: names.index(group)])
        return self.first[start : start + self.groups[group]]

    def outputs(self, inputs: Array) -> Array:
        return self.finish(inputs @ self.first)

    def finish(self, sums: Array) -> Array:
        """The outputs, given what the inputs add to the hidden units. Overwrites `sums`."""
        sums += self.bias
        outputs: Array = np.maximum(sums, 0, out=sums) @ self.second
        return outputs

    def step(self, inputs: Array, errors: Array, rate: float) -> None:
        """One step of Adam. `errors` is the loss's gradient with respect to the outputs."""
        errors = (errors / len(inputs)).astype(np.float32)
        hidden = np.maximum(inputs @ self.first + self.bias, 0)
        back = (errors @ self.second.T) * (hidden > 0)
        gradients = inputs.T @ back, back.sum(0), hidden.T @ errors
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for weights, gradient, mean, square in zip(
            self._parameters(), gradients, self._means, self._squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-8)

    def layers(self) -> dict[str, Any]:
        """The JSON of `Layers`."""
        return {
            "inputs": {group: rounded(self.weights_of(group).T) for group in self.groups},
            "bias": rounded(self.bias),
            "outputs": rounded(self.second.T),
        }


def batches(count: int, random: np.random.Generator) -> Iterator[Array]:
    """The indexes below `count`, shuffled. A last batch that is short is left out."""
    order = random.permutation(count)
    for start in range(0, count - _BATCH + 1, _BATCH):
        yield order[start : start + _BATCH]


def learning_rate(done: float, highest: float = 0.004) -> float:
    """Falls along half a cosine, as `done` goes from 0 to 1."""
    return highest * float(0.01 + 0.99 * (1 + np.cos(np.pi * done)) / 2)


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    shares: Array = odds / odds.sum(-1, keepdims=True)
    return shares


def sigmoid(scores: Array) -> Array:
    shares: Array = (1 + np.tanh(scores / 2)) / 2
    return shares


def rounded(values: Array) -> Any:
    return values.astype(float).round(3).tolist()


def write_weights(package: str, weights: object) -> None:
    path = Path(str(files(package))) / "weights.json"
    path.write_text(json.dumps(weights, separators=(",", ":")) + "\n")
