"""Rows that were typed, or copied from a spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from app.core.cases import Case
from app.core.errors import Invalid
from app.core.limits import Limits
from app.files.rows.decoding import with_line_feeds
from app.files.rows.delimited import Line, split_lines
from app.files.rows.layout import find_header
from app.files.rows.mapping import HeaderMap, listed
from app.files.rows.reader import RowFile, from_table
from proofboard.rendering.templates import INPUT_HEADER, is_among


def read_pasted(
    text: str, limits: Limits, mapping: HeaderMap | None = None, variables: Sequence[str] = ()
) -> RowFile:
    """One row a line: a cell for each of `variables`, or else for the input, and then the expected output.

    The first line is a header if it holds a standard name or all `variables`, or if `mapping` names any.
    """
    mapping = replace(mapping or HeaderMap(), detect_shape=False)
    limits.check("row_file_bytes", len(text), "pasted characters")
    limits.check("page_size", len(variables), "variables")
    lines = split_lines(with_line_feeds(text), "\t", limits, pasted=True)
    first = next(lines, None)
    if first is None:
        raise Invalid("There are no rows.")
    fields = [name for name in variables if name != "input"]
    names_fields = bool(fields) and all(is_among(name, first.cells) for name in fields)
    if not (mapping.named or names_fields or find_header([first], mapping).known):
        inputs = fields if fields[1:] else ["input"]
        first, lines = Line(0, [*inputs, "expected_output"]), _as_wide_as(inputs, chain([first], lines))
    found = from_table(first, lines, mapping, limits)
    if len(fields) != 1 or len(found.mapping.input or ()) != 1:
        return found
    return replace(found, cases=[_named(case, fields[0], "input" in variables) for case in found.cases])


def _named(case: Case, name: str, read_whole: bool) -> Case:
    """The only input goes under the only variable's name. It stays text where `{{input}}` reads it too."""
    value = case.input
    if isinstance(value, dict):
        if len(value) != 1:
            return case
        [value] = value.values()
    if read_whole:
        return replace(case, input=value, metadata={**(case.metadata or {}), INPUT_HEADER: name})
    return replace(case, input={name: value})


def _as_wide_as(inputs: Sequence[str], lines: Iterator[Line]) -> Iterator[Line]:
    wanted = listed(inputs) if inputs[1:] else "an input"
    for line in lines:
        if any(map(str.strip, line.cells[len(inputs) + 1 :])):
            raise Invalid(
                f"Line {line.number}: There is more than {wanted}, a tab and an expected output. To paste "
                "more columns, start with a line of headers, one of them `input` or `expected`."
            )
        if len(line.cells) < len(inputs):
            raise Invalid(f"Line {line.number}: The prompts read {wanted}. Give each a cell, in this order.")
        yield line
