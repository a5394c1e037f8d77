"""Gives every client the face of the blocking Python one, so that one test can drive them all."""

import asyncio
import inspect
import itertools
import json
import re
import subprocess
import threading
from collections.abc import AsyncIterator
from concurrent.futures import Future

import referee_client
from referee_client._errors import refusal_class
from tests.support.programs import ROOT, find_program, missing

PATIENCE = 120


class Blocking:
    """`Client` as it is."""

    connect = referee_client.Client
    verify_webhook = staticmethod(referee_client.verify_webhook)

    def close(self):
        pass


class Asyncio(Blocking):
    """`AsyncClient`, on an event loop in another thread."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()

    def connect(self, url, **options):
        return _Awaited(self, referee_client.AsyncClient(url, **options))

    def call(self, method, /, *args, **options):
        async def finish():
            result = method(*args, **options)
            return await result if inspect.isawaitable(result) else result

        result = asyncio.run_coroutine_threadsafe(finish(), self.loop).result(PATIENCE)
        is_client = re.fullmatch(r"Async\w+Client", type(result).__name__)
        return _Awaited(self, result) if is_client or isinstance(result, AsyncIterator) else result

    def close(self):
        self.call(self.loop.shutdown_asyncgens)
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()


class _Awaited:
    def __init__(self, runtime, target):
        self._runtime, self._target = runtime, target

    def __getattr__(self, name):
        member = getattr(self._target, name)
        if not callable(member):
            return member
        return lambda *args, **options: self._runtime.call(member, *args, **options)

    def __repr__(self):
        return repr(self._target)

    def __iter__(self):
        return self

    def __next__(self):
        if (item := self._runtime.call(anext, self._target, None)) is None:
            raise StopIteration
        return item


class JavaScript:
    """The npm package, in Node.js or, given its path, in Chromium."""

    def __init__(self, *chromium):
        if chromium and not (ROOT / "tests" / "node_modules" / "puppeteer-core").is_dir():
            missing("puppeteer-core")
        command = [find_program("node"), ROOT / "tests" / "javascript" / "host.js", *chromium]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, **pipes)
        self._waiting, self._ids, self._lock = {}, itertools.count(), threading.Lock()
        self._reader = threading.Thread(target=self._read_answers, daemon=True)
        self._reader.start()

    def connect(self, url, **options):
        options = {name: _in_milliseconds(name, value) for name, value in options.items()}
        return _Remote(self, 0, []).connect(url, **options)

    def verify_webhook(self, body, headers, secrets):
        body = body.decode() if isinstance(body, bytes) else body
        return _Remote(self, 0, []).verify_webhook(body, headers, secrets)

    def evaluate(self, script):
        return self.ask(script=script)["value"]

    def send(self, **call):
        with self._lock:
            call["id"] = next(self._ids)
            answer = self._waiting[call["id"]] = Future()
            self._process.stdin.write(json.dumps(call).encode() + b"\n")
            self._process.stdin.flush()
        return answer

    def ask(self, **call):
        answer = self.send(**call).result(PATIENCE)
        assert "crash" not in answer, answer["crash"]
        if "error" in answer:
            raise _python_error(answer["error"])
        return answer

    def close(self):
        with self._process:
            self._process.stdin.close()
            self._reader.join(PATIENCE)
            self._process.kill()

    def _read_answers(self):
        for answer in map(json.loads, self._process.stdout):
            self._waiting.pop(answer["id"]).set_result(answer)
        for waiting in list(self._waiting.values()):
            waiting.set_result({"crash": "The JavaScript host has exited."})


class _Remote:
    """A JavaScript object. Keywords become its methods' options, in camel case."""

    def __init__(self, runtime, number, iterators):
        self._runtime, self._number, self._iterators = runtime, number, iterators

    def __getattr__(self, name):
        member = {"object": self._number, "name": _camel_case(name)}
        answer = self._runtime.ask(**member)
        if "method" not in answer:
            return self._unpack(answer)

        def method(*args, **options):
            named = [{_camel_case(key): v for key, v in options.items()}] if options else []
            return self._unpack(self._runtime.ask(**member, args=[*args, *named]))

        setattr(self, name, method)
        return method

    def __iter__(self):
        return self

    def __next__(self):
        if (step := self.next())["done"]:
            raise StopIteration
        return step["value"]

    def close(self):
        """Leaves the loops that a test left open. A browser has six connections to a server."""
        for number in self._iterators:
            self._runtime.send(object=number, name="return", args=[])

    def _unpack(self, answer):
        if "iterator" in answer:
            self._iterators.append(answer["iterator"])
        if number := answer.get("iterator") or answer.get("object"):
            return _Remote(self._runtime, number, self._iterators)
        return bytes(answer["bytes"]) if "bytes" in answer else answer["value"]


def _camel_case(name):
    return re.sub("_([a-z])", lambda found: found[1].upper(), name)


def _in_milliseconds(name, value):
    if isinstance(value, referee_client.Retry):
        return {_camel_case(key): _in_milliseconds(key, v) for key, v in vars(value).items()}
    return value * 1000 if name.endswith(("timeout", "delay", "retry_after")) else value


_OWN_ERRORS = {
    "invalid_argument": referee_client.InvalidArgument,
    "invalid_webhook": referee_client.InvalidWebhook,
    "unexpected_answer": referee_client.UnexpectedAnswer,
    "connection_failed": referee_client.ConnectionFailed,
    "timeout": referee_client.ConnectionFailed,
    "untrusted_certificate": referee_client.ConnectionFailed,
}


def _python_error(fields):
    code = fields["code"]
    error = (_OWN_ERRORS.get(code) or refusal_class(fields["status"], code))(code, fields["detail"])
    for name in ("status", "request_id", "uncertain", "errors", "move_index"):
        setattr(error, name, fields[_camel_case(name)])
    error.retry_after = fields["retryAfter"] and fields["retryAfter"] / 1000
    return error
