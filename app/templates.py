"""`{{variable}}` templates. Nothing is escaped, and substituted text is never expanded again."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from app.errors import Invalid, did_you_mean
from app.jsontext import Json, as_text

# A name holds no brace, quote or line break, so JSON such as {{"a": 1}} in a prompt stays as it is.
_TOKEN = re.compile(r'\\\{\{|\{\{([^{}"\r\n]{1,200})\}\}')
_ABSENT = object()


class MissingVariable(Invalid):
    code = "MISSING_VARIABLE"

    def __init__(self, name: str, known: list[str]) -> None:
        listed = ", ".join(f"`{key}`" for key in known[:20])
        super().__init__(f"There is no variable `{name}`.{did_you_mean(name, known)} There are: {listed}.")
        self.name = name


def _descend(value: Json, path: str) -> Json:
    """Follow a dotted path. A key may itself hold dots; the longest key that fits wins."""
    if isinstance(value, list):
        head, _, rest = path.partition(".")
        if not (head.isdecimal() and len(head) < 20 and int(head) < len(value)):
            return _ABSENT
        return _descend(value[int(head)], rest) if rest else value[int(head)]
    if not isinstance(value, Mapping):
        return _ABSENT
    if path in value:
        return value[path]
    cut = len(path)
    while (cut := path.rfind(".", 0, cut)) > 0:
        if path[:cut] in value and (found := _descend(value[path[:cut]], path[cut + 1 :])) is not _ABSENT:
            return found
    return _ABSENT


def find(value: Json, path: str) -> Json:
    """The value at a dotted path such as `choices.0.text`. Raises KeyError where there is none."""
    found = _descend(value, path)
    if found is _ABSENT:
        raise KeyError(path)
    return found


def without(value: Json, paths: Collection[str]) -> Json:
    """A copy that lacks the fields at these dotted paths."""
    if not paths or not isinstance(value, dict):
        return value
    return {
        key: without(item, [path.removeprefix(f"{key}.") for path in paths if path.startswith(f"{key}.")])
        for key, item in value.items()
        if key not in paths
    }


class Bindings:
    """The variables of a row's input, and `extra` ones, which win over fields of the same name."""

    __slots__ = ("_fields", "_names")

    def __init__(self, row_input: Json, extra: Mapping[str, Json] | None = None) -> None:
        self._fields = row_input if isinstance(row_input, dict) else {}
        self._names = {"input": row_input, **self._fields, **(extra or {})}

    def __getitem__(self, name: str) -> Json:
        found = _descend(self._names, name)
        if found is _ABSENT and name.startswith("input."):
            found = _descend(self._fields, name.removeprefix("input."))
        if found is _ABSENT:
            raise MissingVariable(name, list(self._names))
        return found


@dataclass(frozen=True, slots=True)
class Template:
    """Literal `texts` with one of `variables` between each two."""

    texts: tuple[str, ...]
    variables: tuple[str, ...]

    def render(self, bindings: Bindings) -> str:
        pieces = [self.texts[0]]
        for name, text in zip(self.variables, self.texts[1:], strict=True):
            pieces += (as_text(bindings[name]), text)
        return "".join(pieces)


@lru_cache(maxsize=256)
def parse(source: str) -> Template:
    texts: list[list[str]] = [[]]
    variables: list[str] = []
    done = 0
    for token in _TOKEN.finditer(source):
        texts[-1].append(source[done : token.start()])
        done = token.end()
        if token[1] is None:
            texts[-1].append("{{")
        elif name := token[1].strip():
            variables.append(name)
            texts.append([])
        else:
            texts[-1].append(token[0])
    texts[-1].append(source[done:])
    return Template(tuple("".join(pieces) for pieces in texts), tuple(variables))


def literal(text: str) -> str:
    """A template that renders as exactly `text`."""
    return text.replace("{{", "\\{{")
