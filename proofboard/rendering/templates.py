"""`{{variable}}` templates. Nothing is escaped, and substituted text is never expanded again."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from proofboard.rendering.refusals import Invalid, did_you_mean
from proofboard.rendering.values import Json, as_text

# A name holds no brace, quote or line break, so JSON such as {{"a": 1}} in a prompt stays as it is.
_TOKEN = re.compile(r'\\\{\{|\{\{([^{}"\r\n]{1,200})\}\}')
_ABSENT = object()
# The key of a row's metadata that holds the header under which a text input stood in its file.
INPUT_HEADER = "input_header"


def input_header(metadata: Json) -> str | None:
    header = metadata.get(INPUT_HEADER) if isinstance(metadata, dict) else None
    return header if isinstance(header, str) else None


class MissingVariable(Invalid):
    code = "MISSING_VARIABLE"

    def __init__(self, name: str, known: list[str], *, ambiguous: bool = False) -> None:
        listed = ", ".join(f"`{key}`" for key in known[:20])
        super().__init__(
            f"The variable `{name}` fits several fields: {listed}. Spell it as one of them."
            if ambiguous
            else f"There is no variable `{name}`.{did_you_mean(name, known)} There are: {listed}."
        )
        self.name = name


def most_uses(template: str) -> int:
    """How often the commonest variable is filled in."""
    return max(Counter(_TOKEN.findall(template)).values(), default=0)


def loose(name: str) -> str:
    """Equal for names that differ only in letter case, spaces, underscores and hyphens."""
    return re.sub(r"[\s_-]+", "", unicodedata.normalize("NFKC", name).casefold())


def _exact_keys(fields: Collection[str], name: str) -> list[str]:
    return [name] if name in fields else []


def _fitting_keys(fields: Collection[str], name: str) -> list[str]:
    if name in fields:
        return [name]
    wanted = loose(name)
    return [key for key in fields if loose(key) == wanted]


def _splits(path: str) -> list[tuple[str, str | None]]:
    """Each way to read a path as a key and the rest, the longest key first. A key may itself hold dots."""
    cuts = [cut for cut in range(len(path) - 1, 0, -1) if path[cut] == "."]
    return [(path, None), *((path[:cut], path[cut + 1 :]) for cut in cuts)]


def _descend(
    value: Json, path: str, keys_for: Callable[[Collection[str], str], list[str]] = _exact_keys
) -> Json:
    if isinstance(value, list):
        index, _, below = path.partition(".")
        if not (index.isdecimal() and len(index) < 20 and int(index) < len(value)):
            return _ABSENT
        return _descend(value[int(index)], below, keys_for) if below else value[int(index)]
    if not isinstance(value, Mapping):
        return _ABSENT
    if path in value:
        return value[path]
    for name, rest in _splits(path):
        keys = keys_for(value, name)
        if len(keys) > 1:
            raise MissingVariable(name, keys, ambiguous=True)
        if keys:
            found = value[keys[0]] if rest is None else _descend(value[keys[0]], rest, keys_for)
            if found is not _ABSENT:
                return found
    return _ABSENT


def find(value: Json, path: str) -> Json:
    """The value at a dotted path such as `choices.0.text`. Raises KeyError where there is none."""
    found = _descend(value, path)
    if found is _ABSENT:
        raise KeyError(path)
    return found


def without(value: Json, paths: Collection[str]) -> Json:
    """A copy that lacks the fields that variables with these names could read."""
    if not paths or not isinstance(value, dict):
        return value
    rests: dict[str, list[str | None]] = {}
    for path in paths:
        for name, rest in _splits(path):
            for key in _fitting_keys(value, name):
                rests.setdefault(key, []).append(rest)
    return {
        key: without(item, list(filter(None, rests[key]))) if key in rests else item
        for key, item in value.items()
        if None not in rests.get(key, ())
    }


def replaced(value: Json, path: str, new: Json) -> Json:
    """A copy of a row's input with `new` where the variable `path`, which it has, is read."""
    if not isinstance(value, dict) or (path == "input" and path not in value):
        return new
    return _replaced(value, path if "input" in value else path.removeprefix("input."), new)


def _replaced(value: Json, path: str, new: Json) -> Json:
    fields = {str(place): item for place, item in enumerate(value)} if isinstance(value, list) else value
    for name, rest in _splits(path) if isinstance(fields, dict) else ():
        for key in _fitting_keys(fields, name):
            changed = {**fields, key: new if rest is None else _replaced(fields[key], rest, new)}
            return list(changed.values()) if isinstance(value, list) else changed
    return value


def is_among(name: str, fields: Collection[str]) -> bool:
    """Whether the variable `name` is one of `fields`, in any spelling."""
    return loose(name.removeprefix("input.")) in map(loose, fields)


class Bindings:
    """The variables of a row's input, and `extra` ones, which win over fields of the same name.

    A name that is not found as it is spelt may fit one field loosely. A text input is also a field if the
    row's `metadata`, given by itself or in `extra`, has its header. No name reads a `hidden` field.
    """

    __slots__ = ("_extra", "_fields", "_hidden", "_names")

    def __init__(
        self,
        row_input: Json,
        extra: Mapping[str, Json] | None = None,
        *,
        metadata: Json = None,
        hidden: Collection[str] = (),
    ) -> None:
        self._extra, self._hidden = extra or {}, hidden
        if isinstance(row_input, dict):
            self._fields = whole = without(row_input, hidden)
        else:
            header = input_header(metadata or self._extra.get("metadata"))
            self._fields = without({header: row_input}, hidden) if header else {}
            whole = {} if header and not self._fields else row_input
        self._names = {"input": whole, **self._fields, **self._extra}

    def __getitem__(self, name: str) -> Json:
        found = _descend(self._names, name)
        if found is _ABSENT and name.startswith("input."):
            found = _descend(self._fields, name.removeprefix("input."))
        if found is _ABSENT and not is_among(name, self._hidden):
            found = self._loosely(name)
        if found is _ABSENT:
            raise MissingVariable(name, list(self._names))
        return found

    def _loosely(self, name: str) -> Json:
        head = name.partition(".")[0]
        if is_among(head, self._extra):
            # Scorers tell what a template reads by these exact names, so `Output` is not `output`.
            return _descend(self._extra, name, _fitting_keys) if head in self._extra else _ABSENT
        return _descend(self._fields, name.removeprefix("input."), _fitting_keys)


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


def render(source: str, bindings: Bindings) -> str:
    return parse(source).render(bindings)


def literal(text: str) -> str:
    """A template that renders as exactly `text`."""
    return text.replace("{{", "\\{{")
