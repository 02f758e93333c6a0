"""Rows as a file that imports back to the same rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from app.core import jsontext
from app.core.cases import Case
from app.core.jsontext import Json
from app.datasets.importing import SPLIT_HEADER
from app.files.rows.delimited import Line
from app.files.rows.mapping import JSON_SUFFIX, HeaderMap, folded
from app.files.rows.summaries import summary_rows
from app.files.rows.writing import CSV_START, csv_line, csv_value, unguarded

_MOST_SPREAD_FIELDS = 100
_PARTS = ("input", "expected_output", "metadata", SPLIT_HEADER)
# Each with its split.
Rows = Iterable[tuple[Case, str | None]]


def _parts(rows: Rows) -> Iterator[dict[str, Json]]:
    for case, split in rows:
        yield dict(zip(_PARTS, (case.input, case.expected_output, case.metadata, split), strict=True))


def as_json_lines(rows: Rows) -> Iterator[bytes]:
    for row in _parts(rows):
        yield (
            jsontext.dump({part: value for part, value in row.items() if value is not None}) + "\n"
        ).encode()


@dataclass(slots=True)
class _Column:
    """Holds a part of each row, or one `field` of it. It is written as JSON unless it is `plain`."""

    header: str
    part: str
    field: str | None = None
    plain: bool = True

    def value(self, row: dict[str, Json]) -> Json:
        return row[self.part] if self.field is None else row[self.part][self.field]

    def cell(self, row: dict[str, Json]) -> str:
        value = self.value(row)
        return (value if self.plain else jsontext.dump_optional(value)) or ""

    def survives(self, value: Json) -> bool:
        """Whether it comes back as it is from a plain cell, where a blank may stand for no value."""
        may_lack = self.header in ("expected_output", SPLIT_HEADER)
        if not isinstance(value, str):
            return value is None and may_lack
        if may_lack and not value.strip():
            return False
        return "\r" not in value and unguarded(str(csv_value(value))) == value


def as_csv(rows: Rows) -> Iterator[bytes]:
    """Goes through `rows` up to five times."""
    columns = _columns(rows)
    for row in _parts(rows):
        for column in columns:
            column.plain = column.plain and column.survives(column.value(row))

    def lines() -> Iterator[Line]:
        return (Line(0, [column.cell(row) for column in columns]) for row in _parts(rows))

    # An import takes no blank row, repeated header or summary row for a case. In JSON a row is none of them.
    headers = [column.header for column in columns]
    if any(line.cells == headers or not "".join(line.cells).strip() for line in lines()) or (
        all(column.plain for column in columns) and any(summary_rows(lines()))
    ):
        columns[0].plain = False
    yield CSV_START + csv_line([one.header + ("" if one.plain else JSON_SUFFIX) for one in columns])
    yield from (csv_line(line.cells) for line in lines())


def _columns(rows: Rows) -> list[_Column]:
    """A column for each field where every row has the same ones, else one column for the whole part."""
    used, shared = {"input", "expected_output"}, dict[str, list[str]]()
    for row in _parts(rows):
        used |= {part for part, value in row.items() if value is not None}
        for part in ("input", "metadata"):
            names = list(row[part]) if isinstance(row[part], dict) and None not in row[part].values() else []
            shared[part] = names if shared.get(part, names) == names else []
    columns = []
    for part in filter(used.__contains__, _PARTS):
        names, prefix = shared.get(part, []), "metadata." if part == "metadata" else ""
        if 0 < len(names) <= _MOST_SPREAD_FIELDS and all(map(_is_plain_header, names)):
            columns += [_Column(prefix + name, part, name) for name in names]
        else:
            columns.append(_Column(part, part))
    return columns


def _is_plain_header(name: str) -> bool:
    standard = HeaderMap().knows(name) or folded(name) == SPLIT_HEADER
    return name.replace(" ", "_").isidentifier() and name == name.strip() and len(name) < 100 and not standard
