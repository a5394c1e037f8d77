"""A run's results as Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from . import sizing
from .results import Results, Series
from .targets import judge

START, END = "<!-- figures: make bench writes from here -->", "<!-- to here -->"

_NAMES = {
    "ceiling": "Empty Flask route (the ceiling)",
    "peer-memory": "boardgame.io in memory, to four seats",
    "peer-file": "boardgame.io with files, to four seats",
    "apply": "Stateless `apply`, {case}",
    "stored": "Stored move, {case}",
    "streams": "Stored move to four streams, {case}",
    "replay": "Moves inside `replay`, {case}",
    "words": "Stored move with `lang=fr`, {case}",
    "apps": "Stored move in an app's match, {case}",
    "listing": "Page of a listing: {case} matches",
    "crowd": "Stored move among {case} matches",
    "long": "Stored move from number {case} on, {long_game}",
}
_WITHOUT_STORE = ("ceiling", "peer-memory", "peer-file", "apply", "replay")
_COLUMNS = (
    "Work",
    "Moves a CPU-second",
    "Spread",
    "Redis, µs a move",
    "p50, ms",
    "p99, ms",
    "Memory, MB",
    "Server busy",
    "Driver busy",
)


def render(results: Results) -> str:
    return "\n\n".join(_parts(results)) + "\n"


def splice(page: str, figures: str) -> str:
    """The page, with these figures between its two markers."""
    return f"{page[: page.index(START)]}{START}\n\n{figures}\n{page[page.index(END) :]}"


def _parts(results: Results) -> Iterator[str]:
    plan = results.plan
    yield (
        f"{'; '.join(results.machine)}.\nMedians of {plan.repeats} repeats at {plan.connections}"
        " connections, with the lowest and the highest in brackets."
    )
    if verdicts := judge(results):
        yield "### Against the targets"
        rows = [(*verdict[:3], "yes" if verdict.met else "**no**") for verdict in verdicts]
        yield _table(("Work", "Target", "Measured", "Met"), rows)
    if results.series:
        yield "### What a move costs"
        yield _table(_COLUMNS, (_costs(s, results) for s in results.series if s.row != "workers"))
    if results.footprints:
        yield "### Redis bytes per match"
        yield _table(
            ("Game", "Moves", "New", "Before the last move", "Ended, and packed"),
            (
                (
                    game,
                    *(
                        f"{n:,.0f}"
                        for n in (f.moves, f.new_bytes, f.unpacked_bytes, f.finished_bytes)
                    ),
                )
                for game, f in results.footprints.items()
            ),
        )
    if needs := sizing.size(results):
        yield "### Sizing for 100,000 players at once"
        yield sizing.ASSUMPTIONS
        yield _table(("What", "Worked out as", "Needs"), needs)


def _costs(series: Series, results: Results) -> Sequence[str]:
    samples = series.samples
    rates = [sample.rate for sample in samples]
    store = median(1e6 * sample.store_seconds / sample.moves for sample in samples)
    case = re.sub(r"\d{4,}", lambda number: f"{int(number[0]):,}", series.case)
    return (
        _NAMES[series.row].format(case=case, long_game=results.long_game),
        f"{median(rates):,.0f}",
        f"±{(max(rates) - min(rates)) / 2 / median(rates):.0%}",
        f"{store:.0f}" if series.row not in _WITHOUT_STORE else "",
        f"{median(sample.p50_ms for sample in samples):.1f}",
        f"{median(sample.p99_ms for sample in samples):.1f}",
        f"{max(sample.memory_mb for sample in samples):.0f}",
        f"{median(sample.server_seconds / sample.seconds for sample in samples):.0%}",
        f"{median(sample.driver_seconds / sample.seconds for sample in samples):.0%}",
    )


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
