"""Saying where in the user's code something went wrong."""

from __future__ import annotations

import inspect
import os
import re
import sysconfig
import traceback
from collections.abc import Iterable
from pathlib import Path
from traceback import FrameSummary
from typing import Any

_LAST_FRAMES = 4
_MESSAGE_CHARACTERS = 1_000
_OURS = str(Path(__file__).parent) + os.sep
_STANDARD_LIBRARY = sysconfig.get_path("stdlib") + os.sep
_LIBRARY = re.compile(r"(^<frozen |[/\\](site|dist)-packages[/\\]|[/\\]lib[/\\]python3\.\d+[/\\])")
_DUMPED_FRAME = re.compile(r'\s*File "(.+)", line (\d+) in (.+)')


def _is_users(frame: FrameSummary) -> bool:
    return not (frame.filename.startswith(_STANDARD_LIBRARY) or _LIBRARY.search(frame.filename))


def _place(filename: str, line: int | None) -> str:
    """Without the folders, since the message may go to a server that others read."""
    return f"{Path(filename).name}, line {line}"


def with_frames(message: str, frames: Iterable[FrameSummary], otherwise: str) -> str:
    """`message` with the last frames. Its first line gains the user's last line, or the place `otherwise`."""
    frames = [frame for frame in frames if not frame.filename.startswith((_OURS, "<frozen importlib"))]
    users = [frame for frame in frames if _is_users(frame)]
    first, *rest = message.split("\n")
    if not users:
        return "\n".join([f"{first} ({otherwise})", *rest])
    shown = frames[frames.index(users[0]) :][-_LAST_FRAMES:]
    if users[-1] not in shown:
        shown.insert(0, users[-1])
    lines = [
        f"  {_place(frame.filename, frame.lineno)}, in {frame.name}: {(frame.line or '…')[:200]}"
        for frame in shown
    ]
    return "\n".join([f"{first} ({_place(users[-1].filename, users[-1].lineno)})", *rest, *lines])


def of_exception(error: BaseException, otherwise: str) -> str:
    if isinstance(error, SyntaxError) and error.filename and not error.filename.startswith("<"):
        return f"SyntaxError: {error.msg} ({_place(error.filename, error.lineno)})"
    if isinstance(error, SystemExit):
        message = f"It called sys.exit({error.code!r})"
    else:
        # This copes with an exception whose `__str__` fails.
        message = "".join(traceback.format_exception_only(type(error), error)).strip()
    return with_frames(message[:_MESSAGE_CHARACTERS], traceback.extract_tb(error.__traceback__), otherwise)


def definition_of(function: Any) -> str:
    """The line where it is defined, through decorators, `partial` and `__call__`."""
    inner = inspect.unwrap(getattr(function, "func", function))
    code = getattr(inner, "__code__", None) or getattr(type(inner).__call__, "__code__", None)
    return _place(code.co_filename, code.co_firstlineno) if code else type(inner).__name__


def awaited_frames(awaitable: Any) -> list[FrameSummary]:
    """Where a suspended coroutine waits. `Task.get_stack` gives only the outermost frame."""
    frames = []
    while frame := getattr(awaitable, "cr_frame", None) or getattr(awaitable, "ag_frame", None):
        frames.append(FrameSummary(frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name))
        awaitable = getattr(awaitable, "cr_await", None) or getattr(awaitable, "ag_await", None)
    return frames


def dumped_frames(lines: Iterable[str]) -> list[FrameSummary]:
    """From what `faulthandler` wrote, which has the most recent call first."""
    matches = filter(None, map(_DUMPED_FRAME.match, lines))
    return [FrameSummary(match[1], int(match[2]), match[3]) for match in matches][::-1]
