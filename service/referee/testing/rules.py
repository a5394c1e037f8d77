"""Checks of the rules: documents, legal actions, determinism, standings and the end."""

from collections.abc import Iterator
from typing import Any

import msgspec

from ..engine.documents import Document, Record, Tagged, classes_in, to_data
from ..engine.errors import IllegalAction, InvalidInput
from ..engine.events import Event, GameEnded
from ..engine.game import AnyGame
from ..engine.reading import read
from .failures import Fault, first_difference, require
from .samples import Sample, Turn, listed_but_refused


def types_are_documents(game: AnyGame) -> None:
    bases = dict.fromkeys(("options", "state", "state_input", "view"), Document)
    for name, base in (bases | {"action": Tagged, "event": Event}).items():
        message = "Each class in `types.{}` must derive from `{}`."
        kinds = classes_in(getattr(game.types, name))
        require(all(issubclass(kind, base) for kind in kinds), message, name, base.__name__)
    for name, fields in (("state", ("rules", "rng", "result")), ("view", ("result",))):
        for field in fields:
            found = field in getattr(game.types, name).__struct_fields__
            require(found, "`types.{}` needs a field `{}`.", name, field)


def catalogue_is_true(game: AnyGame) -> None:
    about = game.about
    described = sorted(option.name for option in about.options)
    taken = sorted(field.encode_name for field in msgspec.structs.fields(game.types.options))
    message = "`about.options` describes {}, but `types.options` has {}. Make them agree."
    require(described == taken, message, described, taken)
    counts = list(about.player_counts)
    require(counts and counts == sorted(set(counts)), "List `about.player_counts` ascending.")
    for rules in (about.refusals, about.endings):
        codes = [rule.code for rule in rules]
        require(len(set(codes)) == len(codes), "`about` lists a code twice among {}.", codes)
    for option in about.options:
        if option.default is not None:
            given = game.new(counts[0], {option.name: option.default}, "seed")
            message = "Leaving `{}` out doesn't give the default that `about.options` states."
            require(given == game.new(counts[0], {}, "seed"), f"{message} {_CHANCE}", option.name)


_CHANCE = "Take all chance from `state.rng`, through `draw_below` and `shuffle`."


def documents_survive_json(sample: Sample, turn: Turn) -> None:
    game = sample.game
    for state in (turn.after, turn.before) if turn.number == 0 else (turn.after,):
        _survives(state, game.read_state, "A state")
    _survives(turn.move.action, game.read_action, "An action")
    kind = tuple[game.types.event, ...]  # type: ignore[name-defined]
    for events in (turn.events, tuple(event.seen_by(None) for event in turn.events)):
        _survives(events, lambda data: read(data, kind, "events"), "A tuple of `types.event`")


def views_survive_json(sample: Sample, turn: Turn) -> None:
    for viewer in (turn.move.seat, None):
        view = sample.game.view(turn.after, viewer)
        _survives(view, lambda data: read(data, sample.game.types.view, "view"), "A view")


def _survives(document: Any, reader: Any, what: str) -> None:
    try:
        again = reader(to_data(document))
    except InvalidInput as fault:
        raise Fault(
            f"{what} that the game made is refused when read back from JSON ({fault}) "
            "Widen the declared type, or keep the value within it."
        ) from fault
    if again != document:
        where = first_difference(to_data(document), to_data(again))
        advice = f"See `{where}`." if where else "Hold tuples, not lists, as the types declare."
        raise Fault(f"{what} changes when it is read back from JSON. {advice}")


def accepted_exactly_when_listed(sample: Sample, turn: Turn) -> None:
    for state in (turn.before, turn.after) if turn.after.result else (turn.before,):
        reread = sample.game.read_state(to_data(state))
        for seat in sample.seats:
            listed = list(sample.game.legal_actions(state, seat))
            require(len(set(listed)) == len(listed), "`list_actions` lists an action twice.")
            same_order = listed == list(sample.game.legal_actions(reread, seat))
            require(same_order, "`list_actions` must give the same list for the same state.")
            for action in listed:
                try:
                    sample.game.apply(state, seat, sample.game.read_action(to_data(action)))
                except IllegalAction as refusal:
                    raise listed_but_refused(action, refusal) from refusal
            for action in {*sample.other_actions, *_near_misses(sample, listed)}.difference(listed):
                _is_refused(sample.game, state, seat, action)


def _near_misses(sample: Sample, listed: list[Any]) -> Iterator[Any]:
    """Legal actions with one field taken from another action of the same type."""
    for action in sample.some(listed, 6):
        donors = [
            other for other in (*listed, *sample.other_actions) if type(other) is type(action)
        ]
        for name in action.__struct_fields__:
            values = list(dict.fromkeys(getattr(donor, name) for donor in donors))
            for value in sample.some(values, 4):
                yield msgspec.structs.replace(action, **{name: value})


def _is_refused(game: AnyGame, state: Any, seat: int, action: Any) -> None:
    try:
        game.apply(state, seat, action)
    except IllegalAction as refusal:
        code, detail = refusal.code, refusal.detail
    else:
        raise Fault(
            f"`resolve` accepts {msgspec.json.encode(action).decode()} from seat {seat}, but "
            "`list_actions` doesn't list it. Raise `IllegalAction`, or list it."
        )
    listed = any(rule.code == code for rule in game.about.refusals)
    require(listed, "Add the refusal code `{}` to `about.refusals`.", code)
    is_over = bool(state.result)
    require((code == "game_over") == is_over, "Keep `game_over` for a game that has a result.")
    require(detail.endswith("."), "Write the detail of `{}` as a sentence, with a full stop.", code)


def someone_acts_until_the_end(sample: Sample, turn: Turn) -> None:
    for state in (turn.after, turn.before) if turn.number == 0 else (turn.after,):
        to_act = sample.game.to_act(state)
        message = "`to_act` must be empty exactly when there is a result, but is {}."
        require(bool(to_act) == (state.result is None), message, to_act)
        _are_seats(sample, to_act, "`to_act`")
        for seat in to_act:
            has_action = sample.game.legal_actions(state, seat)
            require(has_action, "Seat {} is to act, but has no legal action. Give it one.", seat)


def ending_is_announced(sample: Sample) -> None:
    result = sample.states[-1].result
    listed = any(rule.code == result.reason for rule in sample.game.about.endings)
    require(listed, "Add the reason `{}` to `about.endings`.", result.reason)
    _are_seats(sample, result.winners, "`result.winners`")
    events = [event for turn in sample.turns for event in turn.events]
    endings = [event for event in events if isinstance(event, GameEnded)]
    require(
        endings == events[-1:]
        and [(end.reason, end.winners) for end in endings] == [(result.reason, result.winners)],
        "Send one `GameEnded`, as the very last event, with the result's reason and winners.",
    )


def _are_seats(sample: Sample, seats: tuple[int, ...], what: str) -> None:
    in_order = sorted(set(seats) & set(sample.seats))
    require(list(seats) == in_order, "{} must hold seats, ascending, but is {}.", what, seats)


def record_replays(sample: Sample) -> None:
    game, end = sample.game, sample.states[-1]
    moves = tuple(turn.move for turn in sample.turns)
    options = game.read_options(sample.options)
    record = Record(game.id, end.rules, sample.player_count, options, sample.seed, moves)
    try:
        same = game.replay(game.read_record(to_data(record))) == end
    except IllegalAction:
        same = False
    require(same, f"The same seed and moves gave another game. {_CHANCE}")


def moves_are_deterministic(sample: Sample, turn: Turn) -> None:
    again = sample.game.apply(turn.before, turn.move.seat, turn.move.action)
    same = again == (turn.after, turn.events)
    require(same, f"The same action on the same state had another effect. {_CHANCE}")


def chance_is_marked(sample: Sample, turn: Turn) -> None:
    require(
        turn.after.rng == turn.before.rng or any(event.is_chance for event in turn.events),
        "{} drew from `rng`, but none of its events has `is_chance = True`. Set it on the first "
        "event that depends on the draw, or a preview will show that draw in advance.",
        turn.move.action,
    )


def standings_rank_every_seat(sample: Sample) -> None:
    were_out: set[int] = set()
    for state in sample.states:
        rows = sample.game.standings(state)
        seats = [row.seat for row in rows]
        require(seats == list(sample.seats), "`standings` needs one row per seat, in seat order.")
        ranks = [row.rank for row in rows]
        sound = all(rank == 1 + sum(other < rank for other in ranks) for rank in ranks)
        require(sound, "The ranks {} skip or repeat wrongly. `rank_places` makes them.", ranks)
        require(all(0 <= row.progress <= 1 for row in rows), "Keep `progress` from 0 to 1.")
        out = {row.seat for row in rows if row.out}
        stays_out = were_out <= out and not out & set(sample.game.to_act(state))
        require(stays_out, "A seat that is out must stay out, and must not be in `to_act`.")
        playing, just_out = set(seats) - out, out - were_out
        require(
            all(ranks[late] <= ranks[early] for early in were_out for late in just_out)
            and all(ranks[seat] < ranks[gone] for gone in out for seat in playing),
            "Seats that are out must rank last, the later exit first. `rank_places` does that.",
        )
        were_out = out
    first = all(ranks[seat] == 1 and seat not in out for seat in state.result.winners)
    require(first, "Each winner must have rank 1 in `standings`, and must not be out.")
    start = sample.game.standings(sample.states[0])
    require(all(row.progress == 0 for row in start), "`progress` must start at 0.")


def standing_orders_are_legal(sample: Sample, turn: Turn) -> None:
    game, state = sample.game, turn.before
    for seat in sample.seats:
        forced, routine = game.forced_action(state, seat), game.routine_action(state, seat)
        if forced is not None or routine is not None:
            legal = list(game.legal_actions(state, seat))
            message = "`forced_action` gives {}, which is not seat {}'s only legal action."
            require(forced is None or legal == [forced], message, forced, seat)
            message = "`routine_action` gives {}, which is not legal for seat {}."
            require(routine is None or routine in legal, message, routine, seat)
