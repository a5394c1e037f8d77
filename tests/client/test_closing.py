"""A Python stream ends when it is closed or cancelled, whatever it is waiting for."""

import asyncio
import json
import resource
import threading

import pytest

from referee_client import AsyncClient, Retry
from referee_client._io import AsyncStop, Stop
from tests.client.helpers import answer, problem, python_only
from tests.support.processes import wait_until

FIRST = {"match": {"version": 0, "status": "playing"}, "log": []}
OPENS = answer(200, f"data: {json.dumps(FIRST)}\n\n", "text/event-stream")
# Far longer than any test waits, so a stream that ends was stopped, and didn't time out.
FOR_EVER = {
    "timeout": 3600,
    "stream_timeout": 3600,
    "retry": Retry(first_delay=3600, max_delay=3600),
}


class HangUp(threading.Event):
    """As a part of a script's answer, it waits until the client closes the connection."""

    def watch(self, connection):
        connection.recv(1)
        self.set()


def note_sleeps(monkeypatch):
    began = threading.Event()
    for kind in (Stop, AsyncStop):
        monkeypatch.setattr(kind, "sleep", lambda *a, sleep=kind.sleep: began.set() or sleep(*a))
    return began


@python_only
@pytest.mark.parametrize("closed", ["stream", "client"])
@pytest.mark.parametrize("waiting_for", ["head", "event", "retry", "feed"])
def test_a_stream_ends_when_it_is_closed_from_elsewhere(
    connect, script, monkeypatch, closed, waiting_for
):
    hang_up, slept, received = HangUp(), note_sleeps(monkeypatch), []
    script.answers, is_waiting = {
        "head": ([hang_up], lambda: script.requests),
        "event": ([[OPENS, hang_up]], lambda: received),
        "retry": ([problem(503, "draining")], slept.is_set),
        "feed": (
            [answer(200, {"events": [], "cursor": "c"}), hang_up],
            lambda: script.requests[1:],
        ),
    }[waiting_for]
    client = connect(script.url, **FOR_EVER)
    stream = client.feed() if waiting_for == "feed" else client.game("any").match("m").stream()
    reader = threading.Thread(target=lambda: received.extend(stream) or received.append("end"))
    reader.daemon = True
    reader.start()
    wait_until(is_waiting, "the stream to wait")
    {"stream": stream, "client": client}[closed].close()
    reader.join(60)
    assert received == ([FIRST, "end"] if waiting_for == "event" else ["end"])
    if waiting_for == "event":
        assert hang_up.wait(60)


def test_a_stream_is_still_a_generator_and_closing_a_client_spares_later_ones(connect_as, script):
    first, second = HangUp(), HangUp()
    script.answers = [[OPENS, first], [OPENS, second]]
    client = connect_as("blocking", script.url)
    match = client.game("any").match("m")
    later = match.stream()
    with match.stream() as updates:
        assert updates.send(None) == FIRST
    assert first.wait(60)
    client.close()
    assert next(later) == FIRST
    with pytest.raises(KeyError):
        later.throw(KeyError())
    assert second.wait(60)


@pytest.mark.parametrize("how", ["cancel while waiting", "cancel in the loop", "break"])
def test_a_task_that_stops_reading_closes_its_stream(script, how):
    hang_up = HangUp()
    script.answers = [[OPENS, hang_up]]

    async def follow(updates, has_begun):
        async for _ in updates:
            has_begun.set()
            if how == "break":
                break
            if how == "cancel in the loop":
                await asyncio.Future()

    async def main():
        async with AsyncClient(script.url, **FOR_EVER) as client:
            updates, has_begun = client.game("any").match("m").stream(), asyncio.Event()
            task = asyncio.create_task(follow(updates, has_begun))
            if how == "break":
                del updates
            await has_begun.wait()
            task.cancel()
            await asyncio.wait([task])
            assert task.cancelled() == (how != "break")
            assert await asyncio.to_thread(hang_up.wait, 60)

    asyncio.run(main())


def test_an_async_client_works_on_one_event_loop_after_another(server):
    client = AsyncClient(server.url, retry=Retry(attempts=1))
    assert asyncio.run(client.games()) == asyncio.run(client.games())


@pytest.fixture
def many_files():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4096)), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def test_one_process_holds_a_thousand_streams_and_still_plays(many_files, server):
    async def main():
        async with AsyncClient(server.url, timeout=200, stream_timeout=200) as client:
            game = client.game("cool-runnings")
            matches = [await game.create_match([{}, {}]) for _ in range(10)]
            streams = [match.stream() for match in matches for _ in range(100)]
            for start in range(0, len(streams), 100):
                await asyncio.gather(*map(anext, streams[start : start + 100]))
            following = asyncio.gather(*map(anext, streams))
            for match in matches:
                seat = match.seat((await match.read())["to_act"][0])
                await seat.play((await seat.read())["legal_actions"][0]["action"])
            return [update["match"]["version"] for update in await following]

    assert asyncio.run(main()) == [1] * 1000
