"""Labels in from a file, and out to one. A line names its answer by `row`, `column` and `repeat`."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace

from app.access.callers import Caller, Permission
from app.boards.imports import Upload, read_upload
from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.pages import Texts
from app.core.store.writes import write
from app.files.rows.mapping import HeaderMap, folded, listed
from app.files.rows.reader import RowFile
from app.files.rows.writing import CSV_START, csv_line
from app.reviews import queries
from app.reviews.items import slots_of
from app.reviews.labelling import Labelling
from app.reviews.labels import Labeller, remarks_by_id, store_labels
from app.reviews.models import Label, LabelSource, Review
from app.reviews.queries import AnsweredCell
from app.reviews.reviews import OpenReview, get_review
from app.reviews.scales import LabelScale
from app.runs.answers.queries import answers_by_id
from app.runs.models import RunColumn, RunRow
from app.runs.results.cell_views import load_answers, page_of_cells, place_cells, run_rows_by_id
from app.runs.results.queries import with_ids

HEADERS = (
    *("row", "column", "name", "repeat", "label", "note", "author", "source", "random", "judge"),
    *("input", "expected_output", "output"),
)
_WORDS = dict.fromkeys(("true", "yes", "y", "good", "passed"), 1.0) | dict.fromkeys(
    ("false", "no", "n", "bad", "failed"), 0.0
)
# With three digits after it, a comma may separate thousands.
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9]{1,2}$)")
# A spreadsheet cuts a long text and may change its spacing, so only the start of an output is compared.
_COMPARED_CHARACTERS = 200
_AT_A_TIME = 200


@dataclass(frozen=True, slots=True)
class _Line:
    """`row` and `column` are positions in the run. `repeat` is None for the answer that a review deals."""

    number: int
    row: int
    column: int
    repeat: int | None
    value: float
    note: str
    author: str
    output: str
    source: str


def _text(value: Json) -> str:
    return "" if value is None else jsontext.as_text(value).strip()


def _count(text: str, header: str) -> int:
    whole = text.removesuffix(".0")
    if not (whole.isascii() and whole.isdecimal() and len(whole) < 10):
        raise Invalid(f"`{header}` must be a number from 1, not `{text[:80]}`.")
    return int(whole) - 1


def _value(text: str, scale: LabelScale) -> float:
    named = {folded(name): value for name, value in scale.choices.items()}
    named = _WORDS | named if "pass" in named else named
    try:
        return named[folded(text)] if folded(text) in named else float(_DECIMAL_COMMA.sub(".", text))
    except ValueError:
        choices = f" or one of {listed(list(scale.choices))}" if scale.choices else ""
        raise Invalid(f"`label` must be a number{choices}, not `{text[:80]}`.") from None


async def _lines(review: OpenReview, file: RowFile) -> list[_Line]:
    """Those that have a label."""
    columns = await RunColumn.filter(run_id=review.run.id).order_by("position")
    needed = ["row", "label", *(["column"] if len(columns) > 1 else [])]
    if missing := [name for name in needed if name not in map(folded, file.headers)]:
        raise Invalid(f"The file needs the header `{missing[0]}`. Its headers are {listed(file.headers)}.")
    places = {folded(one.name): one.position for one in columns} | {
        folded(one.letter): one.position for one in columns
    }
    rows = dict(await RunRow.filter(run_id=review.run.id).values_list("source_index", "position"))
    lines = []
    for number, case in zip(file.lines, file.cases, strict=True):
        given = {folded(name): _text(value) for name, value in case.input.items()}
        if not given.get("label"):
            continue
        with within(place=f"Line {number}"):
            row, name = _count(given.get("row", ""), "row"), given.get("column", "")
            if row not in rows:
                raise Invalid(f"The run has no row {row + 1}.")
            column = 0 if len(columns) == 1 and not name else places.get(folded(name))
            if column is None:
                letters = listed([one.letter for one in columns])
                raise Invalid(f"The run has no column `{name[:80]}`. Its columns are {letters}.")
            repeat = _count(given["repeat"], "repeat") if given.get("repeat") else None
            texts = (given.get(header, "") for header in ("note", "author", "output", "source"))
            lines.append(
                _Line(number, rows[row], column, repeat, _value(given["label"], review.scale), *texts)
            )
    if not lines:
        raise Invalid("No line of the file has a `label`.")
    return lines


async def _require_same_outputs(lines: Sequence[tuple[_Line, AnsweredCell]]) -> None:
    """A file that was made from another run would put its labels on the wrong answers."""

    def start(text: str) -> str:
        return "".join(text[: 10 * _COMPARED_CHARACTERS].split())[:_COMPARED_CHARACTERS]

    quoting = [(line, cell) for line, cell in lines if line.output]
    for first in range(0, len(quoting), _AT_A_TIME):
        some = quoting[first : first + _AT_A_TIME]
        answers = await answers_by_id({cell.answer_id for _, cell in some}, previews=True)
        for line, cell in some:
            answer = answers.get(cell.answer_id)
            if answer and answer.output and start(answer.output.strip()) != start(line.output):
                raise Invalid(
                    f"Line {line.number}: Its `output` is not the answer that this run has there. "
                    "Check that the file is of this run, or remove that column."
                )


def _require_one_opinion(labels: Sequence[tuple[_Line, Label]]) -> None:
    """An export has a line for each `source` of a person's labels. Any other second line would be lost."""
    first: dict[tuple[str, int, int, str], _Line] = {}
    for line, label in labels:
        earlier = first.setdefault((label.id, line.row, line.column, line.source), line)
        if earlier.value != line.value:
            raise Invalid(
                f"Line {line.number}: Line {earlier.number} gives this answer another label. "
                "Remove one, or say whose each is in a column `author`."
            )


def _require_pairs(labels: Sequence[tuple[_Line, Label]], baseline: int) -> None:
    """A pairwise label means something only beside the same person's label for the other answer."""
    rows = defaultdict(list)
    for line, label in labels:
        if line.source != LabelSource.CELL.lower():
            rows[line.row, label.author].append(line)
    for lines in rows.values():
        if len({line.column == baseline for line in lines}) < 2:
            raise Invalid(
                f"Line {lines[0].number}: For a pairwise judge, a row needs a line for the baseline and one "
                "for another column: 1 for the better answer and 0 for the other, or 0.5 for both."
            )


async def _labels(
    review: OpenReview, lines: Sequence[_Line], labeller: Labeller
) -> list[tuple[_Line, Label]]:
    rows = {line.row for line in lines}
    slots = {
        (row, one.cell.column): one for row, some in (await slots_of(review, rows)).items() for one in some
    }
    cells = {(one.row, one.column, one.repeat): one for one in await queries.answered_cells(review.run, rows)}
    placed, labels = [], []
    for line in lines:
        with within(place=f"Line {line.number}"):
            slot = slots.get((line.row, line.column))
            dealt = slot.cell if slot else None
            cell = dealt if line.repeat is None else cells.get((line.row, line.column, line.repeat))
            if slot is None or cell is None:
                raise Invalid("The run has no whole answer there.")
            labeller.limits.check("name_characters", len(line.author), "characters in an author's name")
            author = replace(labeller, author=jsontext.storable(line.author) or labeller.author)
            try:
                label = author.label(replace(slot.target, answer_id=cell.answer_id), line.value, line.note)
            except Invalid as refusal:
                raise Invalid(refusal.message) from None
        placed.append((line, cell))
        labels.append((line, label))
    await _require_same_outputs(placed)
    _require_one_opinion(labels)
    if review.scale.pairwise:
        _require_pairs(labels, review.run.baseline)
    return labels


async def import_labels(
    runtime: Runtime, caller: Caller, review_id: str, upload: Upload, *, random: bool
) -> tuple[OpenReview, int]:
    """`random` states that the file's rows were drawn at random. Also gives the number of labels stored."""
    caller.require(Permission.REVIEW, Permission.GET, Permission.READ_BODY, Permission.UPDATE)
    review = await get_review(runtime, caller, review_id, "review_id")
    given = upload.mapping or HeaderMap()
    mapping = HeaderMap(sheet=given.sheet, encoding=given.encoding, summary_rows="keep")
    file = await read_upload(runtime, caller, replace(upload, mapping=mapping))
    labeller = Labeller.of(runtime, caller, review.scale, LabelSource.FILE, review.record.id)
    with within("file"):
        lines = await _lines(review, file)
        runtime.limits.check("labels", len(lines), "labels at once")
        labels = await _labels(review, lines, replace(labeller, random=random))
    grid = await review.grid(runtime)

    async def store() -> int:
        current = await get_review(runtime, caller, review_id, "review_id")
        labelling = await Labelling.load(grid, review.scorer)
        # A file that was exported from here must not count as a second opinion.
        known = {
            (one.column, one.row, one.author, one.value)
            for one in labelling.given
            if one.source == LabelSource.REVIEW
        }
        new = [
            (line, one) for line, one in labels if (line.column, line.row, one.author, one.value) not in known
        ]
        await store_labels([label for _, label in new])
        if random and new:
            dealt, drawn = await labelling.dealt(current.order), {line.row for line, _ in new}
            lead = dict.fromkeys(
                [*labelling.prefix(dealt, labelling.columns), *filter(drawn.__contains__, dealt)]
            )
            order = current.order.led_by(list(lead), await grid.row_keys())
            await Review.filter(id=review_id).update(lead=order.lead)
        return len(new)

    count = await write(caller.organization_id, store)
    return await get_review(runtime, caller, review_id), count


async def _records(runtime: Runtime, caller: Caller, review: OpenReview) -> AsyncIterator[dict[str, Json]]:
    by_cell: dict[str, list[queries.PlacedLabel]] = {}
    for one in await (await review.grid(runtime)).labels(review.scorer):
        by_cell.setdefault(one.cell_id, []).append(one)
    rest = sorted(by_cell)

    async def count() -> int:
        return len(by_cell)

    while rest and (placed := await place_cells(runtime, with_ids(rest[:_AT_A_TIME]))):
        cells = (await page_of_cells(runtime, placed, _AT_A_TIME, Texts.ANSWER | Texts.ROW, count)).items
        rest = rest[len(cells) :]
        await load_answers([cell for cell in cells if cell.answer.is_preview], whole=True)
        rows = await run_rows_by_id(runtime, caller, list({cell.row_id for cell in cells}))
        labels = await remarks_by_id(Label, [one.id for cell in cells for one in by_cell[cell.id]])
        for cell in (cell for cell in cells if cell.row_id in rows):
            column, case = cell.column.record, rows[cell.row_id].case()
            for one in (one for one in by_cell[cell.id] if one.id in labels):
                place = cell.row_index + 1, column.letter, column.name, cell.repeat + 1
                said = (
                    one.value,
                    labels[one.id].note,
                    one.author,
                    one.source.lower(),
                    bool(one.random),
                    one.judged,
                )
                texts = case.input, case.expected_output, cell.answer.output
                yield dict(zip(HEADERS, (*place, *said, *texts), strict=True))


async def _as_csv(records: AsyncIterator[dict[str, Json]]) -> AsyncIterator[bytes]:
    yield CSV_START + csv_line(HEADERS)
    async for record in records:
        yield csv_line([None if value is None else jsontext.as_text(value) for value in record.values()])


async def _as_json_lines(records: AsyncIterator[dict[str, Json]]) -> AsyncIterator[bytes]:
    async for record in records:
        yield f"{jsontext.dump(record)}\n".encode()


async def export_labels(
    runtime: Runtime, caller: Caller, review_id: str, extension: str
) -> tuple[str, AsyncIterator[bytes]]:
    """A title, and the file: a line for each label that the review's scorer has on its run's answers."""
    caller.require(Permission.GET, Permission.READ_BODY)
    review = await get_review(runtime, caller, review_id)
    writer = {"csv": _as_csv, "jsonl": _as_json_lines}.get(extension)
    if writer is None:
        raise Invalid("Labels are exported as `labels.csv` or `labels.jsonl`.")
    return f"{review.name} labels", writer(_records(runtime, caller, review))
