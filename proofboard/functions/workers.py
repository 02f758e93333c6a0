"""One process that calls a function, as its host sees it."""

import asyncio
import codecs
import itertools
import json
import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from proofboard.functions import printing, tracebacks
from proofboard.functions.definitions import Command, Function, FunctionError
from proofboard.functions.processes import LINE_BYTES, Launcher, Process

Message = dict[str, Any]

LOAD_SECONDS = 300
_REPLY_KEYS = frozenset({"ready", "text", "output", "error"})
_COMMAND_ARGUMENTS = ["input", "params", "messages"]
_ANSWER_KEYS = ("output", "context", "steps", "usage", "cost")
_COMMAND_KEYS = frozenset({"text", "error", *_ANSWER_KEYS})
# How long an overdue process has to say where it hangs, or a dying one to exit by itself.
_GRACE_SECONDS = 1.0
_FORK_ADVICE = 'It ran in a forked process. If it hangs only there, give it `"isolate": False`.'
_REPLY_ADVICE = "A line that it printed has `output`, but an answer also has the call's `id`."


class Interrupted(Exception):
    """The process died or froze with several calls open, so it is not known whose fault that was."""


@dataclass
class Call:
    """`on_text` takes a piece of a streamed output, and where in the output that starts."""

    arguments: Message
    on_text: Callable[[int, str], None]
    cancelled: bool = False
    on_cancel: Callable[[], None] = lambda: None

    def cancel(self) -> None:
        self.cancelled = True
        self.on_cancel()


@dataclass
class _Open:
    call: Call
    reply: asyncio.Future[Message | None]
    streamed: int = 0


def failure(code: str, message: str) -> Message:
    return {"type": "error", "code": code, "message": message}


class Worker:
    """Once it is `retired` it takes no more calls, and it is killed when its open ones have ended."""

    def __init__(self, function: Function, launcher: Launcher, process: Process) -> None:
        self._function, self._launcher, self._process = function, launcher, process
        self._is_command = isinstance(function.code, Command)
        self._ids = map(str, itertools.count(1))
        self._open: dict[str, _Open] = {}
        self._ready: asyncio.Future[Message | None] = asyncio.get_running_loop().create_future()
        self._dumped = deque[str](maxlen=200)
        self._printed = printing.Printed()
        self._cause = ""
        self._ended_beside_others = False
        self._repeats_ids = False
        self.described: Message = {"role": function.role or "column", "arguments": _COMMAND_ARGUMENTS}
        self.retired = False
        self.ended = asyncio.create_task(self._read())

    async def load(self) -> None:
        if self._is_command:
            return
        await asyncio.wait([self._ready], timeout=LOAD_SECONDS)
        first: Message | None = (
            self._ready.result() if self._ready.done() else {"error": f"It did not load in {LOAD_SECONDS} s."}
        )
        if first is None or "error" in first:
            self.kill()
            raise FunctionError(first["error"] if first else self._death())
        self.described = first["ready"]

    def kill(self) -> None:
        self.retired = True
        if not self.ended.done():
            self._process.kill()

    async def call(self, call: Call) -> Message:
        """A `result` or an `error`. Raises `Interrupted`."""
        name, started = next(self._ids), time.perf_counter()
        opened = self._open[name] = _Open(call, asyncio.get_running_loop().create_future())
        arguments = {key: call.arguments.get(key) for key in self.described["arguments"]}
        if len(self._open) == 1:
            self._printed.text = ""
        if self._is_command:
            self._write({"id": name, **call.arguments})
        else:
            self._write({"id": name, "arguments": arguments})
            call.on_cancel = lambda: self._write({"id": name, "cancel": True})
        try:
            await asyncio.wait([opened.reply], timeout=self._function.timeout)
            if not opened.reply.done():
                return await self._time_out(name, opened)
        finally:
            del self._open[name]
            if self.retired and not self._open:
                self.kill()
        if (reply := opened.reply.result()) is None:
            if self._ended_beside_others:
                raise Interrupted
            return failure("FUNCTION_DIED", self._death())
        printed = self._printed.text if self._is_command else reply.get("printed", "")
        if reply.get("error") is not None:
            return failure("FUNCTION_FAILED", _with_printed(str(reply["error"]), printed))
        answer = {key: reply[key] for key in _ANSWER_KEYS if key in reply}
        return {"type": "result", **answer, "printed": printed, "seconds": time.perf_counter() - started}

    async def _time_out(self, name: str, opened: _Open) -> Message:
        message = f"It did not return within its timeout of {self._function.timeout:g} s"
        advice = f"\n{_FORK_ADVICE}" if self._process.forked else ""
        if self._is_command:
            self.kill()
            advice = f"\n{_REPLY_ADVICE}" if '"output"' in self._printed.text else ""
            message = f"{message} (`{self._function.origin}`).{advice}"
            return failure("TIMEOUT", _with_printed(message, self._printed.text))
        self._write({"id": name, "overdue": message})
        await asyncio.wait([opened.reply], timeout=_GRACE_SECONDS)
        if opened.reply.done() and (reply := opened.reply.result()):
            self.retired |= reply.get("lingers", False)
            if reply.get("blocks"):
                self._ended_beside_others = True
                self.kill()
            message = reply["error"] if "lingers" in reply else message
            return failure("TIMEOUT", _with_printed(message + advice, reply.get("printed", "")))
        self._ended_beside_others |= len(self._open) > 1
        self.retired = True
        self._process.dump_stacks()
        await asyncio.sleep(0.1)
        self.kill()
        if self._ended_beside_others:
            raise Interrupted
        return failure("TIMEOUT", self._with_dump(message) + advice)

    def _write(self, request: Message) -> None:
        if not self._process.requests.is_closing():
            self._process.requests.write(json.dumps(request).encode() + b"\n")

    async def _read(self) -> None:
        process = self._process
        printing = asyncio.create_task(self._pass_on_printed())
        try:
            while line := await process.replies.readline():
                self._hear(line)
        except ValueError:
            self._cause = f"It wrote a line of over {LINE_BYTES // 2**20} MB"
            process.kill()
        except OSError:
            pass
        self.retired = True
        self._ended_beside_others |= len(self._open) > 1
        # The end of its standard error shows that it has exited, and so that the status is its own.
        await asyncio.wait([printing], timeout=_GRACE_SECONDS)
        process.kill()
        process.requests.close()
        status = None
        with suppress(TimeoutError):
            status = await asyncio.wait_for(process.wait(), _GRACE_SECONDS * 5)
        printing.cancel()
        self._launcher.forget(process)
        self._cause = self._cause or _ending(status)
        for waiting in (self._ready, *(opened.reply for opened in self._open.values())):
            if not waiting.done():
                waiting.set_result(None)

    def _hear(self, line: bytes) -> None:
        text = line.decode(errors="replace")
        try:
            reply = json.loads(text)
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict) or not self._is_reply(reply):
            self._show(text) if self._is_command else self._dumped.append(text)
        elif not self._is_command and not self._ready.done():
            self._ready.set_result(reply)
        # A command has one call at a time, so it need not repeat the id.
        elif opened := self._open.get(str(reply.get("id", next(iter(self._open), None)))):
            if opened.reply.done():
                return
            if "output" in reply or reply.get("error") is not None:
                self._repeats_ids |= "id" in reply
                opened.reply.set_result(reply)
            elif isinstance(piece := reply.get("text"), str):
                opened.call.on_text(opened.streamed, piece)
                opened.streamed += len(piece)

    def _is_reply(self, line: Message) -> bool:
        """A command's log may be JSON too. Taken for a reply, a line of it would shift all later answers."""
        if _REPLY_KEYS.isdisjoint(line):
            return False
        if not self._is_command:
            return True
        if "id" in line:
            return str(line["id"]) in self._open
        return _COMMAND_KEYS.issuperset(line) and ("text" in line or not self._repeats_ids)

    async def _pass_on_printed(self) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        with suppress(OSError):
            while self._process.printed and (chunk := await self._process.printed.read(65_536)):
                self._show(decoder.decode(chunk))

    def _show(self, text: str) -> None:
        """On standard error, so that standard output holds only the results."""
        self._printed.add(text)
        with suppress(OSError, ValueError):
            sys.stderr.write(text)
            sys.stderr.flush()

    def _with_dump(self, message: str) -> str:
        place = self.described.get("place") or self._function.origin
        return tracebacks.with_frames(message, tracebacks.dumped_frames(self._dumped), place)

    def _death(self) -> str:
        if self._is_command or not self._ready.result():
            return _with_printed(f"{self._cause} (`{self._function.origin}`).", self._printed.text)
        return _with_printed(self._with_dump(self._cause), self._printed.text)


def _with_printed(message: str, printed: str) -> str:
    return f"{message}\nIt last printed:\n{printed.strip()}" if printed.strip() else message


def _ending(status: int | None) -> str:
    if status is None:
        return "Its process ended"
    if status >= 0:
        return f"Its process exited with status {status}"
    return f"Its process was killed by signal {-status}, {signal.strsignal(-status)}"
