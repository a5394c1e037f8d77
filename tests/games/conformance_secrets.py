"""Finds the cards and the secrets in any game's state."""

from collections import Counter
from json import dumps

from referee.games import to_data

# Cards that lie outside any hand or pile.
CARDS_IN_PLAY = {
    "snow-tails": lambda state: [sled[dog] for sled in state["sleds"] for dog in sled["cards_on"]],
}


def card_lists(document, path=()):
    """The path and the value of every hand and pile in a state or a view, as data."""
    for key, value in _children(document):
        if key == "hand" or str(key).endswith("_pile"):
            yield (*path, key), value
        else:
            yield from card_lists(value, (*path, key))


def census(state):
    """How many there are of each card."""
    data = to_data(state)
    cards = [card for _, pile in card_lists(data) for card in pile]
    return Counter(map(dumps, cards + CARDS_IN_PLAY.get(data["game"], lambda _: [])(data)))


def hidden_paths(state, view, path=()):
    """Whatever is a list in the state and null in the view."""
    if view is None:
        return [path] if isinstance(state, list) else []
    shown = dict(_children(view))
    return [
        found
        for key, value in _children(state)
        if key in shown
        for found in hidden_paths(value, shown[key], (*path, key))
    ]


def follow(document, path):
    for key in path:
        document = document[key]
    return document


def _children(document):
    if isinstance(document, dict):
        return document.items()
    return enumerate(document) if isinstance(document, list) else ()
