"""Records from a YAML list. Unquoted values are read as those of a board file's own rows are."""

from collections.abc import Iterator
from dataclasses import replace

from app.core.errors import Refusal, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.rows.jsonrows import listed_records, wrapped_records
from app.files.rows.mapping import HeaderMap
from app.files.rows.paths import below, path_of_rows, records_at
from app.files.rows.spool import Record, Records, Spool
from app.files.yamltext.tree import Steps, TreeBuilder
from app.files.yamltext.unquoted import as_typed


def yaml_records(text: str, spool: Spool, mapping: HeaderMap, limits: Limits) -> Records:
    builder = TreeBuilder(replace(limits, rows=max(limits.rows, limits.scanned_rows)))
    try:
        tree = builder.build(text)
    except Refusal:
        with within(place=f"Line {builder.line}"):
            raise

    def items(values: list[Json], steps: Steps) -> Iterator[tuple[int, Json]]:
        for place, value in enumerate(values):
            # A row that is only `42` is a text. The items of an alias have no lines of their own.
            typed = str(value) if isinstance(value, str) else as_typed(value)
            yield builder.lines.get((*steps, str(place))) or builder.lines.get(steps, 1), typed

    def under(value: Json, path: str, steps: Steps) -> Iterator[tuple[int, Record]]:
        if isinstance(value, list):
            for line, item in items(value, steps):
                yield from ((line, record) for record in records_at(item, path, line))
        for key, item in value.items() if isinstance(value, dict) and path else ():
            if (rest := below(key, path)) is not None:
                yield from under(item, rest, (*steps, key))

    if isinstance(tree, dict) and (path := path_of_rows(tree, mapping)):
        return wrapped_records(under(tree, path, ()), tree, path, spool, mapping, limits)
    # Text alone is no list: most likely the file is not YAML.
    rows = tree if isinstance(tree, list) else [tree if isinstance(tree, dict) else None]
    return listed_records(items(rows, ()), spool, mapping, limits)
