"""Results as CSV and xlsx: a line for each cell. No text in them becomes a formula."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from app.core import jsontext
from app.core.money import dollars_text
from app.exports.labels import remarks_text
from app.exports.overview import overview_of
from app.exports.results import Entry, Results
from app.files.rows.writing import CSV_START, Value, csv_line
from app.scorers.scores import Score

CHUNK_BYTES = 64 * 1024
MOST_XLSX_CHARACTERS = 32_767
# Below the header. XlsxWriter drops a further line without a word.
MOST_XLSX_LINES = 1_048_575
_CUT = "… [cut: a spreadsheet cell holds no more]"
_BEFORE_SCORES = ("row", "column", "name", "repeat", "input", "expected_output", "output", "status")
_AFTER_SCORES = (
    "error tool_calls reasoning model finish_reason input_tokens output_tokens cost_usd latency_ms reused"
    " stale metadata labels comments"
)


def _header(results: Results) -> list[Value]:
    scores = [f"{part}.{scorer.name}" for scorer in results.scorers for part in ("score", "note")]
    return [*_BEFORE_SCORES, *scores, *_AFTER_SCORES.split(), *(["no_verdict"] if results.no_verdict else [])]


def _text(value: jsontext.Json) -> str | None:
    return None if value is None else jsontext.as_text(value)


def joined(*parts: str | None) -> str:
    return ": ".join(filter(None, parts))


def _scored(score: Score | None) -> tuple[Value, Value]:
    if score is None:
        return None, None
    value = score.value if score.value is None or score.value % 1 else int(score.value)
    code = "UNREADABLE" if score.unreadable else score.error_code
    return value, joined(code, score.error_message, score.label, score.reasoning)


def _line(results: Results, entry: Entry) -> list[Value]:
    cell, case, answer = entry.cell, entry.case, entry.cell.answer
    scores, usage = {score.scorer_id: score for score in cell.scores}, answer.usage
    given, expected, metadata = (case.input, case.expected_output, case.metadata) if case else (None,) * 3
    line: list[Value] = [entry.row + 1, entry.letter, entry.name, cell.repeat + 1]
    line += [_text(given), _text(expected), answer.output, cell.status]
    line += [value for scorer in results.scorers for value in _scored(scores.get(scorer.id))]
    line += [joined(answer.error_code, answer.error_message), answer.tool_calls_text, answer.reasoning]
    line += [answer.model, answer.finish_reason]
    line += [usage.input_tokens, usage.output_tokens] if usage else [None, None]
    cost = None if answer.cost_nanos is None else Decimal(dollars_text(answer.cost_nanos))
    return [
        *line,
        cost,
        answer.latency_ms,
        int(cell.reused),
        int(cell.stale),
        _text(metadata),
        *remarks_text(entry),
        *filter(None, [results.no_verdict]),
    ]


async def as_csv(results: Results) -> AsyncIterator[bytes]:
    yield CSV_START + csv_line(_header(results))
    async for entry in results.entries():
        yield csv_line(_line(results, entry))


def _fitted(text: str) -> str:
    """Excel counts UTF-16 units."""
    units = text[: MOST_XLSX_CHARACTERS + 1].encode("utf-16-le")
    if len(units) <= 2 * MOST_XLSX_CHARACTERS:
        return text
    return units[: 2 * (MOST_XLSX_CHARACTERS - len(_CUT))].decode("utf-16-le", "ignore") + _CUT


def _write_line(sheet: Any, number: int, values: Sequence[Value], style: Any = None) -> None:
    for place, value in enumerate(values):
        if not isinstance(value, str):
            if value is not None:
                sheet.write_number(number, place, value)
        elif (text := _fitted(value)).startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter takes such a text for its own markup, and would write it unescaped.
            sheet.write_rich_string(number, place, text[0], text[1], text[2:])
        elif text:
            sheet.write_string(number, place, text, style)


def _sheet_of_cells(book: Any, header: Sequence[Value], style: Any) -> Any:
    earlier = len(book.worksheets())
    sheet = book.add_worksheet(f"Cells {earlier + 1}" if earlier else "Cells")
    sheet.freeze_panes(1, 0)
    sheet.set_column(_BEFORE_SCORES.index("input"), _BEFORE_SCORES.index("output"), 40)
    _write_line(sheet, 0, header, style)
    return sheet


async def as_xlsx(results: Results) -> AsyncIterator[bytes]:
    import xlsxwriter

    overview, header = await overview_of(results), _header(results)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "results.xlsx")
        book = xlsxwriter.Workbook(path, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        bold = book.add_format({"bold": True})
        cells, number = _sheet_of_cells(book, header, bold), 0
        async for entry in results.entries():
            if number == MOST_XLSX_LINES:
                cells.autofilter(0, 0, number, len(header) - 1)
                cells, number = _sheet_of_cells(book, header, bold), 0
            number += 1
            _write_line(cells, number, _line(results, entry))
        cells.autofilter(0, 0, number, len(header) - 1)

        summary = book.add_worksheet("Summary")
        summary.set_column(0, 6, 20)
        sentences = [*overview.verdicts, *(f"{note.text} {note.quote}".strip() for note in overview.notes)]
        slices = [line for one in overview.slice_tables for line in ([], [one.title], *one.lines)]
        for number, line in enumerate([*overview.table, [], *([text] for text in sentences), *slices]):
            _write_line(summary, number, line, None if number else bold)
        await asyncio.to_thread(book.close)
        with path.open("rb") as file:
            while chunk := file.read(CHUNK_BYTES):
                yield chunk
