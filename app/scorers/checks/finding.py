"""Finding the JSON objects in a text."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from app.core.jsontext import Json
from app.scorers.checks.bounds import FINDING_STEPS, check_size
from app.scorers.checks.jsonreading import strict_decoder

_BRACE = re.compile("[{}]")
_COMMENT = re.compile(r'("(?>[^"\\\n]|\\.)*+"?)|(?<!:)//')
# YAML is read in Python, at about this many times the cost of JSON.
_YAML_STEPS = 200


class _Loader(yaml.SafeLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        # Aliases can make a short text stand for a huge value.
        if self.check_event(yaml.AliasEvent):
            raise yaml.YAMLError
        return super().compose_node(parent, index)


def _braced(text: str, start: int) -> tuple[str, int]:
    """From the brace at `start` to the one that closes it, with those added that the text lacks."""
    depth = 0
    for brace in _BRACE.finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return text[start : brace.end()], brace.end()
    return text[start:] + "}" * depth, len(text)


def objects_in(text: str, *, lenient: bool = False) -> Iterator[Json]:
    """The outermost ones. `lenient` also takes bare keys, single quotes, comments and unclosed braces."""
    start, steps = text.find("{"), 0
    while start >= 0:
        found, end = None, start + 1
        try:
            found, end = strict_decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            # The error counts the lines before it.
            steps += start // 10 + 1_000
            if lenient:
                source, after = _braced(text, start)
                steps += len(source) * _YAML_STEPS
                check_size(steps, FINDING_STEPS, "steps in looking for JSON")
                with suppress(yaml.YAMLError, ValueError, TypeError, RecursionError):
                    loaded = yaml.load(_COMMENT.sub(lambda one: one[1] or " #", source), _Loader)
                    found, end = json.loads(json.dumps(loaded, default=str, allow_nan=False)), after
            check_size(steps, FINDING_STEPS, "steps in looking for JSON")
        if found is not None:
            yield found
        start = text.find("{", end)
