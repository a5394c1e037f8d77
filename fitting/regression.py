"""Logistic regression for a choice among several: here, which seat wins."""

from collections.abc import Sequence

import numpy as np

from .network import Array, softmax

Rows = Sequence[Sequence[float]]
"""The features of each candidate."""

_RIDGE = 0.5
_STEPS = 12


def regress(samples: Sequence[Rows], winners: Sequence[int]) -> Array:
    """The weights under which the winners are likeliest, by Newton's method."""
    features, absent = _padded(samples)
    width = features.shape[2]
    chosen, weights = features[np.arange(len(samples)), winners], np.zeros(width)
    for _ in range(_STEPS):
        chances = softmax(features @ weights + absent)[:, :, None]
        expected = (chances * features).sum(1)
        spread = ((features - expected[:, None]) * np.sqrt(chances)).reshape(-1, width)
        gradient = (chosen - expected).sum(0) - _RIDGE * weights
        weights += np.linalg.solve(spread.T @ spread + _RIDGE * np.eye(width), gradient)
    return weights


def predict(samples: Sequence[Rows], weights: Array) -> Array:
    features, absent = _padded(samples)
    return softmax(features @ weights + absent)


def _padded(samples: Sequence[Rows]) -> tuple[Array, Array]:
    """The features as one array, and what to add to the scores so that padding can't win."""
    features = np.zeros((len(samples), max(map(len, samples)), len(samples[0][0])))
    absent = np.full(features.shape[:2], -np.inf)
    for index, rows in enumerate(samples):
        features[index, : len(rows)], absent[index, : len(rows)] = rows, 0
    return features, absent
