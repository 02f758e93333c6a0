"""A dataset's rows as a file that imports back to the same rows."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app import jsontext
from app.access.callers import Caller, Permission
from app.cases import Case
from app.datasets.datasets import fetch_holder
from app.datasets.holders import count_chosen, rows_of
from app.datasets.models import Dataset, DatasetVersion
from app.datasets.rows import SPLIT_HEADER
from app.errors import Invalid
from app.exports.tables import _csv_line, _csv_value
from app.jsontext import Json
from app.rowfiles.mapping import JSON_SUFFIX, HeaderMap, folded
from app.runtime import Runtime

_MOST_SPREAD_FIELDS = 100
_Rows = Sequence[tuple[Case, str | None]]


@dataclass(frozen=True, slots=True)
class Export:
    title: str
    content: bytes


def as_json_lines(rows: _Rows) -> bytes:
    names = ("input", "expected_output", "metadata", SPLIT_HEADER)
    lines = []
    for case, split in rows:
        values = zip(names, (case.input, case.expected_output, case.metadata, split), strict=True)
        lines.append(jsontext.dump({name: value for name, value in values if value is not None}) + "\n")
    return "".join(lines).encode()


def as_csv(rows: _Rows) -> bytes:
    columns = _spread([case.input for case, _ in rows], "", "input")
    columns["expected_output"] = [case.expected_output for case, _ in rows]
    if any(case.metadata is not None for case, _ in rows):
        columns |= _spread([case.metadata for case, _ in rows], "metadata.", "metadata")
    if any(split for _, split in rows):
        columns[SPLIT_HEADER] = [split for _, split in rows]
    table = [_column(header, values) for header, values in columns.items()]
    # Without the byte order mark, Excel takes UTF-8 for a legacy encoding.
    return "\ufeff".encode() + b"".join(map(_csv_line, zip(*table, strict=True)))


def _spread(values: list[Json], prefix: str, whole: str) -> dict[str, list[Json]]:
    """A column for each field where every row has the same ones, else one column for the whole."""
    names = list(values[0]) if isinstance(values[0], dict) else []
    alike = all(isinstance(one, dict) and list(one) == names and None not in one.values() for one in values)
    if alike and 0 < len(names) <= _MOST_SPREAD_FIELDS and all(map(_is_plain_header, names)):
        return {prefix + name: [one[name] for one in values] for name in names}
    return {whole: values}


def _is_plain_header(name: str) -> bool:
    standard = HeaderMap().knows(name) or folded(name) == SPLIT_HEADER
    return name.replace(" ", "_").isidentifier() and name == name.strip() and len(name) < 100 and not standard


def _column(header: str, values: list[Json]) -> list[str | None]:
    """As JSON unless each text comes back as it is. A spreadsheet takes no JSON for a formula."""
    blank_is_none = header in ("expected_output", SPLIT_HEADER)

    def survives(value: Json) -> bool:
        if not isinstance(value, str):
            return value is None and blank_is_none
        return bool(value.strip()) and "\r" not in value and value != header and _csv_value(value) == value

    if all(map(survives, values)):
        return [header, *values]
    return [header + JSON_SUFFIX, *map(jsontext.dump_optional, values)]


_WRITERS: dict[str, Callable[[_Rows], bytes]] = {"csv": as_csv, "jsonl": as_json_lines}


async def export_rows(
    runtime: Runtime,
    caller: Caller,
    dataset_id: str,
    version_id: str | None,
    split: str | None,
    extension: str,
) -> Export:
    caller.require(Permission.GET, Permission.READ_BODY)
    if extension not in _WRITERS:
        raise Invalid("A dataset is exported as `rows.csv` or `rows.jsonl`.")
    holder = await fetch_holder(caller, dataset_id, version_id)
    await count_chosen(holder, split)
    number = f"v{holder.number}" if isinstance(holder, DatasetVersion) else None
    title = " ".join(filter(None, [(await Dataset.get(id=dataset_id)).name, number, split]))
    # One query, so that an edit cannot come between two of the rows.
    found = (
        await rows_of(holder, split)
        .order_by("position")
        .values_list("input", "expected_output", "metadata", "split")
    )

    def content() -> bytes:
        return _WRITERS[extension]([(Case(*map(jsontext.load, row[:3])), row[3]) for row in found])

    return Export(title, await asyncio.to_thread(content))
