"""A host and the `proofboard` command that it has started, at the two ends of a socket.

The first line is the host's offer, and each further one is a batch of messages.
"""

import json
import queue
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Self

from proofboard.functions.definitions import FunctionError
from proofboard.functions.host import AnyHost, Listener


class _Lines:
    """Reads and writes on threads of its own, so that neither side ever waits for the other."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._unsent = queue.SimpleQueue[bytes | None]()
        self.incoming = connection.makefile("rb")

    def start(self, on_line: Callable[[bytes], None]) -> None:
        threading.Thread(target=self._read, args=(on_line,), daemon=True).start()
        threading.Thread(target=self._write, daemon=True).start()

    def send(self, line: bytes | str) -> None:
        self._unsent.put((line.encode() if isinstance(line, str) else line) + b"\n")

    def close(self) -> None:
        self._unsent.put(None)
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)
        self._connection.close()

    def _read(self, on_line: Callable[[bytes], None]) -> None:
        with suppress(OSError), self.incoming:
            for line in self.incoming:
                if line.endswith(b"\n"):
                    on_line(line[:-1])

    def _write(self) -> None:
        with suppress(OSError):
            while line := self._unsent.get():
                self._connection.sendall(line)


@contextmanager
def serve_on(host: AnyHost, connection: socket.socket) -> Iterator[None]:
    """For a `RemoteHost` at the other end. Leaving closes the socket."""
    lines = _Lines(connection)
    lines.send(json.dumps(host.offer))
    host.listen(lines.send)
    lines.start(host.receive)
    try:
        yield
    finally:
        host.listen(None)
        lines.close()


class RemoteHost:
    """Stands in for the host that is served at the other end of the socket."""

    def __init__(self, connection: socket.socket) -> None:
        self._lines = _Lines(connection)
        self._listener: Listener | None = None
        if not (first := self._lines.incoming.readline()):
            raise FunctionError("The program that has the functions has gone.")
        self.offer = json.loads(first)
        self.id: str = self.offer["host"]

    def __enter__(self) -> Self:
        self._lines.start(self._hear)
        return self

    def __exit__(self, *_: object) -> None:
        self._lines.close()

    def receive(self, batch: bytes | str) -> None:
        self._lines.send(batch)

    def listen(self, listener: Listener | None) -> None:
        self._listener = listener

    def _hear(self, batch: bytes) -> None:
        if listener := self._listener:
            listener(batch)
