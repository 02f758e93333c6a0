"""A host makes the calls that a run asks for, and keeps their results in case a reply is lost.

`docs/functions.md` describes the messages. The engine repeats a question until it is answered, so whatever
carries them may drop some.
"""

import asyncio
import json
import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, Self

from proofboard.functions.background import BackgroundLoop
from proofboard.functions.definitions import Function, FunctionError
from proofboard.functions.pool import Pool
from proofboard.functions.processes import Launcher
from proofboard.functions.workers import Call, Message, failure

# Takes a batch of messages, as a JSON list in UTF-8.
Listener = Callable[[bytes], None]

KEPT_RESULTS, KEPT_BYTES = 20_000, 256 * 1024 * 1024
_BATCH_BYTES = 512 * 1024
_ERROR_CHARACTERS = 4_000
# The batch and the message are two levels of nesting themselves.
_ENVELOPE_LEVELS = 2
_compact = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


class AnyHost(Protocol):
    """A host, here or in another process. Its methods may be called from any thread, and do not wait."""

    id: str
    offer: Message

    def receive(self, batch: bytes | str) -> None: ...

    def listen(self, listener: Listener | None) -> None:
        """`listener` is called on a thread of the host's, and must not wait."""


class Host:
    """Entering loads the functions, or raises `FunctionError`. Leaving ends all of their processes.

    The functions of a `shared` host serve every board of the organization. Otherwise they serve only runs
    that name the host's `id`, and their answers are reused only within the same `scope`.
    """

    def __init__(self, functions: Sequence[Function], scope: str = "", *, shared: bool = False) -> None:
        self.id = f"host_{secrets.token_hex(12)}"
        self.offer: Message = {"host": self.id, "scope": scope, "shared": shared, "functions": []}
        self._launcher = Launcher()
        self._pools = [Pool(function, self._launcher) for function in functions]
        self._listener: Listener | None = None
        self._open: dict[str, tuple[Call, asyncio.Task[None]]] = {}
        self._results = OrderedDict[str, bytes]()
        self._kept_bytes = 0
        self._unsent: list[bytes] = []
        self._limits: Message = {}

    def __enter__(self) -> Self:
        self._background = BackgroundLoop("proofboard host")
        try:
            self._background.run(self._start())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._listener = None
        self._background.run(self._stop())
        self._background.close()
        self._launcher.close()

    def receive(self, batch: bytes | str) -> None:
        with suppress(RuntimeError):  # The host has been left.
            self._background.loop.call_soon_threadsafe(self._handle, batch)

    def listen(self, listener: Listener | None) -> None:
        self._listener = listener

    async def _start(self) -> None:
        self.offer["functions"] = await asyncio.gather(*map(self._offer_of, self._pools))

    async def _offer_of(self, pool: Pool) -> Message:
        function = pool.function
        try:
            described = await pool.start()
        except FunctionError as error:
            origin = "" if function.origin == function.name else f" ({function.origin})"
            title = f"The {function.role or 'function'} `{function.name}`{origin}"
            raise FunctionError(f"{title}: {error.message}") from None
        declared = {
            name: getattr(function, name) for name in ("name", "origin", "version", "concurrency", "params")
        }
        return declared | {name: described.get(name) for name in ("role", "arguments", "description")}

    async def _stop(self) -> None:
        self._pools, pools = [], self._pools
        for _, task in self._open.values():
            task.cancel()
        await asyncio.gather(*(pool.close() for pool in pools))

    def _handle(self, batch: bytes | str) -> None:
        for message in json.loads(batch) if self._pools else ():
            kind, name = message["type"], message.get("id")
            if kind == "accepted":
                self._limits = message
            elif name in self._results:
                if kind != "cancel":
                    self._send(self._results[name])
            elif kind == "cancel":
                if name in self._open:
                    self._open[name][0].cancel()
            elif kind == "call" and name not in self._open:
                address = {"function": message["function"], "id": name}
                call = Call(message["arguments"], partial(self._stream, address))
                self._open[name] = call, asyncio.create_task(self._make(address, call))
            elif kind in ("call", "check"):
                state = "working" if name in self._open else "unknown"
                self._send(_encode({"type": state, "function": message["function"], "id": name}))

    def _stream(self, address: Message, offset: int, text: str) -> None:
        # A character takes up to six bytes in JSON. The result has the whole output in any case.
        if len(text) * 6 <= self._limits["bytes"] and offset <= self._limits["bytes"]:
            self._send(_encode({"type": "text", **address, "offset": offset, "text": text}))

    async def _make(self, address: Message, call: Call) -> None:
        try:
            result = await self._pools[address["function"]].call(call)
        finally:
            del self._open[address["id"]]
        if call.cancelled and result["type"] == "error":
            # Another worker may take the cell over, and then the call is made again.
            return
        encoded = self._results[address["id"]] = self._within_limits(address, result)
        self._kept_bytes += len(encoded)
        while len(self._results) > KEPT_RESULTS or self._kept_bytes > KEPT_BYTES:
            self._kept_bytes -= len(self._results.popitem(last=False)[1])
        self._send(encoded)

    def _within_limits(self, address: Message, result: Message) -> bytes:
        """The server would close the connection over a message that breaks its limits."""
        most_bytes, most_levels = self._limits["bytes"], self._limits["nesting"] - _ENVELOPE_LEVELS
        if result["type"] == "error":
            return _encode({**result, **address, "message": result["message"][:_ERROR_CHARACTERS]})
        if _is_deeper(list(result.values()), most_levels):
            code, wrong = "LIMIT_EXCEEDED", f"is nested more than {most_levels} levels deep"
        else:
            try:
                if len(encoded := _encode(result | address)) <= most_bytes:
                    return encoded
                code, wrong = (
                    "OUTPUT_TOO_LARGE",
                    f"has {len(encoded):,} bytes, over the limit of {most_bytes:,}",
                )
            except ValueError:
                code, wrong = "FUNCTION_FAILED", "is not JSON: it holds NaN or an infinite number"
        origin = self._pools[address["function"]].function.origin
        return _encode(failure(code, f"What it returned {wrong} (`{origin}`).") | address)

    def _send(self, message: bytes) -> None:
        if not self._unsent:
            self._background.loop.call_soon(self._flush)
        self._unsent.append(message)

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        batches: list[list[bytes]] = []
        size = 0
        for message in unsent:
            size += len(message) + 1
            if not batches or size > min(_BATCH_BYTES, self._limits["bytes"]):
                batches.append([])
                size = len(message)
            batches[-1].append(message)
        if listener := self._listener:
            for batch in batches:
                listener(b"[" + b",".join(batch) + b"]")


def _encode(message: Message) -> bytes:
    # This writes a lone surrogate as JSON's own escape.
    return _compact(message).encode(errors="backslashreplace")


def _is_deeper(values: list[Any], levels: int) -> bool:
    for _ in range(levels + 1):
        if not (nested := [value for value in values if isinstance(value, dict | list)]):
            return False
        values = [item for value in nested for item in (value.values() if isinstance(value, dict) else value)]
    return True
