"""Users' Jinja templates. The sandbox keeps them from Python, and a child process bounds their cost."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache

from app.core import jsontext
from app.core.children import ChildLost, Children
from app.core.errors import LimitExceeded
from app.core.jsontext import Json, storable
from app.core.limits import MEGABYTE
from proofboard.rendering.jinja import CHARACTERS, SANDBOX_PROGRAM, STEPS, checked, values_of
from proofboard.rendering.templates import Bindings

# They are no settings: a prompt is rendered again whenever it is shown, and must come out the same.
SECONDS = 2
MEMORY_BYTES = 512 * MEGABYTE
# Of the processor's time, so that a busy machine refuses no more than an idle one.
USUAL_SECONDS = 0.01
EXCESS_SECONDS = 5

_TOO_HEAVY = f"The template needs more than its limits of {SECONDS} seconds or {MEMORY_BYTES // MEGABYTE} MB."
_TOO_SLOW = (
    f"The template is too slow for this many rows. They may take {USUAL_SECONDS * 1000:g} ms each, and "
    f"{EXCESS_SECONDS} seconds more in all. Simplify it, or run fewer rows at a time."
)
_children = Children(SANDBOX_PROGRAM, SECONDS, MEMORY_BYTES)

# Both count characters.
_MOST_RECENT_SIZE, _ENTRY_SIZE = 16_000_000, 500
_recent: dict[str, Json] = {}
_recent_size = 0


@lru_cache(maxsize=256)
def variables(source: str) -> tuple[str, ...]:
    """The names that it may read, in order of first use. Refuses a template that does not parse."""
    try:
        answer = _children.ask([source, None])
    except ChildLost:
        raise LimitExceeded(_TOO_HEAVY) from None
    return tuple(checked(answer, {})["variables"])


@dataclass(slots=True)
class _Excess:
    """The seconds by which a template's renderings were slower than usual. Each counts once."""

    seconds: float = 0
    counted: set[str] = field(default_factory=set)


_excesses = ContextVar[defaultdict[str, _Excess] | None]("excesses", default=None)


@contextmanager
def limited_together() -> Iterator[None]:
    """Around the planning of a run, which renders every row while other writers wait for it."""
    token = _excesses.set(defaultdict(_Excess))
    try:
        yield
    finally:
        _excesses.reset(token)


def render(source: str, bindings: Bindings, unknown: str | None = None) -> str:
    """With `unknown`, only the parts that cannot depend on that variable, which shows their faults early."""
    values, missing = values_of(variables(source), bindings)
    excesses, question = _excesses.get(), [source, unknown, values, STEPS, CHARACTERS]
    excess, key = _Excess() if excesses is None else excesses[source], jsontext.digest(json.dumps(question))
    if excess.seconds <= EXCESS_SECONDS:
        try:
            answer = checked(_recalled(key, question), missing)
        except ChildLost:
            # So the other rows are not waited for.
            excess.seconds = math.inf
        else:
            if answer["seconds"] > USUAL_SECONDS and key not in excess.counted:
                excess.seconds += answer["seconds"] - USUAL_SECONDS
                excess.counted.add(key)
            if excess.seconds <= EXCESS_SECONDS:
                return storable(answer["text"])
    raise LimitExceeded(_TOO_HEAVY if excess.seconds == math.inf else _TOO_SLOW)


def _recalled(key: str, question: Json) -> Json:
    """A row's prompt is wanted many times: to check, reuse, reserve, send and show it."""
    global _recent_size
    if answer := _recent.get(key):
        return answer
    answer = _children.ask(question)
    # Starting afresh needs no lock between threads, as dropping the oldest would.
    if _recent_size > _MOST_RECENT_SIZE:
        _recent.clear()
        _recent_size = 0
    _recent[key] = answer
    _recent_size += _ENTRY_SIZE + len(answer.get("text", ""))
    return answer
