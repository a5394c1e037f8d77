"""Sends commands to the right servers in batches, and decides which failures to try again.

A command is sent twice if its reply is lost, so each must be safe to repeat. A timeout is never
tried again: the caller has waited long enough, and the outcome is unknown.
"""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import redis
from redis import exceptions as faults

from ..address import RedisAddress
from ..errors import StoreUnavailable
from .batching import Batcher, Command
from .options import FAULTS, describe
from .scripts import Script
from .topology import Topology, open_topology

_ATTEMPTS = 6
_RECONNECTIONS = 2
_MIGRATION_PAUSE_SECONDS = 0.1
_WRONG_SERVER = (faults.ConnectionError, faults.ReadOnlyError, faults.ClusterDownError)
"""`ClusterDownError` includes MASTERDOWN."""
_FORBIDDEN_TEXTS = ("unknown command", "ACL failure in script", "script can't run this command")
"""Redis gives these no error code of their own."""


class WrongType(StoreUnavailable):
    """A key holds another type of value than Referee wrote."""


class Forbidden(StoreUnavailable):
    """Redis doesn't let this user run the command."""


@dataclass(slots=True)
class Call:
    """One command, and how far it has got."""

    key: bytes
    command: Command
    script: Script | None = None
    client: redis.Redis | None = None
    """Where to send it, if not to the key's primary."""
    asking: bool = False
    reconnections: int = 0
    reply: Any = None


def script_call(script: Script, keys: Sequence[bytes], *arguments: bytes | str | int) -> Call:
    return Call(keys[0], ("EVALSHA", script.sha, len(keys), *keys, *arguments), script)


class Executor:
    def __init__(self, address: RedisAddress, wait_replicas: int) -> None:
        self._address = address
        self._wait_replicas = wait_replicas
        self._pid = os.getpid()
        self._topology = open_topology(address)
        self._batchers: dict[tuple[redis.Redis, int], Batcher] = {}

    @property
    def topology(self) -> Topology:
        if self._pid != os.getpid():  # A forked child has its parent's locks, but not its threads.
            self._topology, self._batchers = open_topology(self._address), {}
            self._pid = os.getpid()
        return self._topology

    def run(self, call: Call, *, durable: bool = False) -> Any:
        """With `durable`, a true reply is held until the replicas have the command's writes."""
        return self.run_all([call], durable=durable)[0]

    def run_all(
        self, calls: Sequence[Call], *, durable: bool = False, partial: bool = False
    ) -> list[Any]:
        """With `partial`, a call that fails gives None, unless they all fail."""
        pending = calls
        try:
            for _ in range(_ATTEMPTS):
                self._send(pending, self._wait_replicas if durable else 0, partial)
                failed = [call for call in pending if isinstance(call.reply, Exception)]
                if not failed or not (pending := self._prepare_again(failed)):
                    break
        except FAULTS as fault:
            raise _unavailable(fault) from None
        errors = [call.reply for call in calls if isinstance(call.reply, Exception)]
        if errors and (not partial or len(errors) == len(calls)):
            raise _unavailable(errors[0])
        return [None if isinstance(call.reply, Exception) else call.reply for call in calls]

    def ask_primaries(self, command: Command) -> list[Any]:
        primaries = self.topology.primaries()
        if len(primaries) == 1:
            return [self.run(Call(b"", command))]
        return self.run_all([Call(b"", command, client=client) for client in primaries])

    def _send(self, calls: Sequence[Call], replicas: int, partial: bool) -> None:
        topology = self.topology
        by_client: dict[redis.Redis, list[Call]] = {}
        for call in calls:
            by_client.setdefault(call.client or topology.client_for(call.key), []).append(call)
        for client, group in by_client.items():
            commands: list[Command] = []
            for call in group:
                commands += [("ASKING",), call.command] if call.asking else [call.command]
            batcher = self._batchers.get((client, replicas)) or self._batchers.setdefault(
                (client, replicas), Batcher(client, replicas)
            )
            replies = iter(batcher.call(commands))
            for call in group:
                if call.asking:
                    next(replies)
                call.reply = next(replies)
                if isinstance(call.reply, Exception):
                    self._note_failure(call, client, partial)

    def _note_failure(self, call: Call, client: redis.Redis, partial: bool) -> None:
        fault = call.reply
        if isinstance(fault, faults.AskError):
            call.client = self._topology.follow(fault, client)
            call.asking = not isinstance(fault, faults.MovedError)
        elif isinstance(fault, (*_WRONG_SERVER, faults.TimeoutError)):
            # The idle connections are no better: a firewall has forgotten them too, or the name
            # now leads to another primary, as after a hosted service's failover.
            client.connection_pool.disconnect(inuse_connections=False)
            self._topology.refresh()
            if isinstance(fault, faults.TimeoutError) and not partial:
                raise fault

    def _prepare_again(self, failed: list[Call]) -> list[Call]:
        """The calls that are worth another attempt."""
        again = [call for call in failed if _prepare(call)]
        if any(isinstance(call.reply, _WRONG_SERVER) for call in again):
            self._topology.refresh(wait=True)
        elif any(isinstance(call.reply, faults.TryAgainError) for call in again):
            time.sleep(_MIGRATION_PAUSE_SECONDS)
        return again


def _prepare(call: Call) -> bool:
    if isinstance(call.reply, faults.NoScriptError) and call.script:
        call.command = ("EVAL", call.script.source, *call.command[2:])
        return True
    if isinstance(call.reply, faults.AskError):
        return True
    if call.key:
        call.client, call.asking = None, False
    if isinstance(call.reply, _WRONG_SERVER):
        call.reconnections += 1
        return call.reconnections <= _RECONNECTIONS
    return isinstance(call.reply, faults.TryAgainError)


def _unavailable(fault: Exception) -> StoreUnavailable:
    if isinstance(fault, StoreUnavailable):
        return StoreUnavailable(*fault.args)  # A batch's callers mustn't raise one object.
    text = f"Redis: {describe(fault)}"
    if isinstance(fault, faults.NoPermissionError) or any(t in text for t in _FORBIDDEN_TEXTS):
        return Forbidden(text)
    return WrongType(text) if "WRONGTYPE" in text else StoreUnavailable(text)
