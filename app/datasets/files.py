"""Rows as a file that imports back to the same rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from app import jsontext
from app.cases import Case
from app.datasets.rows import SPLIT_HEADER
from app.jsontext import Json
from app.rowfiles.mapping import JSON_SUFFIX, HeaderMap, folded
from app.rowfiles.writing import CSV_START, csv_line, csv_value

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

    def survives(self, value: Json) -> bool:
        """Whether it comes back as it is. A spreadsheet takes no JSON for a formula."""
        if not isinstance(value, str):
            return value is None and self.header in ("expected_output", SPLIT_HEADER)
        return (
            bool(value.strip()) and "\r" not in value and value != self.header and csv_value(value) == value
        )


def as_csv(rows: Rows) -> Iterator[bytes]:
    """Goes through `rows` three times."""
    columns = _columns(rows)
    for row in _parts(rows):
        for column in columns:
            column.plain = column.plain and column.survives(column.value(row))
    yield CSV_START + csv_line([one.header + ("" if one.plain else JSON_SUFFIX) for one in columns])
    for row in _parts(rows):
        yield csv_line(
            [one.value(row) if one.plain else jsontext.dump_optional(one.value(row)) for one in columns]
        )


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
