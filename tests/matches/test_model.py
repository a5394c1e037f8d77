"""Any mix of the routes, old and new, keeps a match's invariants."""

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from referee.games import GAMES, to_data
from tests.games.conformance_secrets import card_lists
from tests.matches.kit import BOT, OPEN, edit, rematch_of, send, undo
from tests.support.inprocess import ok

SEATS = st.integers(0, 2)
SEED = "the-secret-seed"


class Match(RuleBasedStateMachine):
    def __init__(self, api, game):
        super().__init__()
        self.api, self.game = api, game

    @initialize(
        last=st.sampled_from([{}, {}, OPEN, BOT]),
        clock=st.sampled_from([{}, {"turn_seconds": 30}, {"turn_seconds": 30, "forfeit_after": 2}]),
    )
    def create(self, last, clock):
        allowed = {"allow_undo": True, "allow_rematch": True, "stand_in": "random"}
        self.follow(self.api.create(self.game.id, [{}, {}, last], seed=SEED, **clock, **allowed))

    def follow(self, table):
        self.table, self.log, self.dead, self.outcome = table, [], [], None
        self.match = table.read()

    def attempt(self, request):
        """A refusal explains itself, and changes nothing."""
        before = self.table.read()
        while before != (before := self.table.read()):
            pass
        answer = request()
        assert answer.status_code < 500, answer.text
        if answer.status_code >= 400:
            assert answer.json["detail"] and self.table.read() == before
        return answer.json if answer.status_code < 300 else None

    @precondition(lambda self: self.match["to_act"])
    @rule(choices=st.lists(st.integers(0, 50), min_size=1, max_size=4))
    def move(self, choices):
        for choice in choices:
            for seat in self.table.read()["to_act"][:1]:
                legal = self.table.read(seat)["legal_actions"] if self.table.tokens[seat] else []
                if legal:
                    ok(self.table.move(seat, legal[choice % len(legal)]["action"]))

    @rule(seconds=st.sampled_from([10, 30]))
    def wait(self, seconds):
        self.api.clock.now += seconds

    @rule(tail=st.sampled_from(["/start", "/pause", "/resume"]))
    def host(self, tail):
        self.attempt(lambda: self.table.post(tail, seat="host"))

    @precondition(lambda self: self.match["status"] == "waiting")
    @rule()
    def join(self):
        if joined := self.attempt(lambda: self.table.post("/join")):
            self.table.tokens[joined["seat"]] = joined["token"]

    @precondition(lambda self: len(self.log) > 5 or self.match["status"] == "waiting")
    @rule(seat=SEATS, how=st.sampled_from(["/resign", "/resign", "/leave", "remove", "/abort"]))
    def depart(self, seat, how):
        if how == "remove":
            self.attempt(lambda: send(self.table, "DELETE", f"/seats/{seat}", "host"))
        else:
            self.attempt(lambda: self.table.post(how, seat="host" if how == "/abort" else seat))
        if self.table.get(seat=seat).status_code == 401:
            self.dead.append(self.table.tokens[seat])
            self.table.tokens[seat] = None

    @rule(seat=SEATS, auto=st.lists(st.sampled_from(["forced", "routine"]), max_size=2))
    def change_seat(self, seat, auto):
        self.attempt(lambda: edit(self.table, seat, seat, name=f"With {len(auto)}", auto=auto))

    @rule(seat=SEATS)
    def change_device(self, seat):
        if invited := self.attempt(lambda: self.table.post(f"/seats/{seat}/invite", seat=seat)):
            self.dead.append(self.table.tokens[seat])
            self.table.tokens[seat] = ok(self.table.post("/join", {"invite": invited["code"]}))[
                "token"
            ]
            ok(self.table.post(f"/seats/{seat}/invite", {"revoke": True}, seat))

    @precondition(lambda self: self.log)
    @rule(back=st.integers(0, 4), seats=st.sampled_from([[0], [1, 2], [0, 1, 2], [2, 1, 0]]))
    def ask_undo(self, back, seats):
        for seat in seats:
            self.attempt(lambda s=seat: undo(self.table, s, max(len(self.log) - back, 1)))

    @precondition(lambda self: self.match["undo"])
    @rule(seat=SEATS)
    def decline_undo(self, seat):
        self.attempt(lambda: send(self.table, "DELETE", "/undo", seat))

    @precondition(lambda self: self.match["status"] in ("finished", "aborted"))
    @rule()
    def play_again(self):
        for table in [rematch_of(self.table, s) for s, t in enumerate(self.table.tokens) if t][-1:]:
            self.follow(table)

    @invariant()
    def holds(self):
        table = self.table
        while self.match != (match := table.read()):
            self.match = match
        log = table.log()
        assert log[: len(self.log)] == self.log
        assert [entry["version"] for entry in log] == list(range(1, match["version"] + 1))
        self.log, playing = log, match["status"] == "playing"
        assert bool(match["to_act"]) == playing
        assert all(match["seats"][seat]["kind"] == "player" for seat in match["to_act"])
        assert bool(match["deadline"]) == bool(
            playing and match["turn_seconds"] and not match["paused"]
        )
        assert playing or not (match["undo"] or match["paused"])
        assert all(self.api.get(table.path, token).status_code == 401 for token in self.dead)
        self.keeps_secrets(match, log)
        if match["status"] in ("finished", "aborted"):
            self.ended_truly(match)

    def keeps_secrets(self, match, log):
        assert self.table.read("host") == match and SEED not in str([match, log])
        assert not [
            event
            for entry in log
            for event in entry["events"]
            if event.get("cards") and "count" in event
        ]
        past = f"/positions/{match['version'] // 2}"
        for seat in ("host", *(s for s, token in enumerate(self.table.tokens) if token)):
            may_see = seat != "host" and not match["seats"][seat]["resigned"]
            for view in (self.table.read(seat)["view"], ok(self.table.get(past, seat))["view"]):
                hands = [
                    path[1] for path, cards in card_lists(view) if path[-1] == "hand" and cards
                ]
                assert set(hands) <= ({seat} if may_see else set())

    def ended_truly(self, match):
        record = self.game.read_record(ok(self.table.get("/record")))
        assert to_data(self.game.view(self.game.replay(record))) == match["view"]
        assert self.outcome in (None, match["outcome"])
        if outcome := match["outcome"]:
            self.outcome = outcome
            assert not set(outcome["forfeited"]) & set(outcome["winners"])
            assert all(
                outcome["ranks"][seat] == max(outcome["ranks"]) for seat in outcome["forfeited"]
            )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_mix_of_routes_keeps_the_invariants(memory_api, game):
    run_state_machine_as_test(
        seed(11)(lambda: Match(memory_api, game)),
        settings=settings(
            max_examples=6,
            stateful_step_count=30,
            deadline=None,
            database=None,
            phases=["generate"],
            suppress_health_check=list(HealthCheck),
        ),
    )
