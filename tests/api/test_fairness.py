"""Costly work takes turns."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from referee import fairness
from referee.fairness import costly_work, pause
from tests.support.processes import wait_until


def queue_up(threads, *jobs):
    """Each is waiting for its turn before the next one asks. The caller holds the turn."""
    futures = []
    for job in jobs:
        futures.append(threads.submit(costly_work()(job)))
        wait_until(lambda: len(fairness._queue._tickets) == 1 + len(futures), "a place")
    return futures


def test_work_runs_one_at_a_time_in_the_order_of_arrival():
    order = []
    with ThreadPoolExecutor(5) as threads, costly_work():
        queue_up(threads, *(lambda n=n: order.append(n) for n in range(5)))
        order.append("first")
    assert order == ["first", 0, 1, 2, 3, 4]


@pytest.mark.parametrize(("slice_seconds", "expected"), [(0, "ababab"), (3600, "aaabbb")])
def test_a_pause_hands_over_once_the_slice_is_used(monkeypatch, slice_seconds, expected):
    monkeypatch.setattr(fairness, "_SLICE_SECONDS", slice_seconds)
    monkeypatch.setattr(fairness, "_LONGEST_REST_SECONDS", 0)
    order = []

    def work(name):
        for step in range(3):
            order.append(name)
            if (name, step) != ("b", 2):
                pause()

    with ThreadPoolExecutor(2) as threads, costly_work():
        queue_up(threads, lambda: work("a"), lambda: work("b"))
    assert "".join(order) == expected


def test_a_failure_frees_the_turn_and_blocks_may_nest():
    with ThreadPoolExecutor(2) as threads, costly_work(), costly_work():
        failed, after = queue_up(threads, lambda: 1 / 0, lambda: "ran")
    assert (type(failed.exception()), after.result()) == (ZeroDivisionError, "ran")
