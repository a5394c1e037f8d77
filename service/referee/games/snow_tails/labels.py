"""Labels for the legal actions. There can be hundreds, so their parts are worded once and kept."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from ...engine.words import N_, Speaker
from .actions import Play
from .components import LEFTWARD
from .driving import Setting, drive
from .legality import cards_of, setting_of
from .state import View
from .track import position_of, track_of

_CARDS = {"left": N_("left {value}"), "right": N_("right {value}"), "brake": N_("brake {value}")}
_all_but_drift = attrgetter("left", "right", "brake", "bonus")


def label_plays(speaker: Speaker, view: View, seat: int, plays: Sequence[Play]) -> list[str]:
    """Such as "Left 4, brake 4: speed 3, drift left on steps 1 and 2"."""
    language, sled, track = speaker.language, view.sleds[seat], track_of(view.course, view.flag)
    start, before, position = track[sled.at], setting_of(sled), position_of(track, view.sleds, seat)
    taken = {other.at for other in view.sleds if other.out is None}
    labels = []
    for key, routes in groupby(plays, _all_but_drift):
        cards, speed, side = _cards(language, before, key, position)
        for play in routes:
            label = cards + _drift(language, side, play.drift_at)
            if speed >= start.steps_to_dead_end:
                end = drive(start, speed, side, play.drift_at, taken, view.felled).end
                if end.steps_to_dead_end == 0:
                    label = speaker.say("{label} (dead end: never moves again)", label=label)
            labels.append(label)
    return labels


@lru_cache(maxsize=16_384)
def _cards(
    language: str, before: Setting, key: tuple[int, int, int, bool], position: int
) -> tuple[str, int, int]:
    """The label's beginning, with the speed and the side of the drift."""
    say, play = Speaker(language).say, Play(*key[:3], bonus=key[3])
    value, places = cards_of(play)
    setting = before.with_cards(value, places)
    speed = setting.speed + (position if play.bonus else 0)
    cards = ", ".join(say(_CARDS[place], value=value) for place in places) or say("no card")
    if play.bonus:
        label = say("{cards}: speed {speed} with the bonus", cards=cards, speed=speed)
    else:
        label = say("{cards}: speed {speed}", cards=cards, speed=speed)
    return label[0].upper() + label[1:], speed, setting.side


@lru_cache(maxsize=4096)
def _drift(language: str, side: int, steps: tuple[int, ...]) -> str:
    if not steps:
        return ""
    speaker = Speaker(language)
    listed = speaker.all_of(sorted(steps))
    if side == LEFTWARD:
        return speaker.say_count(
            ", drift left on step {steps}",
            ", drift left on steps {steps}",
            len(steps),
            steps=listed,
        )
    return speaker.say_count(
        ", drift right on step {steps}", ", drift right on steps {steps}", len(steps), steps=listed
    )
