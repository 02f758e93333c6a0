"""Finds a table's delimiter, and its header below any title lines."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from app.core.errors import Invalid
from app.core.limits import Limits
from app.files.rows.delimited import NO_DELIMITER, Line, split_lines
from app.files.rows.mapping import HeaderMap, folded

SAMPLE_LINES = 40
MOST_FIELDS = 2_000
_MOST_TITLE_LINES = 10
_DELIMITERS = ("\t", ",", ";", "|")


class Header(NamedTuple):
    """`place` is its index among the lines; `known` counts its standard and mapped names."""

    place: int
    known: int


def _filled(line: Line) -> list[str]:
    return [cell for cell in line.cells[: MOST_FIELDS + 1] if cell.strip()]


def _share_as_wide(header: Line, rows: Sequence[Line]) -> float:
    return sum(len(row.cells) == len(header.cells) for row in rows) / len(rows) if rows else 0


def reads_as_prose(cell: str) -> bool:
    return cell.rstrip().endswith((".", "?", "!", "。", "？")) and len(cell.split()) > 1


def _follows_title(sample: Sequence[Line], place: int) -> bool:
    """Whether a line without a known name starts a table that the lines above are too narrow to be in."""
    line, rows = sample[place], sample[place + 1 :]
    names = _filled(line)
    above = max(len(_filled(title)) for title in sample[:place])
    if len(names) <= above or (above > 1 and not line.after_blank):
        return False
    # Prompts in one column may each hold a comma; a space after it, or a full stop, gives them away.
    prose = any(name.startswith(" ") or reads_as_prose(name) for name in names)
    worded = any(map(str.isalpha, "".join(names)))
    return worded and not prose and _share_as_wide(line, rows) > 0.7


def find_header(sample: Sequence[Line], mapping: HeaderMap) -> Header:
    """Known names mark the header; failing those, the shape of the lines does."""
    top = sample[: _MOST_TITLE_LINES + 1]
    widest_above = 0
    for place, line in enumerate(top):
        names = _filled(line)
        known = sum(mapping.knows(name) for name in names if len(name) < 1_000)
        # One cell that happens to say "input" in an ordinary row does not make that row the header.
        stands_out = line.after_blank or known == len(names) >= widest_above or len(names) > widest_above
        if known > 1 or (known and stands_out):
            return Header(place, known)
        widest_above = max(widest_above, len(names))
    return Header(next((place for place in range(1, len(top)) if _follows_title(sample, place)), 0), 0)


def reads_as_row(header: Line, rows: Sequence[Line]) -> bool:
    """Whether a line without a known name is like the rows below it, so that the table has no header.

    A survey's headers are questions and a report's are years, so neither prose nor a number is enough.
    """
    names = _filled(header)
    if len(header.cells) == 1:
        return reads_as_prose(header.cells[0])
    if not any(map(str.isalpha, "".join(names))):
        # pandas numbers the columns that have no name.
        return names != list(map(str, range(len(names))))
    rows = [row for row in rows if list(map(folded, row.cells[:2])) != list(map(folded, header.cells[:2]))]
    columns = [
        (name.strip(), [row.cells[place].strip() for row in rows if row.cells[place:]])
        for place, name in enumerate(header.cells[:MOST_FIELDS])
    ]
    # A column may be named after one of its labels, as in `message,spam`.
    if all(name.strip().isidentifier() for name in names) and any(
        name and _holds_no_names(cells) for name, cells in columns
    ):
        return False
    return any(_is_one_of(name, cells) for name, cells in columns if name)


def _holds_no_names(cells: Sequence[str]) -> bool:
    """Whether many are texts of several words, or numbers, beside which one word stands out."""
    return sum(" " in cell or cell[:1].isdigit() for cell in cells) > len(cells) / 4


def _is_one_of(first: str, cells: Sequence[str]) -> bool:
    # A label, such as `positive`, comes again in its own column.
    if cells.count(first) >= max(2, len(cells) / 10):
        return True
    # An exam may have too few questions for its first answer's letter to come again.
    if len(cells) > 2 and all(len(cell) == 1 and "A" <= cell <= "J" for cell in (first, *cells)):
        return True
    return reads_as_prose(first) and sum(cell.endswith(first[-1]) for cell in cells) > len(cells) / 2


def find_delimiter(text: Iterable[str], mapping: HeaderMap, limits: Limits) -> str:
    """The delimiter that gives the most known headers, else the most regular table."""

    def merit(delimiter: str) -> tuple[int, bool, float, int]:
        sample: list[Line] = []
        # Quotes look broken under the wrong delimiter. Under the right one, reading the rows reports it.
        with suppress(Invalid):
            sample.extend(islice(split_lines(text, delimiter, limits), SAMPLE_LINES))
        if not sample:
            return (-1, False, 0, 0)
        if mapping.headers:
            return (0, True, _share_as_wide(Line(0, list(mapping.headers)), sample), delimiter == ",")
        place, known = find_header(sample, mapping)
        header = sample[place]
        if len(header.cells) == 1:
            return (known, False, 0, 0)
        return (known, True, _share_as_wide(header, sample[place + 1 :]), len(header.cells))

    if mapping.headers and not mapping.headers[1:]:
        return NO_DELIMITER
    return max((NO_DELIMITER, *_DELIMITERS), key=merit)
