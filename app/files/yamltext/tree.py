"""Builds plain data from YAML's events, so that every limit applies before the memory is spent."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import yaml

from app.core.errors import Invalid, LimitExceeded
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.yamltext.unquoted import Unquoted

Steps: TypeAlias = tuple[str, ...]

# About what a value costs beyond its text.
_VALUE_BYTES = 50
_NULLS = ("", "~", "null")
_TAGS = (None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "map", "seq")))
_QUOTING_HINT = 'Put a text that starts with {{ or holds ": " in quotes.'
# Valid in JSON's strings, but not in YAML's: an escaped surrogate pair, and some raw characters.
_JSON_ONLY = re.compile(
    r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|([\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff])",
    re.IGNORECASE,
)


def json_as_yaml(text: str) -> str:
    """The same JSON, on the same lines, with the escapes that YAML understands."""

    def escape(found: re.Match[str]) -> str:
        character = bytes.fromhex(found[1] + found[2]).decode("utf-16-be") if found[1] else found[3]
        return f"\\U{ord(character):08x}" if character else found[0]

    return _JSON_ONLY.sub(escape, text)


@dataclass(slots=True)
class _Anchored:
    value: Json
    size: int
    depth: int


@dataclass(slots=True)
class TreeBuilder:
    """`lines` gets the line of each path. `line` is where reading has got to, and so where it failed."""

    limits: Limits
    line: int = 1
    lines: dict[Steps, int] = field(default_factory=dict)
    _events: Iterator[Any] = field(init=False)
    _anchors: dict[str, _Anchored] = field(default_factory=dict)
    _size: int = 0
    _aliased_size: int = 0
    _deepest: int = 0

    def build(self, text: str) -> Json:
        try:
            self._events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            self._next()
            if isinstance(self._next(), yaml.StreamEndEvent):
                raise Invalid("The file is empty.")
            value = self._value(self._next(), ())
            self._next()
            if not isinstance(self._next(), yaml.StreamEndEvent):
                raise Invalid("A second document starts here, and the file may hold only one.")
        except yaml.MarkedYAMLError as error:
            self.line = error.problem_mark.line + 1 if error.problem_mark else self.line
            # The parser looks ahead, so its own limit can come before ours.
            if "nesting depth" in (error.problem or ""):
                raise LimitExceeded(
                    f"The nesting is over the limit of {self.limits.nesting} levels."
                ) from None
            begun = (
                f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
            )
            hint = _hint(text, self.line)
            raise Invalid(f"This is not valid YAML or JSON: {error.problem}{begun}. {hint}") from None
        except yaml.reader.ReaderError as error:
            self.line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
            raise Invalid(f"The control character U+{error.character:04X} must be escaped.") from None
        return value

    def _next(self) -> Any:
        event = next(self._events)
        self.line = event.start_mark.line + 1
        return event

    def _grow(self, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        self.limits.check("row_file_bytes", self._size, "bytes of values")
        self.limits.check("nesting", depth, "levels of nesting")

    def _value(self, event: Any, path: Steps) -> Json:
        self.lines.setdefault(path, self.line)
        if isinstance(event, yaml.AliasEvent):
            return self._aliased(event.anchor, path)
        if event.tag not in _TAGS:
            raise Invalid(
                f"The tag `{event.tag[:80]}` is not supported. Put a text that starts with ! in quotes."
            )
        size_before, deepest_before = self._size, self._deepest
        self._deepest = 0
        value: Json
        if isinstance(event, yaml.ScalarEvent):
            self._grow(_VALUE_BYTES + len(event.value), len(path))
            value = event.value
            if not event.style and not event.tag:
                value = None if value in _NULLS else Unquoted(value)
        else:
            self._grow(_VALUE_BYTES, len(path) + 1)
            value = self._list(path) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                value, self._size - size_before, self._deepest - len(path)
            )
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _aliased(self, name: str | None, path: Steps) -> Json:
        if name not in self._anchors:
            raise Invalid(
                f"No finished `&{name}` comes before `*{name}`. Put a text that starts with * in quotes."
            )
        anchored = self._anchors[name]
        self._aliased_size += anchored.size
        if self._aliased_size > self.limits.config_bytes:
            raise LimitExceeded(f"Aliases expand to over the limit of {self.limits.config_bytes:,} bytes.")
        self._grow(anchored.size, len(path) + anchored.depth)
        return anchored.value

    def _list(self, path: Steps) -> list[Json]:
        items: list[Json] = []
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            self.limits.check("rows", len(items) + 1, "entries in a list")
            items.append(self._value(event, (*path, str(len(items)))))
        return items

    def _mapping(self, path: Steps) -> dict[str, Json]:
        own: dict[str, Json] = {}
        inherited: dict[str, Json] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise Invalid(f"A key must be text. {_QUOTING_HINT}")
            key, steps = event.value, (*path, event.value)
            if key in own:
                raise Invalid(
                    f"The key `{key[:80]}` is there twice; the first is on line {self.lines[steps]}."
                )
            self.lines[steps] = self.line
            self._grow(len(key), 0)
            value = self._value(self._next(), steps)
            if key != "<<" or event.style:
                own[key] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise Invalid("`<<` takes keys and values, such as `*name`.")
                inherited |= {name: item for name, item in source.items() if name not in inherited}
        return inherited | own


def _hint(text: str, line: int) -> str:
    """The likely cause of a syntax error that the parser met at `line`."""
    lines = text.split("\n", line)[:line]
    if lines[-1].lstrip(" ").startswith("\t"):
        return "Indent with spaces, not tabs."
    if lines[-1].startswith("```"):
        return "Remove the Markdown fence, the lines that start with ```."
    for number, one in enumerate(lines, 1):
        if ":\xa0" in one or one.lstrip(" -").startswith("\xa0"):
            return f"Line {number} has a no-break space, as copied from a web page. Type a plain space there."
    return _QUOTING_HINT
