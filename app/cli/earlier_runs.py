"""What `--against` names. A file of `--output` is read here, since a server cannot open it."""

import json
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from app.calls.answers import Answer
from app.calls.steps import Step, StepKind
from app.core.errors import Invalid, Problem, within
from app.core.jsontext import Json
from app.core.limits import NO_LIMITS, Limits
from app.core.money import to_nanos
from app.exports.formats import FORMATS
from app.files.boards.contents import FileColumn
from app.files.boards.document import read_bytes
from app.files.rows.mapping import HeaderMap
from app.files.rows.reader import read_rows
from app.providers.wire.messages import ToolCall
from app.runs.states import CellStatus
from app.submissions.submission import EarlierRow, EarlierRun, earlier_column, picked_baseline


class _Cell(NamedTuple):
    """`answer` is None unless it is whole and not stale."""

    column: tuple[str, str]
    row: Json
    input: Json
    answer: Answer | None
    picked: bool


def earlier_run(source: str, column: FileColumn, limits: Limits) -> EarlierRun:
    """What has the extension of an export is a file. `column` is the board's first."""
    path = Path(source)
    extension = path.suffix[1:].lower()
    if extension not in FORMATS:
        return EarlierRun(source)
    with within(place=f"--against `{source}`"):
        if extension in ("md", "xml"):
            raise Invalid("That format holds no answers. Use .json, .jsonl, .csv or .xlsx.")
        has_steps = column.kind == "function" or column.tool_results or column.turns or column.user
        if has_steps and "json" not in extension:
            # Scored without them, the baseline would seem worse than it was.
            raise Invalid(
                "A table lacks steps, and a function's context and JSON values. Use .json or .jsonl."
            )
        data = read_bytes(path, limits)
        try:
            cells = list(
                _json_cells(data, extension) if "json" in extension else _table_cells(data, path, limits)
            )
            columns = sorted({cell.column for cell in cells}, key=lambda one: (len(one[0]), one[0]))
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
            raise Invalid("This is not a file that `--output` wrote, with each cell's input.") from None
        if not cells:
            raise Invalid("It holds no answers.")
    if any(cell.picked for cell in cells):
        raise picked_baseline(source)
    chosen = columns[earlier_column([name for _, name in columns], column.name, source)]
    rows: dict[str, EarlierRow] = {}
    for cell in cells:
        if cell.column == chosen and cell.answer:
            rows.setdefault(str(cell.row), EarlierRow(cell.input, [])).answers.append(cell.answer)
    return EarlierRun(path.name, list(rows.values()))


def _answer(
    output: Json, tool_calls: Json, model: Json, finish_reason: Json, cost: Json, latency: Json
) -> Answer:
    return Answer(
        whole=True,
        output=str(output or ""),
        tool_calls=[ToolCall(**call) for call in tool_calls or ()],
        model=str(model) if model else None,
        finish_reason=str(finish_reason) if finish_reason else None,
        cost_nanos=None if cost in (None, "") else to_nanos(Decimal(cost)),
        latency_ms=None if latency in (None, "") else int(latency),
    )


def _step(shown: Json) -> Step:
    """What scorers read of it."""
    if shown.get("given") is not None:
        return Step.reported(shown["given"])
    call, error = shown.get("call"), shown.get("error")
    return Step(
        StepKind(shown["kind"]),
        None if shown.get("text") is None else str(shown["text"]),
        tool_calls=[ToolCall(**one) for one in shown.get("toolCalls") or ()],
        call=ToolCall(**call) if call else None,
        problem=Problem(**error) if error else None,
    )


def _json_cells(data: bytes, extension: str) -> Iterator[_Cell]:
    cells = (
        json.loads(data)["cells"] if extension == "json" else map(json.loads, filter(None, data.splitlines()))
    )
    for cell in cells:
        fields = map(cell.get, ("output", "toolCalls", "model", "finishReason", "cost", "latencyMs"))
        answer = _answer(*fields) if cell["status"] == CellStatus.DONE and not cell.get("stale") else None
        if answer:
            answer.context, steps = cell.get("context"), cell.get("steps")
            if steps is not None:
                answer.steps, answer.step_count = list(map(_step, steps)), len(steps)
            answer.is_json = cell.get("isJson") is True
        column = str(cell["column"]), str(cell["columnName"])
        yield _Cell(column, cell["row"], cell["input"], answer, "noVerdict" in cell)


def _table_cells(data: bytes, path: Path, limits: Limits) -> Iterator[_Cell]:
    names = "row column name input output status stale tool_calls model finish_reason cost_usd latency_ms"
    mapping = HeaderMap(sheet="Cells", input=names.split(), summary_rows="keep")
    # A line is a cell, so there may be more and longer ones than a board has rows.
    roomy = replace(limits, rows=limits.run_cells, row_bytes=NO_LIMITS.row_bytes)
    table = read_rows(data, path.name, mapping, roomy)
    for case in table.cases:
        cell, answer = case.input, None
        if cell["status"] == CellStatus.DONE and cell["stale"] != "1":
            measures = map(cell.get, ("model", "finish_reason", "cost_usd", "latency_ms"))
            answer = _answer(cell["output"], json.loads(cell["tool_calls"] or "null"), *measures)
        yield _Cell(
            (cell["column"], cell["name"]), cell["row"], cell["input"], answer, "no_verdict" in table.headers
        )
