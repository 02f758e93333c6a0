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
# A text that opens with an apostrophe and closes it again, such as `'+' adds`, is a quotation.
# An item of a list is not, whatever apostrophes it holds.
_QUOTATION = re.compile(r"'(?!- \w)(?>[^']|(?<=\w)'(?=\w))*+(?<!\s)'")
_NUMBER = re.compile(r"\s*+[+-]?[\d.,]*+(?:[eE][+-]?\d++)?%?\s*+")


def csv_value(value: Value) -> Value:
    """CSV has no types, so only an apostrophe keeps a spreadsheet from computing a text."""
    if isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value):
        return f"'{value}"
    return f"{value:f}" if isinstance(value, Decimal) else value


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that `csv_value` puts before a formula."""
    is_guarded = cell.startswith("'") and csv_value(cell[1:]) == cell and not _QUOTATION.match(cell)
    return cell[1:] if is_guarded else cell


def csv_line(values: Sequence[Value]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(map(csv_value, values))
    return line.getvalue().encode()
