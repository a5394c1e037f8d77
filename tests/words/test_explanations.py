"""The sentences say why, with the figures."""

from itertools import product

import pytest

from referee.games import to_data
from referee.games.snow_tails.components import TILES
from referee.games.snow_tails.track import track_of
from referee.matches.added_fields import take_out
from referee.words import Narrator, about_in_words
from tests.games.cool_runnings import table as cubes
from tests.games.seven_dwarfs import table as dwarfs
from tests.games.snow_tails import tables as sleds
from tests.games.snow_tails.tables import act, around, race, sled
from tests.words.reading import plain_spaces

NAMES = ("Ann", "Bob", "Cy")


def said(events, kind, language="en", game=sleds.GAME):
    words = game.words(language, NAMES)
    (text,) = [plain_spaces(words.text(event)) for event in events if event.type == kind]
    return text


def as_stored_by_1_0(events):
    return take_out(events)[0]


class TestSnowTails:
    def test_speed_and_drift_are_worked_out(self):
        step = act(race(sled("1-2-1", "534")), drift_at=[1, 4])
        assert said(step.events, "sled_moved") == (
            "Ann’s sled has speed 4 (left 5 + right 3 − brake 4); the left dog is 2 stronger, so "
            "it must drift 2 lanes left; it runs only 3 cells, because step 4 hits the side."
        )
        assert said(step.events, "sled_moved", "fr") == (
            "Le traîneau d’Ann a une vitesse de 4 (gauche 5 + droite 3 − frein 4) ; le chien de "
            "gauche est plus fort de 2, d’où une glisse de 2 couloirs à gauche ; il n’avance que "
            "de 3 cases, car il heurte le décor au pas 4."
        )
        assert said(as_stored_by_1_0(step.events), "sled_moved") == (
            "Ann’s sled has speed 4; it runs only 3 cells, because step 4 hits the side."
        )
        (moved,) = sleds.told(step, "sled_moved")
        assert [moved[f] for f in ("drift", "distance", "blocked_step")] == [2, 3, 4]

    def test_a_brake_stronger_than_the_dogs_makes_no_negative_speed(self):
        assert said(act(race(sled("1-2-1", "115")), bonus=True).events, "sled_moved") == (
            "Ann’s sled has speed 1 (brake 5 outweighs left 1 + right 1, plus a bonus of 1 for its "
            "place in the race); it runs 1 cell."
        )

    def test_speeding_gives_the_speed_and_the_limit(self):
        step = act(race(sled("1-3-1", "442", dents=1), course=around("corner-right")))
        assert said(step.events, "dented") == (
            "Ann’s sled takes 2 dents for entering a curve at speed 6 when its limit is 4, and now "
            "has 3 out of 5."
        )
        assert said(as_stored_by_1_0(step.events), "dented") == (
            "Ann’s sled takes 2 dents for entering a curve too fast."
        )

    def test_a_bump_says_that_no_cards_are_drawn(self):
        step = act(race(sled("1-3-1", draw_pile=[1]), sled("1-3-3"), order=[0, 1]))
        assert said(step.events, "sled_moved").endswith(
            "only 1 cell, because step 2 bumps into Bob’s sled, so Ann draws no cards."
        )
        (moved,) = sleds.told(step, "sled_moved")
        assert (moved["blocked_by"], moved["blocked_at"]) == (1, "1-3-3")

    @pytest.mark.parametrize(
        ("rival", "expected"),
        [
            ("4-1-2", "Bob wins the race, level with Ann but nearer the chequered flag."),
            ("4-5-2", "Ann wins the race, level with Bob but nearer the chequered flag."),
            ("4-1-1", "Ann wins the race, 1 cell ahead of Bob."),
            ("3-1-4", "Ann wins the race, 4 cells ahead of Bob."),
        ],
    )
    def test_the_end_gives_the_tie_break_or_the_margin(self, rival, expected):
        state, events = act(race(sled("3-3-5"), sled(rival), order=[0]))
        assert said(events, "game_ended") == expected
        assert Narrator(sleds.GAME, "en", NAMES).prompt(state) == expected
        assert said(as_stored_by_1_0(events), "game_ended").endswith("and wins the race.")

    @pytest.mark.parametrize(
        ("start", "rival", "why"),
        [
            ("1-2-1", "1-1-2", "Ann leads by 2 cells"),
            ("1-2-1", "1-4-4", "Bob is level with Ann but nearer the inside of the next curve"),
            ("1-2-4", "2-4-1", "Bob is level with Ann but nearer the inside of the curve"),
            ("3-2-1", "3-4-4", "Ann is level with Bob but nearer the chequered flag"),
        ],
    )
    def test_each_round_says_why_its_leader_leads(self, start, rival, why):
        state = race(sled(start), sled(rival), order=[0], course=around("corner-right"))
        assert said(act(state).events, "round_started").startswith(f"Round 2: {why}, and so plays")

    def test_the_first_play_tells_of_the_first_round(self):
        game = sleds.GAME
        state, events = game.apply(
            start := game.new(2, seed="a"), 0, game.legal_actions(start, 0)[0]
        )
        assert said(events, "cards_played").startswith(
            "Round 1: the sleds are level, so Ann, who is nearer the inside of the next curve,"
        )
        second = game.apply(state, 1, game.legal_actions(state, 1)[0])
        assert said(second.events, "cards_played").startswith("Bob plays a")

    def test_a_route_into_a_dead_end_warns_in_its_label_and_its_preview(self):
        game = sleds.GAME
        state = race(sled("1-2-5", hand=[1, 2, 3, 4, 5]), course=around("chasm"))
        actions = game.legal_actions(state, 0)
        labels = game.words("en").labels(game.view(state, 0), 0, actions)
        warned = 0
        for action, label in zip(actions, labels, strict=True):
            step = game.apply(state, 0, action)
            is_stuck = step.state.sleds[0].at.id in ("2-1-2", "2-5-2")
            preview = game.preview(state, 0, action)
            assert label.endswith("(dead end: never moves again)") == is_stuck
            assert said(preview, "sled_moved").endswith("can never move again.") == is_stuck
            assert to_data(sleds.move(step)).get("dead_end", False) is is_stuck
            warned += is_stuck
        assert 0 < warned < len(actions)

    def test_from_every_other_cell_the_finish_can_be_reached(self):
        """So no sled is ever trapped without the warning, whatever the course."""
        for pair in product(TILES.keys() - {"start", "finish"}, repeat=2):
            spaces = track_of.__wrapped__(("start", *pair, "finish"), "left").values()
            can_finish = set()
            for space in sorted(spaces, key=lambda space: space.lead, reverse=True):
                if space.is_over_line or can_finish.intersection(space.steps):
                    can_finish.add(space)
                assert (space in can_finish) == (space.steps_to_dead_end != 0), (pair, space.at)

    def test_a_margin_in_a_curve_has_decimals_and_the_right_plural(self):
        one, two = (
            sleds.GAME.words(language).say_count("{count} cell back", "{count} cells back", 1.5)
            for language in ("en", "fr")
        )
        assert (one, two) == ("1.5 cells back", "1,5 case en arrière")


class TestCoolRunnings:
    def events(self, state, seat, action):
        return cubes.GAME.apply(state, seat, action).events

    def test_an_attack_gives_its_cost_and_the_prompt_whether_it_can_be_parried(self):
        words = cubes.GAME.words("en", NAMES)
        for hand, prompt in [
            ("salt+2", "Ann aims Salt (0.65 ml) at you: parry, or take the hit."),
            ("pool+2", "Ann aims Salt (0.65 ml) at you, and you can’t parry it."),
        ]:
            start = cubes.table(cubes.player(0, "salt+1"), cubes.player(0, hand))
            state, events = cubes.GAME.apply(start, 0, cubes.attack("salt+1", 1))
            assert words.prompt(cubes.GAME.view(state, 1), 1) == prompt
            assert said(events, "attack_aimed", game=cubes.GAME) == (
                "Ann aims Salt at Bob, who must parry or lose 0.65 ml."
            )

    def test_a_hit_on_real_ice_says_what_to_do(self):
        pending = cubes.aimed("salt", 0, 1)
        state = cubes.table(cubes.player(), cubes.player(), attack=pending, melting="reported")
        text = said(self.events(state, 1, cubes.TAKE_HIT), "hit", game=cubes.GAME)
        assert "Ann sprinkles a pinch of salt on it (never eat or lick" in text

    def test_a_move_tells_of_jumps_and_of_where_it_ends(self):
        state = cubes.table(cubes.player(0, "salt+2"), cubes.player(1), track=". . ice .")
        events = self.events(state, 0, cubes.move("salt+2", 0))
        assert said(events, "pawn_moved", game=cubes.GAME) == (
            "Ann’s pawn goes 2 cells forward, jumping 1 pawn, to the ice on cell 3, where it can’t "
            "be attacked."
        )

    @pytest.mark.parametrize("language", ["en", "fr"])
    def test_the_lesson_gives_the_default_losses(self, language):
        words = cubes.GAME.words(language)
        lesson = about_in_words(cubes.GAME, language).how_to_play[-1].text
        for cause, loss in to_data(cubes.GAME.new(2).melt).items():
            name = "" if cause in ("air", "guess") else words.attack(cause)
            assert f"{name} {words.ice(loss)}" in lesson

    def test_an_empty_hand_passes(self):
        state = cubes.table(cubes.player(), cubes.player())
        narrator = Narrator(cubes.GAME, "fr")
        assert narrator.label(state, 0, *cubes.GAME.legal_actions(state, 0)) == "Passer"


class TestTheDwarfs:
    def test_a_late_joker_is_told_that_another_was_quicker_and_is_kept(self):
        state, _ = dwarfs.roll(dwarfs.table(40, 0, 0, jokers=(1, 1, 1)), dwarfs.red(2))
        state, _ = dwarfs.answer(state, 1, "joker")
        late = dwarfs.refusal(state, 2, "joker", roll=1)
        assert Narrator(dwarfs.GAME, "en", NAMES).refusal(late) == (
            "Another player was quicker: that roll is already settled, and you keep your joker."
        )
        repeated = dwarfs.refusal(state, 1, "joker", roll=1)
        assert Narrator(dwarfs.GAME, "en").refusal(repeated) == "That roll is already settled."

    def test_the_prompt_says_what_the_roll_would_do(self):
        state, _ = dwarfs.roll(dwarfs.table(40, 0, jokers=(0, 2)), dwarfs.red(2))
        assert dwarfs.GAME.words("en", NAMES).prompt(dwarfs.GAME.view(state), 1) == (
            "Ann rolled a red 2: Ann’s dwarf would fall down the trap from 42 to 37. Let it stand, "
            "or spend one of your 2 jokers?"
        )
