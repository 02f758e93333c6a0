"""Users' Jinja templates. The sandbox keeps them from Python, and a child process bounds their cost."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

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

_OVER = {
    "template_steps": f"Its loops and calls are over the limit of {STEPS:,} steps.",
    "template_characters": f"Its text is over the limit of {CHARACTERS:,} characters.",
}
_TOO_HEAVY = f"The template needs more than its limits of {SECONDS} seconds or {MEMORY_BYTES // MEGABYTE} MB."
_UNDEFINED = re.compile(r"'(\w+)' is undefined")
_children = Children(Path(__file__).with_name("process.py"), SECONDS, MEMORY_BYTES)


@lru_cache(maxsize=256)
def variables(source: str) -> tuple[str, ...]:
    """The names that it may read, in order of first use. Refuses a template that does not parse."""
    try:
        answer = _children.ask([source])
    except ChildLost:
        raise LimitExceeded(_TOO_HEAVY) from None
    return tuple(_checked(answer, {})["variables"])


class Renderer:
    """Renders one column's templates. After one has run out of time, its other rows are not waited for."""

    def __init__(self) -> None:
        self._gave_up = False

    def render(self, source: str, bindings: Bindings) -> str:
        values, missing = {}, {}
        for name in variables(source):
            try:
                values[name] = bindings[name]
            except MissingVariable as absent:
                # The template may ask whether it is defined, or never come to it.
                missing[name] = absent
        with suppress(ChildLost):
            if not self._gave_up:
                return storable(_checked(_children.ask([source, values, STEPS, CHARACTERS]), missing)["text"])
        self._gave_up = True
        raise LimitExceeded(_TOO_HEAVY)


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
