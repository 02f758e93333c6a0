"""What goes into Jinja's sandbox and what comes out, whether it runs in this process or in a child."""

import re
from collections.abc import Iterable
from pathlib import Path

from proofboard.rendering.refusals import Invalid, LimitExceeded
from proofboard.rendering.templates import Bindings, MissingVariable
from proofboard.rendering.values import Json, storable

SANDBOX_PROGRAM = Path(__file__).with_name("jinja_sandbox.py")
STEPS = 100_000
CHARACTERS = 2_000_000

_OVER = {
    "template_steps": f"Its loops and calls are over the limit of {STEPS:,} steps.",
    "template_characters": f"Its text is over the limit of {CHARACTERS:,} characters.",
}
_UNDEFINED = re.compile(r"'(\w+)' is undefined")


def values_of(names: Iterable[str], bindings: Bindings) -> tuple[dict[str, Json], dict[str, MissingVariable]]:
    """Those that the row has, and the errors of the others."""
    values, missing = {}, {}
    for name in names:
        try:
            values[name] = bindings[name]
        except MissingVariable as absent:
            # The template may ask whether it is defined, or never come to it.
            missing[name] = absent
    return values, missing


def render_here(source: str, bindings: Bindings) -> str:
    """Without the bounds on time and memory that a server gets from a child process."""
    from proofboard.rendering.jinja_sandbox import answer

    values, missing = values_of(checked(answer(source, None), {})["variables"], bindings)
    return storable(checked(answer(source, None, values, STEPS, CHARACTERS), missing)["text"])


def checked(answer: Json, missing: dict[str, MissingVariable]) -> Json:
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
