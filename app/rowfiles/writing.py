"""CSV that a spreadsheet opens as it was meant."""

import codecs
import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import TypeAlias

Value: TypeAlias = str | int | float | Decimal | None

# Without the byte order mark, Excel takes UTF-8 for a legacy encoding.
CSV_START = codecs.BOM_UTF8
_FORMULA = re.compile(r"\s*+[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"\s*+[+-]?[\d.,]*+(?:[eE][+-]?\d++)?%?\s*+")


def csv_value(value: Value) -> Value:
    """CSV has no types, so only an apostrophe keeps a spreadsheet from computing a text."""
    if isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value):
        return f"'{value}"
    return f"{value:f}" if isinstance(value, Decimal) else value


def csv_line(values: Sequence[Value]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(map(csv_value, values))
    return line.getvalue().encode()
