"""A turn, in the rulebook's three steps, then the end of the round and of the race.

`legality` says what may be played, `driving` how a sled moves, and `track` who is ahead.
"""

from collections.abc import Sequence

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from ...engine.documents import Result, Standing, one_more
from ...engine.events import CardsDrawn, Event, GameEnded, PlayerOut, Reshuffled, TurnStarted
from ...engine.game import Step
from ...engine.piles import draw_cards
from ...engine.standings import Place, rank_places
from .actions import Action, Discard, Play
from .components import WRECKING_DENTS, Side
from .driving import Run, drive, without
from .events import (
    CardsDiscarded,
    CardsPlayed,
    Dented,
    LineCrossed,
    RoundStarted,
    SaplingFelled,
    SledMoved,
    TieBreak,
)
from .legality import cards_of, excess_cards, judge, setting_of
from .state import Sled, SledView, State
from .track import Track, cells_between, lead_of, position_of, race_order, track_of

_DOGS: tuple[Side, ...] = ("left", "right")


class _Turn:
    """One action under way. It owns the acting sled, and puts it back in the state at the end."""

    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.sled = state.sleds[seat]
        self.track = track_of(state.course, state.flag)
        self.events: list[Event] = []

    def play(self, play: Play) -> Step[State]:
        self._play_cards(play)
        run, speed = self._move(play)
        self._take_dents(run, speed)
        if run.end.is_over_line:
            self.events.append(LineCrossed(self.seat))
        elif self.sled.dents == WRECKING_DENTS:
            self.sled = replace(self.sled, out=self.state.round)
            self.events.append(PlayerOut(self.seat))
        elif run.stopped_by != "sled":
            # Speeding and the scenery don't cost the third step (ruling); hitting a sled does.
            if excess_cards(self.sled) > 0:
                return self._step(replace(self.state, sleds=self._sleds(), phase="discard"))
            self._draw_up()
        return self._pass_on()

    def discard(self, discard: Discard) -> Step[State]:
        sled, cards = self.sled, tuple(sorted(discard.cards))
        self.sled = replace(
            sled, hand=without(sled.hand, cards), discard_pile=sled.discard_pile + cards
        )
        self.events.append(CardsDiscarded(self.seat, len(cards), cards))
        return self._pass_on()

    def _play_cards(self, play: Play) -> None:
        value, places = cards_of(play)
        if not places:
            return
        sled = self.sled
        # A dog's printed 3 is no card, and a brake card is discarded as soon as it is played.
        discards = [getattr(sled, dog) for dog in sled.cards_on if dog in places]
        if "brake" in places:
            discards.append(value)
        left, right, brake = setting_of(sled).with_cards(value, places)
        self.sled = replace(
            sled,
            left=left,
            right=right,
            brake=brake,
            cards_on=tuple([dog for dog in _DOGS if dog in places or dog in sled.cards_on]),
            hand=without(sled.hand, [value] * len(places)),
            discard_pile=(*sled.discard_pile, *discards),
        )
        self.events.append(CardsPlayed(self.seat, value, places, self._first_by()))

    def _first_by(self) -> TieBreak | UnsetType:
        """The tie-break that lets this sled start, if this is the race's first play."""
        state = self.state
        if state.round > 1 or any(sled.at.tile for sled in state.sleds):
            return UNSET
        is_first = len(state.sleds) == len(state.order)
        leads = position_of(self.track, state.sleds, self.seat) == 1
        return self.track[self.sled.at].tie_break if is_first and leads else UNSET

    def _move(self, play: Play) -> tuple[Run, int]:
        sleds, start, setting = self.state.sleds, self.sled.at, setting_of(self.sled)
        # The bonus is the position now, not at the start of the round (ruling).
        bonus = position_of(self.track, sleds, self.seat) if play.bonus else 0
        speed = setting.speed + bonus
        taken = {sled.at: seat for seat, sled in enumerate(sleds) if sled.out is None}
        run = drive(self.track[start], speed, setting.side, play.drift_at, taken, self.state.felled)
        self.sled = replace(self.sled, at=run.end.at)
        moved = SledMoved(
            self.seat,
            start,
            run.path,
            speed,
            bonus,
            run.stopped_by,
            *setting,
            drift=len(play.drift_at),
            distance=cells_between(self.track[start], run.end),
            blocked_step=len(run.path) + 1 if run.stopped_by else UNSET,
            blocked_by=taken[run.bumped_at] if run.bumped_at else UNSET,
            blocked_at=run.bumped_at.id if run.bumped_at else UNSET,
            dead_end=run.end.steps_to_dead_end == 0 or UNSET,
        )
        self.events.append(moved)
        return run, speed

    def _take_dents(self, run: Run, speed: int) -> None:
        for cause, dents, at in run.mishaps:
            if cause == "sapling":
                self.state = replace(self.state, felled=(*self.state.felled, at))
                self.events.append(SaplingFelled(at))
            if count := min(dents, WRECKING_DENTS - self.sled.dents):
                self.sled = replace(self.sled, dents=self.sled.dents + count)
                dented = Dented(self.seat, count, cause, self.sled.dents)
                if cause == "speeding":
                    dented = replace(dented, speed=speed, limit=self.track[at].limit)
                self.events.append(dented)

    def _draw_up(self) -> None:
        sled = self.sled
        draw = draw_cards(-excess_cards(sled), sled.draw_pile, sled.discard_pile, self.state.rng)
        if draw.reshuffled:
            self.state = replace(self.state, rng=draw.rng)
            self.events.append(Reshuffled(self.seat))
        if draw.cards:
            self.sled = replace(
                sled,
                hand=tuple(sorted(sled.hand + draw.cards)),
                draw_pile=draw.draw_pile,
                discard_pile=draw.discard_pile,
            )
            self.events.append(CardsDrawn(self.seat, len(draw.cards), draw.cards))

    def _pass_on(self) -> Step[State]:
        state = replace(self.state, sleds=self._sleds(), phase="play", order=self.state.order[1:])
        if not state.order:
            if result := result_at_round_end(self.track, state.sleds):
                self.events.append(ending_of(self.track, state.sleds, result))
                return self._step(replace(state, result=result))
            order = race_order(self.track, state.sleds)
            state = replace(state, round=one_more(state.round), order=order)
            front = [self.track[state.sleds[seat].at] for seat in order[:2]]
            lead = lead_of(*front) if len(front) == 2 else (UNSET, UNSET)
            self.events.append(RoundStarted(state.round, order, *lead))
        self.events.append(TurnStarted(state.order[0]))
        return self._step(state)

    def _sleds(self) -> tuple[Sled, ...]:
        sleds = self.state.sleds
        return (*sleds[: self.seat], self.sled, *sleds[self.seat + 1 :])

    def _step(self, state: State) -> Step[State]:
        return Step(state, tuple(self.events))


def apply(state: State, seat: int, action: Action) -> Step[State]:
    judge(state, seat, action)
    turn = _Turn(state, seat)
    return turn.play(action) if isinstance(action, Play) else turn.discard(action)


def result_at_round_end(track: Track, sleds: tuple[Sled, ...]) -> Result | None:
    racing = race_order(track, sleds)
    if not racing:
        return Result("all_wrecked", ())
    # Even a lone survivor has to cross the line (ruling).
    return Result("finish_line", racing[:1]) if track[sleds[racing[0]].at].is_over_line else None


def ending_of(track: Track, sleds: Sequence[Sled | SledView], result: Result) -> GameEnded:
    """The result, with what decided it."""
    order = race_order(track, sleds)
    if len(order) < 2:
        return GameEnded(result.reason, result.winners)
    lead = lead_of(track[sleds[order[0]].at], track[sleds[order[1]].at])
    return GameEnded(result.reason, result.winners, order[1], *lead)


def standings(state: State) -> tuple[Standing, ...]:
    track = track_of(state.course, state.flag)
    spaces = [(track[sled.at], sled.out) for sled in state.sleds]
    return rank_places([Place(space.lead, out, space.progress) for space, out in spaces])
