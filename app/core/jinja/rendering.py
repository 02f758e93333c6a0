"""Users' Jinja templates. The sandbox keeps them from Python, and a child process bounds their cost."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from app.core import jsontext
from app.core.children import ChildLost, Children
from app.core.errors import Invalid, LimitExceeded
from app.core.jsontext import Json, storable
from app.core.limits import MEGABYTE
from app.core.templates import Bindings, MissingVariable

# They are no settings: a prompt is rendered again whenever it is shown, and must come out the same.
SECONDS = 2
MEMORY_BYTES = 512 * MEGABYTE
STEPS = 100_000
CHARACTERS = 2_000_000
# Of the processor's time, so that a busy machine refuses no more than an idle one.
USUAL_SECONDS = 0.01
EXCESS_SECONDS = 5

_OVER = {
    "template_steps": f"Its loops and calls are over the limit of {STEPS:,} steps.",
    "template_characters": f"Its text is over the limit of {CHARACTERS:,} characters.",
}
_TOO_HEAVY = f"The template needs more than its limits of {SECONDS} seconds or {MEMORY_BYTES // MEGABYTE} MB."
_TOO_SLOW = (
    f"The template is too slow for this many rows. They may take {USUAL_SECONDS * 1000:g} ms each, and "
    f"{EXCESS_SECONDS} seconds more in all. Simplify it, or run fewer rows at a time."
)
_UNDEFINED = re.compile(r"'(\w+)' is undefined")
_children = Children(Path(__file__).with_name("process.py"), SECONDS, MEMORY_BYTES)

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
    return tuple(_checked(answer, {})["variables"])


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
    values, missing = {}, {}
    for name in variables(source):
        try:
            values[name] = bindings[name]
        except MissingVariable as absent:
            # The template may ask whether it is defined, or never come to it.
            missing[name] = absent
    excesses, question = _excesses.get(), [source, unknown, values, STEPS, CHARACTERS]
    excess, key = _Excess() if excesses is None else excesses[source], jsontext.digest(json.dumps(question))
    if excess.seconds <= EXCESS_SECONDS:
        try:
            answer = _checked(_recalled(key, question), missing)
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


def _checked(answer: Json, missing: dict[str, MissingVariable]) -> Json:
    if "line" not in answer:
        return answer
    place = f"Line {answer['line']} of the template"
    if "limit" in answer:
        raise LimitExceeded(f"{place}: {_OVER[answer['limit']]}")
    if (named := _UNDEFINED.fullmatch(answer.get("missing", ""))) and (absent := missing.get(named[1])):
        absent.message = f"{place}: {absent.message}"
        raise absent
    fault = storable(answer.get("missing") or answer["fault"]).replace("'dict object'", "the object")
    code = MissingVariable.code if "missing" in answer else "BAD_TEMPLATE"
    raise Invalid(f"{place}: {fault.rstrip('.')}.", code=code)
