"""Completes a written state, and refuses one that no race could hold."""

from functools import lru_cache
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from ...engine.errors import InvalidState, check_seat
from .components import HAND_SIZE, MAX_CARDS, TILES, WRECKING_DENTS, Course, tiles_of
from .legality import excess_cards
from .rules import result_at_round_end
from .state import Sled, Spot, State, StateInput
from .track import Track, race_order, track_of


def check(written: StateInput) -> State:
    course = tiles_of(written.course, "state.course", InvalidState)
    track = track_of(course, written.flag)
    _check_felled(written.felled, course, track)
    _check_places(written, course, track)
    _check_wrecks(written, track)
    _check_cards(written.sleds)
    _check_result(written, track)
    order = written.order
    if order is UNSET:
        order = () if written.result else race_order(track, written.sleds)
    state = State(
        course=course,
        flag=written.flag,
        strict_bonus=written.strict_bonus,
        sleds=tuple([_tidied(sled) for sled in written.sleds]),
        round=written.round,
        phase=written.phase,
        order=order,
        felled=written.felled,
        rng=written.rng,
        result=written.result,
    )
    _check_order(state, track)
    _check_phase(state)
    return state


def _tidied(sled: Sled) -> Sled:
    hand, cards_on = _in_order(sled.hand), _in_order(sled.cards_on)
    is_tidy = hand == sled.hand and cards_on == sled.cards_on
    return sled if is_tidy else replace(sled, hand=hand, cards_on=cards_on)


@lru_cache(maxsize=1024)
def _in_order(items: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(sorted(items))


def _off_track(at: Spot, course: Course, path: str) -> InvalidState:
    if at.tile >= len(course):
        return InvalidState(f"{path}.tile", f"This course has tiles 0 to {len(course) - 1}.")
    tile, name = TILES[course[at.tile]], f"tile {at.tile} ({course[at.tile]})"
    if not 1 <= at.lane <= len(tile.edges):
        return InvalidState(f"{path}.lane", f"The lanes of {name} are 1 to {len(tile.edges)}.")
    cells = len(tile.edges[at.lane - 1]) - 1
    if not 1 <= at.cell <= cells:
        return InvalidState(f"{path}.cell", f"Lane {at.lane} of {name} has cells 1 to {cells}.")
    return InvalidState(path, f"Lane {at.lane}, cell {at.cell} of {name} is scenery.")


def _check_felled(felled: tuple[Spot, ...], course: Course, track: Track) -> None:
    seen = set()
    for index, at in enumerate(felled):
        if at not in track:
            raise _off_track(at, course, f"state.felled[{index}]")
        if not track[at].has_sapling:
            raise InvalidState(f"state.felled[{index}]", "No sapling ever stood on this cell.")
        if at in seen:
            raise InvalidState(f"state.felled[{index}]", "This sapling is listed twice.")
        seen.add(at)


def _check_places(written: StateInput, course: Course, track: Track) -> None:
    taken: dict[Spot, int] = {}
    for seat, sled in enumerate(written.sleds):
        path = f"state.sleds[{seat}].at"
        if sled.at not in track:
            raise _off_track(sled.at, course, path)
        if track[sled.at].has_sapling and sled.at not in written.felled:
            message = "A sled on this cell has felled its sapling: list the cell in `felled`."
            raise InvalidState(path, message)
        if sled.out is None and taken.setdefault(sled.at, seat) != seat:
            raise InvalidState(path, f"The sled of seat {taken[sled.at]} is already on this cell.")


def _check_wrecks(written: StateInput, track: Track) -> None:
    for seat, sled in enumerate(written.sleds):
        is_over_line = track[sled.at].is_over_line
        if sled.out is None:
            if sled.dents < WRECKING_DENTS or is_over_line:
                continue
            message = f"With {sled.dents} dents the sled is wrecked: give the round of its wreck."
        elif is_over_line:
            message = "A sled over the line is never wrecked."
        elif sled.dents < WRECKING_DENTS:
            message = f"A wrecked sled has {WRECKING_DENTS} dents; this one has {sled.dents}."
        elif sled.out > written.round:
            message = f"Round {sled.out} is still to come: this is round {written.round}."
        else:
            continue
        raise InvalidState(f"state.sleds[{seat}].out", message)


def _check_cards(sleds: tuple[Sled, ...]) -> None:
    total = 0
    for seat, sled in enumerate(sleds):
        if len(set(sled.cards_on)) < len(sled.cards_on):
            raise InvalidState(f"state.sleds[{seat}].cards_on", "A dog is listed twice.")
        total += len(sled.cards_on) + len(sled.hand) + len(sled.draw_pile) + len(sled.discard_pile)
    if total > MAX_CARDS:
        message = f"A race has at most {MAX_CARDS} cards in all; this one has {total}."
        raise InvalidState("state.sleds", message)


def _check_result(written: StateInput, track: Track) -> None:
    given, due = written.result, result_at_round_end(track, written.sleds)
    if given == due:
        return
    if due is None:
        message = "The race goes on: no sled is over the line, and not all are wrecked."
        raise InvalidState("state.result", message)
    ending = f"The race ends with the reason {due.reason} and the winners {list(due.winners)}"
    if given:
        field = "reason" if given.reason != due.reason else "winners"
        raise InvalidState(f"state.result.{field}", f"{ending}.")
    if not due.winners:
        raise InvalidState("state.result", f"{ending}: every sled is wrecked.")
    if not written.order:
        message = f"{ending}, unless `order` lists seats that are still to play this round."
        raise InvalidState("state.result", message)


def _check_order(state: State, track: Track) -> None:
    if state.result and state.order:
        raise InvalidState("state.order", "Nobody is to play once the race has a result.")
    if not state.result and not state.order:
        raise InvalidState("state.order", "Someone must be to play until the race has a result.")
    for index, seat in enumerate(state.order):
        path = f"state.order[{index}]"
        check_seat(seat, len(state.sleds), path, InvalidState)
        if seat in state.order[:index]:
            message = f"Seat {seat} is listed twice."
        elif state.sleds[seat].out is not None:
            message = f"Seat {seat} is wrecked, and plays no more."
        elif track[state.sleds[seat].at].is_over_line:
            message = f"Seat {seat} is over the line, so it has played its last turn."
        else:
            continue
        raise InvalidState(path, message)


def _check_phase(state: State) -> None:
    if state.phase == "play":
        return
    if state.result:
        raise InvalidState("state.phase", "Nothing is discarded once the race has a result.")
    seat = state.order[0]
    if excess_cards(state.sleds[seat]) <= 0:
        message = f"Seat {seat} has nothing to discard: cards and dents don't exceed {HAND_SIZE}."
        raise InvalidState("state.phase", message)
