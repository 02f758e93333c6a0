"""Calls one Python function for its host. They exchange JSON lines.

It first writes `{"ready": what the function takes}`, or an `error`. To `{"id", "arguments"}` it replies with
`text` any number of times, and then with `output` or `error`. `{"id", "cancel": true}` asks a call to end,
and `{"id", "overdue": message}` asks where it hangs.
"""

from __future__ import annotations

import asyncio
import ctypes
import faulthandler
import inspect
import json
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO, NoReturn

from proofboard.functions import printing, tracebacks
from proofboard.functions.values import Answer, Score, plain

ARGUMENTS = {
    "column": ("input", "params", "messages"),
    "scorer": ("input", "output", "expected_output", "metadata", "context", "steps"),
}


class Unusable(Exception):
    """The function cannot be called as it is."""


def describe(function: Any, role: str | None) -> dict[str, Any]:
    """Without a `role`, it is a scorer if it names an argument that only scorers get."""
    if not callable(function):
        raise Unusable(f"It is {type(function).__name__}, not a function.")
    place = tracebacks.definition_of(function)
    try:
        parameters = inspect.signature(function).parameters
    except ValueError:
        raise Unusable("Its arguments have no names. Wrap it in a function of your own.") from None
    if role is None:
        role = "scorer" if set(parameters) & set(ARGUMENTS["scorer"][1:]) else "column"
    known, named = ARGUMENTS.get(role, ()), ["input", "arguments"] if role == "tool" else []
    for name, parameter in () if role == "tool" else parameters.items():
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if name in known and parameter.kind is not parameter.POSITIONAL_ONLY:
            named.append(name)
        elif not _is_bound(function, parameter):
            raise Unusable(
                f"A {role} cannot take the argument `{name}` ({place}). "
                f"Arguments are passed by name, and it may name: {', '.join(known)}."
            )
    description = inspect.getdoc(function) if inspect.isroutine(function) else None
    return {"role": role, "arguments": named, "place": place, "description": (description or "")[:1000]}


def _for_tool(function: Any, input: Any, arguments: dict[str, Any]) -> dict[str, Any]:
    """The model's arguments by name. A tool may name `arguments` for them all, and `input` for the row."""
    named = inspect.signature(function).parameters
    row = {"input": input} if "input" in named else {}
    return row | (
        {"arguments": arguments} if "arguments" in named and "arguments" not in arguments else arguments
    )


def _is_bound(function: Any, parameter: inspect.Parameter) -> bool:
    """Whether its default is meant, as in `lambda input, k=k: …`, and is not a misspelt argument's."""
    from difflib import get_close_matches

    if parameter.name in getattr(function, "keywords", ()):
        return True
    every = {name for names in ARGUMENTS.values() for name in names}
    mistaken = parameter.name == "expected" or get_close_matches(parameter.name, every, cutoff=0.85)
    return parameter.default is not parameter.empty and not mistaken


_encode = json.JSONEncoder(allow_nan=False, separators=(",", ":"), default=plain).encode


class _Call:
    def __init__(self, request: dict[str, Any]) -> None:
        self.id, self.arguments = request["id"], request["arguments"]
        self.cancelled = False
        self.thread_id: int | None = None
        self.task: asyncio.Task[Any] | None = None
        self.awaited: Any = None
        self.pieces: list[str] = []
        self.last: Any = None
        self.printed = printing.Printed()


class _Cancelled(BaseException):
    pass


class Runner:
    """Plain functions run on threads, and what they leave to be awaited on one event loop.

    `interrupts`: nobody can kill its process, so it raises an exception in a thread that is overdue.
    """

    def __init__(self, requests: BinaryIO, replies: BinaryIO, *, interrupts: bool = False) -> None:
        self._requests, self._replies, self._interrupts = requests, replies, interrupts
        self._writing = threading.Lock()
        self._calls: dict[str, _Call] = {}
        self._waiting: queue.SimpleQueue[_Call | None] = queue.SimpleQueue()
        self._threads = 1
        self._loop = asyncio.new_event_loop()
        self._loop_thread = threading.Thread(target=self._run_loop, daemon=True)

    def serve(
        self, load: Callable[[], Any], role: str | None, name: str, at_end: Callable[[], object]
    ) -> None:
        """The calling thread loads the function and makes calls too, as it would in a script."""
        try:
            self._function = load()
            self._described = describe(self._function, role)
        except BaseException as error:
            known = isinstance(error, Unusable)
            self._write({"error": str(error) if known else tracebacks.of_exception(error, name)})
            self._loop.close()
            return
        self._write({"ready": self._described})
        self._loop_thread.start()
        threading.Thread(target=self._read, args=(at_end,), daemon=True).start()
        self._work()

    def _read(self, at_end: Callable[[], object]) -> None:
        with suppress(OSError):
            for line in self._requests:
                request = json.loads(line)
                if "arguments" in request:
                    self._begin(_Call(request))
                elif call := self._calls.get(request["id"]):
                    self._stop(call, request.get("overdue"))
        at_end()
        for call in list(self._calls.values()):
            self._stop(call, "")
        for _ in range(self._threads):
            self._waiting.put(None)
        self._loop.call_soon_threadsafe(self._loop.call_later, 1, self._loop.stop)

    def _run_loop(self) -> None:
        try:
            self._loop.run_forever()
        except (SystemExit, KeyboardInterrupt):
            # From a task that the function started. Whoever awaits that task gets the exception too.
            self._run_loop()
        else:
            self._loop.close()

    def _begin(self, call: _Call) -> None:
        self._calls[call.id] = call
        if inspect.iscoroutinefunction(self._function) or inspect.isasyncgenfunction(self._function):
            self._call(call)
            return
        if len(self._calls) > self._threads:
            self._threads += 1
            threading.Thread(target=self._work, daemon=True).start()
        self._waiting.put(call)

    def _work(self) -> None:
        with suppress(_Cancelled):
            while call := self._waiting.get():
                self._call(call)

    def _call(self, call: _Call) -> None:
        call.thread_id = threading.get_ident()
        printing.current.set(call.printed)
        try:
            is_tool = self._described["role"] == "tool"
            value = self._function(
                **_for_tool(self._function, **call.arguments) if is_tool else call.arguments
            )
            if inspect.isawaitable(value) or inspect.isasyncgen(value):
                call.thread_id, call.awaited = None, value
                asyncio.run_coroutine_threadsafe(self._await(call), self._loop)
                return
            if inspect.isgenerator(value):
                value = self._drain(call, value)
        except BaseException as error:
            self._fail(call, error)
        else:
            self._finish(call, value)

    def _drain(self, call: _Call, generator: Any) -> Any:
        while True:
            try:
                self._take(call, next(generator))
            except StopIteration as end:
                return self._streamed(call, call.last if end.value is None else end.value)

    async def _await(self, call: _Call) -> None:
        call.task, value = asyncio.current_task(), call.awaited
        try:
            if inspect.isawaitable(value):
                value = call.awaited = await value
            if inspect.isasyncgen(value):
                async for piece in value:
                    self._take(call, piece)
                value = self._streamed(call, call.last)
        except BaseException as error:
            self._fail(call, error)
        else:
            self._finish(call, value)

    def _take(self, call: _Call, piece: Any) -> None:
        if call.cancelled:
            raise _Cancelled
        if isinstance(piece, Answer):
            call.last = piece
        elif isinstance(piece, str):
            call.pieces.append(piece)
            self._write({"id": call.id, "text": piece})
        # A vendor's stream has chunks whose text is None.
        elif piece is not None:
            raise TypeError(
                f"A generator yields text, and may end with an Answer, not {type(piece).__name__}."
            )

    def _streamed(self, call: _Call, last: Any) -> Any:
        if isinstance(last, Answer) and last.output is None:
            last.output = "".join(call.pieces)
        return "".join(call.pieces) if last is None else last

    def _finish(self, call: _Call, value: Any) -> None:
        place = self._described["place"]
        try:
            if self._described["role"] == "scorer":
                score = value if isinstance(value, Score) else Score(value)
                reply = {"output": {"value": score.value, "reasoning": score.reasoning}}
            else:
                reply = vars(value) if isinstance(value, Answer) else {"output": value}
            line = _encode({"id": call.id, **reply, "printed": call.printed.text})
        except Exception as error:
            wrong = str(error).rstrip(".")
            if self._described["role"] == "column":
                wrong = f"What it returned is not JSON: {wrong}"
            line = _encode({"id": call.id, "error": f"{wrong} ({place})"})
        self._calls.pop(call.id, None)
        self._write_line(line)

    def _fail(self, call: _Call, error: BaseException) -> None:
        self._calls.pop(call.id, None)
        message = tracebacks.of_exception(error, self._described["place"])
        self._write({"id": call.id, "error": message, "printed": call.printed.text})

    def _stop(self, call: _Call, overdue: str | None) -> None:
        def report(frames: Any, **state: bool) -> None:
            if overdue:
                message = tracebacks.with_frames(overdue, frames, self._described["place"])
                self._write({"id": call.id, "error": message, "printed": call.printed.text, **state})

        def cancel_task() -> None:
            if call.task and not call.task.done():
                report(tracebacks.awaited_frames(call.awaited), lingers=False)
                call.task.cancel()

        blocks_loop = call.task is not None and asyncio.current_task(self._loop) is call.task
        thread_id = self._loop_thread.ident if blocks_loop else call.thread_id
        if overdue is not None and thread_id:
            frames = traceback.extract_stack(sys._current_frames()[thread_id])
            report(frames, lingers=True, blocks=blocks_loop)
            if self._interrupts:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread_id), ctypes.py_object(_Cancelled)
                )
        call.cancelled = True
        self._loop.call_soon_threadsafe(cancel_task)

    def _write(self, reply: dict[str, Any]) -> None:
        self._write_line(_encode(reply))

    def _write_line(self, line: str) -> None:
        with self._writing, suppress(OSError, ValueError):
            self._replies.write(line.encode() + b"\n")
            self._replies.flush()


def serve_as_process(
    requests: BinaryIO, replies: BinaryIO, load: Callable[[], Any], role: str | None, name: str
) -> NoReturn:
    """In a process of its own, which tells its host where it was when it died."""
    exit_now, own_pid = os._exit, os.getpid()

    def exit_with_traceback(status: int) -> NoReturn:
        if os.getpid() == own_pid:
            faulthandler.dump_traceback(replies, all_threads=False)
        exit_now(status)

    try:
        faulthandler.enable(replies, all_threads=False)
        if hasattr(signal, "SIGUSR1"):
            faulthandler.register(signal.SIGUSR1, replies)
        os._exit = exit_with_traceback
        printing.copy_streams()
        Runner(requests, replies).serve(load, role, name, at_end=lambda: exit_now(0))
    finally:
        exit_now(1)
