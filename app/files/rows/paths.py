"""Dotted paths into a file's records, such as `answers.text.0`.

A step that meets a list and is not an index goes through each of its items, so `answers.text` reads both
`{"answers": {"text": [...]}}` and `{"answers": [{"text": ...}]}`. A step `*` says the same.
Lists that the items give are joined.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json
from app.files.rows.mapping import EXPECTED, HeaderMap, folded, listed
from proofboard.rendering.chats import MESSAGES, is_chat

_INDEX = re.compile(r"-?[0-9]{1,9}")
_WRAPPER_KEYS = ("rows", "data", "cases", "tests", "examples", "items", "records")
_ROW_KEYS = frozenset(("input", *EXPECTED))
_DEEPEST_OFFERED = 6


def tidy(path: str) -> str:
    """Also takes JSONPath's spelling: `$.data[*].answers[0]`."""
    dotted = re.sub(r"\[(-?[0-9]+|\*?)\]", r".\1", path.strip().removeprefix("$"))
    return ".".join(step for step in dotted.split(".") if step not in ("", "*"))


def structured(value: Json) -> Json:
    """A table's cell holds a list or an object as JSON text."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def below(key: str, path: str) -> str | None:
    """The rest of a path that starts with `key`, which may itself hold dots."""
    return path[len(key) + 1 :] if path == key or path.startswith(f"{key}.") else None


def _step(fields: dict[str, Json], path: str) -> tuple[str, str] | None:
    key = max((key for key in fields if below(key, path) is not None), key=len, default=None)
    return None if key is None else (key, path[len(key) + 1 :])


def value_at(value: Json, path: str) -> Json:
    """None where there is none."""
    if not path:
        return value
    if isinstance(value := structured(value), dict):
        step = _step(value, path)
        return step and value_at(value[step[0]], step[1])
    if not isinstance(value, list):
        return None
    index, _, rest = path.partition(".")
    if _INDEX.fullmatch(index):
        return value_at(value[int(index)], rest) if -len(value) <= int(index) < len(value) else None
    found = (value_at(item, path) for item in value if not isinstance(item, list))
    joined = chain.from_iterable(one if isinstance(one, list) else [one] for one in found)
    return [one for one in joined if one is not None] or None


def as_record(value: Json, line: int) -> dict[str, Json]:
    if not isinstance(value, dict | str):
        raise Invalid(f'Line {line}: Expected a row: an object such as {{"input": "…"}}, or a text.')
    return value if isinstance(value, dict) else {"input": value}


def records_at(value: Json, path: str, line: int) -> Iterator[dict[str, Json]]:
    """The rows at `path` in one item of a file's list. Each also has the other fields on the way to it."""
    if not path:
        yield as_record(value, line)
    elif isinstance(value, dict) and (step := _step(value, path)):
        key, rest = step
        outer = {name: item for name, item in value.items() if name != key}
        for item in value[key] if isinstance(value[key], list) else filter(None, [value[key]]):
            yield from (outer | record for record in records_at(item, rest, line))


def list_paths(value: Json, *, nested: bool, depth: int = 1) -> Iterator[str]:
    """The lists of objects in an object. With `nested`, also those in the first item of one."""
    for key, item in value.items() if isinstance(value, dict) and depth <= _DEEPEST_OFFERED else ():
        if isinstance(item, list) and item and isinstance(item[0], dict) and not is_chat(item):
            yield key
            item = item[0] if nested else None
        elif isinstance(item, list) and key in _WRAPPER_KEYS and depth == 1:
            yield key
        yield from (f"{key}.{path}" for path in list_paths(item, nested=nested, depth=depth + 1))


def field_paths(value: Json, depth: int = 1) -> Iterator[str]:
    """The nested fields of a record, for a person to choose from."""
    if isinstance(value, list) and value and not is_chat(value):
        yield from field_paths(value[0], depth) if isinstance(value[0], dict) else ["0"]
    for key, item in value.items() if isinstance(value, dict) and depth <= _DEEPEST_OFFERED else ():
        if depth > 1:
            yield key
        yield from (f"{key}.{path}" for path in field_paths(item, depth + 1))


class WhichList(Invalid):
    """A file holds several lists, or none at the mapping's `path`."""

    def __init__(self, message: str, paths: list[str]) -> None:
        super().__init__(message, field=["path"])
        self.paths = paths


def no_list_at(path: str, paths: list[str]) -> WhichList:
    known = f"{did_you_mean(path, paths)} There are lists at {listed(paths)}." if paths else ""
    return WhichList(f"There is no list of rows at `{path[:80]}`.{known}", paths)


def path_of_rows(only: dict[str, Json], mapping: HeaderMap, *, likely_row: bool = False) -> str | None:
    """In a file that is one object. None where that is itself the only row.

    In a `likely_row`, only a list with a name such as `data` is taken for the rows.
    """
    if mapping.path:
        return tidy(mapping.path)
    paths = list(list_paths(only, nested=False))
    if not paths or not _ROW_KEYS.isdisjoint(map(folded, only)) or is_chat(only.get(MESSAGES)):
        return None
    if likely_row and only.keys().isdisjoint(_WRAPPER_KEYS):
        return None
    for name in (one.partition(".")[0] for one in (*mapping.named, *mapping.in_templates)):
        if name in only and all(value_at(only, f"{path}.0.{name}") is None for path in paths):
            return None
    if paths[1:]:
        raise WhichList(
            f"The file is one object with lists at {listed(paths)}. Set `path` to the one that has the rows. "
            "If the object is the only row, put it in [ ].",
            list(list_paths(only, nested=True)),
        )
    return paths[0]
