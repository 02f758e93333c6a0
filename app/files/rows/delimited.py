"""Splits text into cells.

The `csv` module drops or chokes on the stray quotes that prompts are full of; here a quote is
quoting only where it wraps a whole cell.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.core.errors import Invalid, LimitExceeded, Refusal, within
from app.core.limits import MEGABYTE, Limits
from app.files.rows.window import Window

# The delimiter of a file with one column: a line is never split.
NO_DELIMITER = "\n"
# As wide as a spreadsheet, which may pad its rows with empty cells.
_MOST_CELLS = 16_384


class Line(NamedTuple):
    """A table's row that is not blank. `number` counts from 1 and is where the row starts."""

    number: int
    cells: list[str]
    after_blank: bool = False


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


class _Splitter:
    def __init__(self, delimiter: str, *, pasted: bool) -> None:
        self._delimiter, self._pasted = delimiter, pasted
        stop = re.escape(delimiter)
        self._cell = re.compile(rf' *+"((?>[^"]++|"")*+)" *+(?=[{stop}\n]|\Z)|[^{stop}\n]*+')

    def _content(self, cell: re.Match[str]) -> str:
        whole, quoted = cell[0], cell[1]
        if quoted is None:
            if self._delimiter in ",;" and whole.startswith('"') and whole.count('"') % 2:
                raise Invalid('A quote opens a cell but does not close it. Inside quotes, write " as "".')
            return whole
        # A spreadsheet quotes a copied cell only if it has to, so other quotes were typed.
        if self._pasted and not any(sign in quoted for sign in '\t\n"'):
            return whole
        return quoted.replace('""', '"')

    def row_at(self, text: str, start: int) -> tuple[list[str], int]:
        """The cells of the row that starts here, and where it ends."""
        cells: list[str] = []
        while len(cells) <= _MOST_CELLS and (cell := self._cell.match(text, start)):
            cells.append(self._content(cell))
            start = cell.end()
            if text[start : start + 1] in ("\n", ""):
                break
            start += 1
        return cells, start


def split_lines(
    pieces: Iterable[str], delimiter: str, limits: Limits, *, pasted: bool = False
) -> Iterator[Line]:
    """The rows of a text that comes whole or in `pieces`, and whose lines end in a line feed."""
    splitter, window = _Splitter(delimiter, pasted=pasted), Window(pieces)
    # Doubled quotes, and columns that are left out, make a row's text longer than the row.
    longest_row = 4 * max(limits.row_bytes, MEGABYTE // 4)
    blank_lines = re.compile(rf'(?>\n++|(?>[ \t{re.escape(delimiter.strip())}]++|"\s*+"(?!"))++\n)++')
    start, number, after_blank = 0, 1, False
    while (start := window.reach(start, longest_row)) < len(text := window.text):
        if blank := blank_lines.match(text, start):
            number += text.count("\n", start, blank.end())
            start, after_blank = blank.end(), True
            continue
        end = _line_end(text, start)
        try:
            limits.check("row_bytes", end - start, "characters in a row")
            if text.find('"', start, end) < 0:
                cells = text[start:end].split(delimiter, _MOST_CELLS)
            else:
                cells, end = splitter.row_at(text, start)
            if end == len(text) and not window.has_end:
                limits.check("row_bytes", end - start, "or more characters in a row")
            if len(cells) > _MOST_CELLS:
                raise LimitExceeded(f"The row is over the limit of {_MOST_CELLS:,} cells.")
        except Refusal:
            with within(place=f"Line {number}"):
                raise
        if has_text := any(map(str.strip, cells)):
            yield Line(number, cells, after_blank)
        number += text.count("\n", start, end) + 1
        start, after_blank = end + 1, not has_text
