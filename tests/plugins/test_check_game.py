"""`check_game` passes a sound game, and catches a planted fault of each kind."""

from itertools import count

import pytest
from msgspec.structs import replace

from referee.engine import (
    Estimate,
    GameEnded,
    IllegalAction,
    Layout,
    Standing,
    Step,
    Types,
    Words,
    draw_below,
)
from referee.testing import ConformanceError, check_game
from tests.plugins.high_card import GAME, Drew, HighCard, Play, Played, State, View

COUNTER = count()


def after_move(change):
    """A `resolve` whose state and events pass through `change(before, state, events)`."""
    return {"resolve": lambda _, s, *move: Step(*change(s, *GAME.resolve(s, *move)))}


def noting(note):
    return {"make_view": lambda _, s, seat: replace(GAME.make_view(s, seat), note=str(note(s)))}


def refusing(code, detail):
    def resolve(_, state, seat, action):
        if seat == state.active and action.card not in state.hands[seat]:
            raise IllegalAction(code, detail(state))
        return GAME.resolve(state, seat, action)

    return {"resolve": resolve}


def worded(**methods):
    return {"words": type("PlantedWords", (Words,), methods)}


def estimating(chances):
    return {
        "estimate": lambda _, q: Estimate("value_function", [chances()] * (len(q.actions) or 1))
    }


class Shown(Drew, frozen=True, tag="drew"):
    def seen_by(self, seat):
        return self


FAULTS = {
    "an event type that is an action": (
        {"types": Types(HighCard.types.options, State, State, View, Play, Play)},
        "`types.event` must derive from `Event`",
    ),
    "a list in a state": (
        after_move(lambda _, s, events: (replace(s, totals=list(s.totals)), events)),
        "Hold tuples",
    ),
    "a state that can't be read back": (
        after_move(lambda _, s, events: (replace(s, rules="1"), events)),
        "refused when read back from JSON (state.rules",
    ),
    "an undeclared event": (
        {"types": Types(HighCard.types.options, State, State, View, Play, Played | GameEnded)},
        "'drew' is not one of",
    ),
    "listed but refused": (
        {"list_actions": lambda _, s, seat: [*GAME.list_actions(s, seat), Play(99)]},
        'lists {"type": "play", "card": 99}, but `resolve` refuses it',
    ),
    "accepted but not listed": (
        {"list_actions": lambda _, s, seat: GAME.list_actions(s, seat)[:1]},
        "`list_actions` doesn't list it",
    ),
    "listed twice": (
        {"list_actions": lambda _, s, seat: GAME.list_actions(s, seat) * 2},
        "lists an action twice",
    ),
    "an unknown refusal": (refusing("odd", lambda _: "No."), "code `odd` to `about.refusals`"),
    "chance from elsewhere": (
        after_move(lambda _, s, events: (replace(s, rules=next(COUNTER)), events)),
        "Take all chance from `state.rng`",
    ),
    "unmarked chance": (
        after_move(lambda _, s, e: (replace(s, rng=draw_below(s.rng, 2)[1]), e[:1] + e[2:])),
        "none of its events has `is_chance = True`",
    ),
    "no end": (after_move(lambda before, _, __: (before, ())), "no end after 5000 moves"),
    "stuck": ({"list_actions": lambda *_: []}, "Seat 0 is to act, but has no legal action"),
    "a turn after the end": ({"to_act": lambda _, s: (s.active,)}, "`to_act` must be empty"),
    "an unannounced end": (after_move(lambda _, s, e: (s, e[:2])), "Send one `GameEnded`"),
    "an unknown ending": (
        {"about": replace(HighCard.about, endings=())},
        "reason `pile_empty` to `about.endings`",
    ),
    "wrong ranks": (
        {"standings": lambda *_: (Standing(0, 2, False, 0), Standing(1, 2, False, 0))},
        "The ranks [2,2]",
    ),
    "the seed in a view": (noting(lambda s: s.rng.seed), "A view holds the seed"),
    "the next draw in a view": (
        noting(lambda s: draw_below(s.rng, 10**9)[0]),
        "`view.note` tells a spectator about the seed",
    ),
    "a hand in every view": (noting(lambda s: s.hands[1]), "`state.hands[1]` shows in the views"),
    "the pile in every view": (noting(lambda s: s.draw_pile), "`state.draw_pile` shows"),
    "secrets denied": ({"has_secrets": False}, "Remove `has_secrets = False`"),
    "a telling refusal": (
        refusing("not_held", lambda s: f"The others hold {s.hands}."),
        "the refusal of",
    ),
    "a telling event": (
        after_move(lambda b, s, e: (s, (Played(0, sum(b.draw_pile[:2])), *e))),
        "The events of",
    ),
    "a draw shown to all": (
        after_move(lambda _, s, e: (s, (e[0], Shown(e[1].seat, e[1].card), *e[2:]))),
        "The event `drew` tells a spectator",
    ),
    "a telling forced action": (
        {
            "routine_action": lambda _, s, seat: (
                GAME.list_actions(s, seat)[0] if seat == s.active and s.hands[seat][0] % 2 else None
            )
        },
        "Whether there is a `routine_action` depends on something that is hidden",
    ),
    "a forced action with alternatives": (
        {"forced_action": lambda _, s, seat: next(iter(GAME.list_actions(s, seat)), None)},
        "only legal action",
    ),
    "a bot that cheats": ({"choose_strong": lambda *_: Play(99)}, "Choose from `decision.actions`"),
    "a bot with chance of its own": (
        {"choose_strong": lambda _, decision: decision.actions[next(COUNTER) % 2]},
        "take all chance from `decision.random`",
    ),
    "a layout without cells": ({"make_layout": lambda *_: Layout(9, 9, ())}, "needs cells"),
    "names as markup": (
        {"make_picture": lambda _, view, names: f"<svg>{names[0]}{names[1]}</svg>"},
        "not well-formed XML",
    ),
    "equal labels": (worded(label=lambda *_: "Play"), "differs from all the others"),
    "an event without words": (worded(text=lambda *_: None), "must be some text, but is [null]"),
    "a placeholder without a value": (
        worded(prompt=lambda words, *_: words.say("Go, {name}.")),
        "KeyError was raised",
    ),
    "chances in percent": (estimating(lambda: [50, 50]), "a chance from 0 to 1 for each seat"),
    "chances that vary": (estimating(lambda: [next(COUNTER) % 2, 0]), "in two ways"),
    "a crash": ({"make_view": lambda _, s, seat: GAME.make_view(s, seat + 0)}, "TypeError was"),
}


def test_a_sound_game_passes_and_its_samples_are_returned():
    samples = check_game(GAME)
    assert [sample.level for sample in samples] == ["random", "easy"]
    for sample in samples:
        assert GAME.play(sample.states[0], sample.moves) == sample.states[-1]
        assert sample.states[-1].result


@pytest.mark.parametrize(("members", "advice"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_caught_with_what_to_fix(members, advice):
    with pytest.raises(ConformanceError) as caught:
        check_game(type("Planted", (HighCard,), members)())
    assert advice in str(caught.value)


def test_a_failure_says_which_game_and_move_show_it():
    with pytest.raises(ConformanceError, match=r"Seen in new\(2, {}, 'check 2 random'\).* move \d"):
        check_game(type("Planted", (HighCard,), FAULTS["listed twice"][0])())


def test_a_field_may_be_declared_public():
    check_game(type("OpenPile", (HighCard,), noting(lambda s: s.draw_pile))(), secrets=["hands"])


def test_a_class_in_place_of_a_game_is_refused():
    with pytest.raises(TypeError, match="an instance"):
        check_game(HighCard)
