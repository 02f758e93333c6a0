"""Telling which call printed what, in a process that has several open at once."""

from __future__ import annotations

import sys
from contextvars import ContextVar
from typing import Any, TextIO

KEPT_CHARACTERS = 2_000


class Printed:
    """The end of what one call has written."""

    text = ""

    def add(self, text: str) -> None:
        self.text = (self.text + text)[-KEPT_CHARACTERS:]


current: ContextVar[Printed | None] = ContextVar("printed", default=None)


class _Copying:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        count = self._stream.write(text)
        if printed := current.get():
            printed.add(text)
        return count

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def copy_streams() -> None:
    """From now on, what a call writes to `sys.stdout` or `sys.stderr` is also added to its `current`."""
    sys.stdout, sys.stderr = _Copying(sys.stdout), _Copying(sys.stderr)
