"""Records from a JSON list or from JSON Lines, read one at a time so that a limit stops the work early."""

import json
import re
from collections.abc import Iterator

from app.core.errors import Invalid, LimitExceeded, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.rows.table import Records, check_field_count

_SPACE = re.compile(r"[\s\ufeff]*")
_FIRST_WINDOW = 4_096
# Escapes and indentation make a row's text longer than the row.
_TEXT_PER_ROW_BYTE = 6
_WRAPPER_KEYS = ("rows", "data", "cases", "tests", "examples", "items", "records")
_decode = json.JSONDecoder().raw_decode


class _Cursor:
    def __init__(self, text: str, limits: Limits) -> None:
        self._text, self._limits = text, limits
        self._at = 0
        self.line = 1

    def _advance(self, to: int) -> None:
        self.line += self._text.count("\n", self._at, to)
        self._at = to

    def peek(self) -> str:
        """The next character that is not white space; empty at the end."""
        if space := _SPACE.match(self._text, self._at):
            self._advance(space.end())
        return self._text[self._at : self._at + 1]

    def take(self, sign: str) -> bool:
        if found := self.peek() == sign:
            self._at += 1
        return found

    def record(self) -> tuple[int, dict[str, Json]]:
        if self.peek() not in ("{", '"'):
            raise Invalid(f'Line {self.line}: Expected a row: an object such as {{"input": "…"}}, or a text.')
        line, value = self.line, self._value()
        return line, value if isinstance(value, dict) else {"input": value}

    def _value(self) -> Json:
        window = _FIRST_WINDOW
        while True:
            try:
                value, length = _decode(self._text[self._at : self._at + window])
            except json.JSONDecodeError as error:
                cut_short = error.msg.startswith("Unterminated") or error.pos > window - 20
                if not cut_short or self._at + window >= len(self._text):
                    line = self.line + error.lineno - 1
                    reason = error.msg.removesuffix(" at").removesuffix(" starting")
                    raise Invalid(f"Line {line}: This is not valid JSON. {reason}.") from None
                with within(place=f"Line {self.line}"):
                    self._limits.check("row_bytes", window // _TEXT_PER_ROW_BYTE, "or more bytes in a row")
                window *= 2
            except RecursionError:
                raise LimitExceeded(
                    f"Line {self.line}: The nesting is over the limit of {self._limits.nesting} levels."
                ) from None
            except ValueError:
                raise Invalid(f"Line {self.line}: A number has too many digits. Put it in quotes.") from None
            else:
                self._advance(self._at + length)
                return value


def _records(cursor: _Cursor) -> Iterator[tuple[int, dict[str, Json]]]:
    if not cursor.take("["):
        while cursor.peek():
            yield cursor.record()
        return
    while not cursor.take("]"):
        yield cursor.record()
        if not cursor.take(",") and cursor.peek() != "]":
            raise Invalid(f"Line {cursor.line}: This is not valid JSON. Expecting `,` or `]` after a row.")
    if cursor.peek():
        raise Invalid(f"Line {cursor.line}: There is more text after the list of rows.")


def _refuse_wrapper(only: dict[str, Json]) -> None:
    for key in _WRAPPER_KEYS:
        if "input" not in only and isinstance(only.get(key), list):
            raise Invalid(
                f"The file is one object with a list under `{key}`. If those are the rows, keep only that "
                "list; if the object is the only row, put it in [ ]."
            )


def json_records(text: str, limits: Limits) -> Records:
    cursor = _Cursor(text, limits)
    is_list = cursor.peek() == "["
    headers: dict[str, None] = {}
    rows, lines = [], []
    for line, row in _records(cursor):
        rows.append(row)
        lines.append(line)
        headers |= dict.fromkeys(row)
        limits.check("rows", len(rows), "rows")
        check_field_count(len(headers))
    if len(rows) == 1 and not is_list:
        _refuse_wrapper(rows[0])
    return Records(list(headers), rows, lines)
