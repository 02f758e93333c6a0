"""Records from JSON or JSON Lines, read one at a time so that a limit stops the work early."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from app.core.errors import Invalid, LimitExceeded, Refusal, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.rows.layout import MOST_FIELDS
from app.files.rows.mapping import HeaderMap
from app.files.rows.paths import as_record, below, list_paths, no_list_at, path_of_rows, records_at, tidy
from app.files.rows.spool import Record, Records, Spool, spooled
from app.files.rows.window import Window

_SPACE = re.compile(r"[\s\ufeff]*")
_FIRST_WINDOW = 4_096
# Escapes and indentation make a row's text longer than the row.
_TEXT_PER_ROW_BYTE = 6
_decode = json.JSONDecoder().raw_decode


class _Cursor:
    def __init__(self, text: Iterable[str], limits: Limits) -> None:
        self._window, self._limits = Window(text), limits
        self._at = self.entries = self._keys = 0
        self.line = 1

    def _advance(self, to: int) -> None:
        self.line += self._window.text.count("\n", self._at, to)
        self._at = to

    def peek(self) -> str:
        """The next character that is not white space; empty at the end."""
        while True:
            self._at = self._window.reach(self._at, 1)
            if space := _SPACE.match(self._window.text, self._at):
                self._advance(space.end())
            if self._at < len(self._window.text) or self._window.has_end:
                return self._window.text[self._at : self._at + 1]

    def take(self, sign: str) -> bool:
        if found := self.peek() == sign:
            self._at += 1
        return found

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member of the list or object that comes next, which the caller then reads."""
        self.take(opening)
        while not self.take(closing):
            yield
            if not self.take(",") and self.peek() != closing:
                after = "a row" if closing == "]" else "a value"
                raise self._invalid(f"Expecting `,` or `{closing}` after {after}")

    def keys(self) -> Iterator[str]:
        """Stops before each value of the object that comes next."""
        for _ in self.members("{", "}"):
            if self.peek() != '"':
                raise self._invalid("Expecting property name enclosed in double quotes")
            key = self.value()
            if not self.take(":"):
                raise self._invalid("Expecting ':' delimiter")
            yield key

    def outline(self, into: Record, key: str, depth: int = 0) -> None:
        """Pass over a value of any size, and keep it under `key` with only the first item of each list."""
        self._limits.check("nesting", depth, "levels of nesting")
        self._count_entry()
        if self.peek() == "{":
            into[key] = {}
            for inner in self.keys():
                self._keys += 1
                self.outline(into[key] if self._keys <= MOST_FIELDS else {}, inner, depth + 1)
        elif self.peek() == "[":
            into[key] = []
            for _ in self.members("[", "]"):
                self._count_entry()
                item = self.value()
                into[key] = into[key] or [item]
        else:
            value = self.value()
            into[key] = value[:80] if isinstance(value, str) else value

    def _count_entry(self) -> None:
        self.entries += 1
        self._limits.check("scanned_rows", self.entries, "or more entries")

    def row(self) -> tuple[int, Json]:
        if self.peek() not in ("{", '"'):
            as_record(None, self.line)
        return self.line, self.value()

    def _invalid(self, reason: str, lines_on: int = 0) -> Invalid:
        return Invalid(f"Line {self.line + lines_on}: This is not valid JSON. {reason}.")

    def value(self) -> Json:
        self.peek()
        size = _FIRST_WINDOW
        while True:
            self._at = self._window.reach(self._at, size + 1)
            try:
                value, length = _decode(self._window.text[self._at : self._at + size])
            except json.JSONDecodeError as error:
                cut_short = error.msg.startswith("Unterminated") or error.pos > size - 20
                if not cut_short or self._at + size >= len(self._window.text):
                    reason = error.msg.removesuffix(" at").removesuffix(" starting")
                    raise self._invalid(reason, error.lineno - 1) from None
                with within(place=f"Line {self.line}"):
                    self._limits.check("row_bytes", size // _TEXT_PER_ROW_BYTE, "or more bytes in a row")
                size *= 2
            except RecursionError:
                raise LimitExceeded(
                    f"Line {self.line}: The nesting is over the limit of {self._limits.nesting} levels."
                ) from None
            except ValueError:
                raise Invalid(f"Line {self.line}: A number has too many digits. Put it in quotes.") from None
            else:
                self._advance(self._at + length)
                return value


def _top_rows(cursor: _Cursor) -> Iterator[tuple[int, Json]]:
    if cursor.peek() != "[":
        while cursor.peek():
            yield cursor.row()
        return
    yield from (cursor.row() for _ in cursor.members("[", "]"))
    if cursor.peek():
        raise Invalid(f"Line {cursor.line}: There is more text after the list of rows.")


def _records_under(cursor: _Cursor, path: str) -> Iterator[tuple[int, Record]]:
    """Those of the first list on `path`, which may go on inside its items."""
    if cursor.peek() == "[":
        for _ in cursor.members("[", "]"):
            line, value = cursor.row()
            yield from ((line, record) for record in records_at(value, path, line))
    elif cursor.peek() == "{" and path:
        for key in cursor.keys():  # noqa: SIM118
            if (rest := below(key, path)) is None:
                cursor.outline({}, key, 1)
            else:
                yield from _records_under(cursor, rest)
    else:
        cursor.outline({}, path, 1)


def _only_object(text: Iterable[str], limits: Limits) -> Record | None:
    """The outline of a file that is one object."""
    cursor, found = _Cursor(text, limits), Record()
    if cursor.peek() != "{":
        return None
    try:
        cursor.outline(found, "")
    except Refusal:
        if cursor.entries > limits.scanned_rows or any(list_paths(found[""], nested=False)):
            raise
        # Reading it as a row gives the better message.
        return None
    return None if cursor.peek() else found[""]


def line_records(text: Iterable[str], spool: Spool, mapping: HeaderMap, limits: Limits) -> Records:
    """From a list of rows, or from rows that follow one another. `text` is gone through once."""
    return listed_records(_top_rows(_Cursor(text, limits)), spool, mapping, limits)


def listed_records(
    rows: Iterator[tuple[int, Json]], spool: Spool, mapping: HeaderMap, limits: Limits
) -> Records:
    """`rows` are the items of a file's outermost list, with their lines."""
    path, first = tidy(mapping.path or ""), next(rows, None)
    rows = chain([first] if first else [], rows)
    found = ((line, record) for line, value in rows for record in records_at(value, path, line))
    records = spooled(found, spool, mapping, limits)
    if path and first and not records.places:
        raise no_list_at(path, list(list_paths(first[1], nested=True)))
    return replace(records, path=path or None)


def wrapped_records(
    rows: Iterable[tuple[int, Record]],
    only: Record,
    path: str,
    spool: Spool,
    mapping: HeaderMap,
    limits: Limits,
) -> Records:
    """`rows` are those at `path` in the file's `only` object."""
    records, paths = spooled(rows, spool, mapping, limits), list(list_paths(only, nested=True))
    if mapping.path and not records.places:
        raise no_list_at(path, paths)
    return replace(records, path=path, paths=paths)


def _refuse_columns(only: Record) -> None:
    """What pandas writes by default would read as one row."""
    first = next(iter(only.values()))
    if (
        all(isinstance(one, dict) for one in only.values())
        and len(first) > 1
        and all(map(str.isdecimal, first))
    ):
        raise Invalid(
            "The file has an object for each column, by row number, as pandas writes it. Save it with "
            '`to_json(orient="records")`. If the object is the only row, put it in [ ].'
        )


def json_records(
    text: Iterable[str], spool: Spool, mapping: HeaderMap, limits: Limits, *, in_lines: bool
) -> Records:
    """`text` is gone through twice. `in_lines`: its name says that it is JSON Lines."""
    only = _only_object(text, limits)
    if only and not (in_lines or mapping.path):
        _refuse_columns(only)
    has_fields = not all(isinstance(one, list) for one in (only or {}).values())
    likely_row = in_lines or (has_fields and not mapping.detect_shape)
    if only is None or not (path := path_of_rows(only, mapping, likely_row=likely_row)):
        return line_records(text, spool, mapping, limits)
    return wrapped_records(_records_under(_Cursor(text, limits), path), only, path, spool, mapping, limits)
