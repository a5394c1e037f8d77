"""A sentence for each event. One from a log of 1.0.0 lacks some figures, and gets a shorter one."""

from functools import cached_property

from msgspec import UNSET

from ...engine.events import CardsDrawn, Event, GameEnded, PlayerOut
from ...engine.words import N_, Speaker
from .components import WRECKING_DENTS
from .events import (
    CardsDiscarded,
    CardsPlayed,
    Dented,
    LineCrossed,
    RoundStarted,
    SaplingFelled,
    SledMoved,
)

_PLACES = {"left": N_("the left dog"), "right": N_("the right dog"), "brake": N_("the brake")}
_TIE_BREAKS = {
    "curve": N_("nearer the inside of the curve"),
    "next_curve": N_("nearer the inside of the next curve"),
    "flag": N_("nearer the chequered flag"),
}


class Sentences(Speaker):
    @cached_property
    def _settings(self) -> dict[object, tuple[str, str]]:
        """The clauses on speed and drift so far. In a list of previews, many routes share them."""
        return {}

    def sentence(self, event: Event) -> str | None:
        """None for an event that all games word alike."""
        match event:
            case CardsPlayed():
                return self._cards_played(event)
            case SledMoved():
                return self._sled_moved(event)
            case Dented():
                return self._dented(event)
            case RoundStarted():
                return self._round_started(event)
            case GameEnded():
                return self._game_ended(event)
            case CardsDrawn(seat, _, cards) if cards:
                return self.say_count(
                    "{name} draws {count} card: {cards}.",
                    "{name} draws {count} cards: {cards}.",
                    len(cards),
                    name=self.name(seat),
                    cards=self.all_of(cards),
                )
            case CardsDiscarded():
                return self._cards_discarded(event)
        return self._milestone(event)

    def _milestone(self, event: Event) -> str | None:
        match event:
            case SaplingFelled():
                return self.say("A sapling is run over, and is gone for the rest of the race.")
            case LineCrossed(seat):
                return self.say(
                    "{name} crosses the finish line, so this round is the last.",
                    name=self.name(seat),
                )
            case PlayerOut(seat):
                return self.say(
                    "{name}’s sled is wrecked by its fifth dent, and leaves the race.",
                    name=self.name(seat),
                )
        return None

    def _cards_played(self, played: CardsPlayed) -> str:
        name, value = self.name(played.seat), played.value
        places = self.all_of([self.say(_PLACES[place]) for place in played.on])
        if played.first_by is UNSET:
            return self.say(
                "{name} plays a {value} on {places}.", name=name, value=value, places=places
            )
        return self.say(
            "Round 1: the sleds are level, so {name}, who is {nearer}, starts and plays a {value} "
            "on {places}.",
            name=name,
            nearer=self.say(_TIE_BREAKS[played.first_by]),
            value=value,
            places=places,
        )

    def _sled_moved(self, move: SledMoved) -> str:
        setting = (move.seat, move.left, move.right, move.brake, move.speed, move.bonus)
        if setting not in self._settings:
            self._settings[setting] = (self._speed(move), self._drift(move))
        clauses = [*self._settings[setting], self._run(move)]
        if move.dead_end:
            clauses.append(self.say("it is in a dead end, and can never move again"))
        return self.clauses([clause for clause in clauses if clause])

    def _speed(self, move: SledMoved) -> str:
        name, speed, left, right, brake = (
            self.name(move.seat), move.speed, move.left, move.right, move.brake,
        )  # fmt: skip
        if left is UNSET or right is UNSET or brake is UNSET:
            return self.say("{name}’s sled has speed {speed}", name=name, speed=speed)
        figures = {"left": left, "right": right, "brake": brake}
        if left + right < brake:
            why = self.say("brake {brake} outweighs left {left} + right {right}", **figures)
        else:
            why = self.say("left {left} + right {right} − brake {brake}", **figures)
        if move.bonus:
            why = self.say(
                "{sum}, plus a bonus of {bonus} for its place in the race",
                sum=why,
                bonus=move.bonus,
            )
        return self.say("{name}’s sled has speed {speed} ({why})", name=name, speed=speed, why=why)

    def _drift(self, move: SledMoved) -> str:
        if not move.drift or not move.left or not move.right:
            return ""
        gap = abs(move.left - move.right)
        if move.left > move.right:
            return self.say_count(
                "the left dog is {gap} stronger, so it must drift {count} lane left",
                "the left dog is {gap} stronger, so it must drift {count} lanes left",
                move.drift,
                gap=gap,
            )
        return self.say_count(
            "the right dog is {gap} stronger, so it must drift {count} lane right",
            "the right dog is {gap} stronger, so it must drift {count} lanes right",
            move.drift,
            gap=gap,
        )

    def _run(self, move: SledMoved) -> str:
        cells = len(move.path)
        if cells and move.stopped_by:
            run = self.say_count("it runs only {count} cell", "it runs only {count} cells", cells)
        elif cells:
            run = self.say_count("it runs {count} cell", "it runs {count} cells", cells)
        else:
            run = self.say("it stays where it is")
        if move.stopped_by == "scenery":
            return self.say("{run}, because step {step} hits the side", run=run, step=cells + 1)
        if move.stopped_by is None:
            return run
        figures = {"run": run, "step": cells + 1, "name": self.name(move.seat)}
        if move.blocked_by is UNSET:
            return self.say(
                "{run}, because step {step} bumps into a sled, so {name} draws no cards", **figures
            )
        return self.say(
            "{run}, because step {step} bumps into {other}’s sled, so {name} draws no cards",
            other=self.name(move.blocked_by),
            **figures,
        )

    def _dented(self, dented: Dented) -> str:
        if dented.cause == "scenery":
            why = self.say("for hitting the side")
        elif dented.cause == "sapling":
            why = self.say("for hitting a sapling")
        elif dented.limit is UNSET:
            why = self.say("for entering a curve too fast")
        else:
            why = self.say(
                "for entering a curve at speed {speed} when its limit is {limit}",
                speed=dented.speed,
                limit=dented.limit,
            )
        if dented.total is not UNSET:
            why = self.say(
                "{why}, and now has {total} out of {most}",
                why=why,
                total=dented.total,
                most=WRECKING_DENTS,
            )
        return self.say_count(
            "{name}’s sled takes {count} dent {why}.",
            "{name}’s sled takes {count} dents {why}.",
            dented.count,
            name=self.name(dented.seat),
            why=why,
        )

    def _cards_discarded(self, discarded: CardsDiscarded) -> str:
        name = self.name(discarded.seat)
        if discarded.cards:
            return self.say(
                "{name} discards {cards} to get back to five cards, dents included.",
                name=name,
                cards=self.all_of(discarded.cards),
            )
        return self.say_count(
            "{name} discards {count} card to get back to five, dents included.",
            "{name} discards {count} cards to get back to five, dents included.",
            discarded.count,
            name=name,
        )

    def _round_started(self, started: RoundStarted) -> str:
        number, order = started.round, started.order
        if len(order) == 1:
            return self.say(
                "Round {round}: only {name} is still racing.",
                round=number,
                name=self.name(order[0]),
            )
        figures = {"round": number, "name": self.name(order[0]), "others": self.names(order[1:])}
        if started.margin is UNSET:
            return self.say(
                "Round {round}: {name} leads and plays first, then {others}.", **figures
            )
        if started.tie_break is not UNSET:
            return self.say(
                "Round {round}: {name} is level with {second} but {nearer}, and so plays first, "
                "then {others}.",
                second=self.name(order[1]),
                nearer=self.say(_TIE_BREAKS[started.tie_break]),
                **figures,
            )
        return self.say_count(
            "Round {round}: {name} leads by {count} cell, and so plays first, then {others}.",
            "Round {round}: {name} leads by {count} cells, and so plays first, then {others}.",
            started.margin,
            **figures,
        )

    def _game_ended(self, ended: GameEnded) -> str:
        if not ended.winners:
            return self.say("Every sled is wrecked, so nobody wins.")
        name = self.name(ended.winners[0])
        if ended.runner_up is UNSET or ended.margin is UNSET:
            return self.say("{name} is over the finish line, and wins the race.", name=name)
        second = self.name(ended.runner_up)
        if ended.tie_break is not UNSET:
            return self.say(
                "{name} wins the race, level with {second} but {nearer}.",
                name=name,
                second=second,
                nearer=self.say(_TIE_BREAKS[ended.tie_break]),
            )
        return self.say_count(
            "{name} wins the race, {count} cell ahead of {second}.",
            "{name} wins the race, {count} cells ahead of {second}.",
            ended.margin,
            name=name,
            second=second,
        )
