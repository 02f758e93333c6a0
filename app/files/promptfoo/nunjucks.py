"""promptfoo's templates, rendered while its file is read. They have the limits of a column's Jinja."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from app.core.children import ChildLost, Children
from app.core.errors import Invalid, LimitExceeded
from app.core.jinja.rendering import EXCESS_SECONDS, MEMORY_BYTES, SECONDS, USUAL_SECONDS
from app.core.jsontext import Json
from app.core.limits import MEGABYTE
from proofboard.rendering.jinja import CHARACTERS

VARIABLE = re.compile(r"\{\{\s*+([A-Za-z_]\w*+)\s*+\}\}", re.ASCII)
_TAG_START = re.compile(r"\{[{%#]")
_CONSTANTS = {"true", "false", "none", "null", "env"}
_children = Children(Path(__file__).with_name("nunjucks_process.py"), SECONDS, MEMORY_BYTES)


def has_tags(text: str) -> bool:
    return bool(_TAG_START.search(text))


def with_strings(value: Json, change: Callable[[str], Json]) -> Json:
    """A copy of `value` in which every string, at any depth, is changed. Keys are not."""
    if isinstance(value, dict):
        return {key: with_strings(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [with_strings(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


class Nunjucks:
    """The renderings of one file, which share a limit of time."""

    def __init__(self) -> None:
        self._excess_seconds = 0.0

    def render(self, source: str, variables: Mapping[str, Json]) -> str:
        """A faulty template is `Invalid`, and one that is too heavy is `LimitExceeded`."""
        names = VARIABLE.findall(source)
        values = [variables.get(name, "") for name in names]
        only_names = not has_tags(VARIABLE.sub(" ", source)) and "{{{" not in source
        # Most templates only insert texts, and need no child process.
        if only_names and _CONSTANTS.isdisjoint(names) and all(isinstance(one, str) for one in values):
            if sum(map(len, values)) <= CHARACTERS:
                return VARIABLE.sub(lambda found: variables.get(found[1], ""), source)
            answer = {"too_long": True}
        else:
            answer = self._ask(source, {name: one for name, one in variables.items() if name in source})
        if "too_long" in answer:
            raise LimitExceeded(f"The template's text is over the limit of {CHARACTERS:,} characters.")
        if "fault" in answer:
            raise Invalid(f"{str(answer['fault']).rstrip('.')}.", code="BAD_TEMPLATE")
        return str(answer["text"])

    def _ask(self, source: str, variables: Mapping[str, Json]) -> Json:
        if self._excess_seconds > EXCESS_SECONDS:
            raise LimitExceeded(
                f"The file's templates are too slow. Each rendering may take {USUAL_SECONDS * 1000:g} ms, "
                f"and all of them {EXCESS_SECONDS} seconds more."
            )
        try:
            answer = _children.ask([source, variables, CHARACTERS])
        except ChildLost:
            self._excess_seconds += EXCESS_SECONDS + SECONDS
            raise LimitExceeded(
                f"The template needs more than its limits of {SECONDS} seconds or "
                f"{MEMORY_BYTES // MEGABYTE} MB."
            ) from None
        self._excess_seconds += max(0, answer.get("seconds", 0) - USUAL_SECONDS)
        return answer
