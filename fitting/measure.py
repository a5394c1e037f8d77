"""`python -m fitting.measure` gives the figures of docs/analysis.md and docs/bots.md."""

import json
from importlib import import_module
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import cast

import click

from referee.analysis import evaluate
from referee.cli.summary import wilson
from referee.engine.game import Decision
from referee.games import GAMES
from referee.games.seven_dwarfs import bots as dwarfs_bots
from referee.games.seven_dwarfs.events import Rolled
from referee.games.seven_dwarfs.value_function import LookAhead, position_of

from . import solve_dwarfs
from .calibration import judge_games, report

_game = click.argument("game_id", type=click.Choice(list(GAMES)))
_players = click.option("--players", default=2, help="How many play.")
_games = click.option("--games", default=1000, help="How many games to play.")
_options = click.option("--options", default="{}", help="The game's options, as JSON.")
_COMPETITIVE = [game.id for game in GAMES.values() if not game.about.cooperative]
_BOTS = click.Choice(["easy", "by_playouts", "strong"])


@click.group()
def main() -> None:
    """Measures the value functions and the bots, on games that were not used for fitting."""


@main.command()
@_game
@_players
@_games
@_options
def calibration(game_id: str, players: int, games: int, options: str) -> None:
    """Compares win chances with results, and with a baseline."""
    game = GAMES[game_id]
    click.echo(f"{game_id}, {players} players, {games} games, options {options}")
    for line in report(game, list(judge_games(game, players, games, json.loads(options)))):
        click.echo(line)


@main.command()
@click.argument("game_id", type=click.Choice(_COMPETITIVE))
@_players
@_games
@_options
@click.option("--bot", default="strong", type=_BOTS)
@click.option("--against", default="by_playouts", type=_BOTS)
def strength(game_id: str, players: int, games: int, options: str, bot: str, against: str) -> None:
    """Seats one bot among others. `by_playouts` is the `strong` of release 1.0.0.

    Each deal is played once with the bot in each seat.
    """
    game, bots = GAMES[game_id], import_module(f"referee.games.{game_id.replace('-', '_')}.bots")
    wins, seconds = 0, dict[str, list[float]]({bot: [], against: []})
    for number in range(games):
        state = game.new(players, json.loads(options), f"duel {number // players}")
        random, own = Random(number), number % players
        while not state.result:
            seat = game.to_act(state)[0]
            actions, name = game.legal_actions(state, seat), bot if seat == own else against
            action, started = actions[0], process_time()
            if len(actions) > 1:
                decision = Decision(game.view(state, seat), seat, actions, random, lambda: None)
                action = getattr(bots, f"choose_{name}")(decision)
                seconds[name].append(process_time() - started)
            state = game.apply(state, seat, action).state
        wins += own in state.result.winners
    click.echo(f"{game_id}, {players} players, {games} games, options {options}")
    click.echo(f"  {bot} against {against} wins {_with_interval(wins, games)}")
    for name, times in seconds.items():
        click.echo(f"  CPU for a decision by {name}: {1000 * fmean(times):.1f} ms")


@main.command()
@click.option("--games", default=150, help="How many games to play.")
def dwarfs(games: int) -> None:
    """Compares the two-player dwarfs' game with its exact solution, along perfect play."""
    game, values = GAMES["seven-dwarfs"], solve_dwarfs.solve()
    errors, losses = [], dict[str, list[float]]()
    for number in range(games):
        for state in solve_dwarfs.perfect_game(values, f"check {number}"):
            (seat,) = game.to_act(state)
            found = evaluate(game, state, seat)
            errors.append(abs(found.win_chances[0] - solve_dwarfs.exact_chance(values, state)))
            if state.pending:
                exact = solve_dwarfs.exact_answers(values, state)
                actions = game.legal_actions(state, seat)
                decision = Decision(game.view(state), seat, actions, Random(number), lambda: None)
                answers = {
                    "the advice": found.actions[0].action,
                    "strong": dwarfs_bots.choose_strong(decision),
                    "by_playouts": dwarfs_bots.choose_by_playouts(decision),
                }
                for name, answer in answers.items():
                    losses.setdefault(name, []).append(max(exact.values()) - exact[answer.type])
    mean, worst = 100 * fmean(errors), 100 * max(errors)
    click.echo(f"{len(errors)} positions: mean error {mean:.2f} points, at worst {worst:.1f}")
    for name, lost in losses.items():
        click.echo(f"{len(lost)} answers by {name}: {100 * fmean(lost):.4f} points lost on each")


@main.command()
@_players
@_games
@click.option("--bot", default="strong", type=_BOTS)
def team(players: int, games: int, bot: str) -> None:
    """How often the dwarfs win with this bot in every seat, with the luck of the die taken out.

    A roll's luck is how much better the value function finds it than the die's average face. That
    is 0 on average even if the value function is wrong, so taking it out adds no bias.
    """
    game, choose = GAMES["seven-dwarfs"], getattr(dwarfs_bots, f"choose_{bot}")
    scores, seconds = [], []
    for number in range(games):
        state, random, luck = game.new(players, seed=f"team {number}"), Random(number), 0.0
        while not state.result:
            seat, started = game.to_act(state)[0], process_time()
            view, actions = game.view(state), game.legal_actions(state, seat)
            if state.pending:
                action = choose(Decision(view, seat, actions, random, lambda: None))
                seconds.append(process_time() - started)
                state = game.apply(state, seat, action).state
            else:
                state, (rolled, *_) = game.apply(state, seat, actions[0])
                chances = LookAhead(view.die, 0, lambda: None).by_face(position_of(view))
                luck += chances[view.die.index(cast(Rolled, rolled).face)] - fmean(chances)
        scores.append(100 * (bool(state.result.winners) - luck))
    mean, half = fmean(scores), 1.96 * stdev(scores) / games**0.5
    click.echo(
        f"{players} × {bot}, {games} games: {mean:.1f}% [{mean - half:.1f}, {mean + half:.1f}]"
    )
    click.echo(f"  CPU for a decision: {1000 * fmean(seconds):.2f} ms")


def _with_interval(wins: int, games: int) -> str:
    share = wilson(wins, games)
    return f"{share.rate:.1%} [{100 * share.low:.1f}, {100 * share.high:.1f}]"


if __name__ == "__main__":
    main()
