"""What `proofboard show` prints: some of a run's rows."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Literal

from app.access.callers import Caller, Permission, find
from app.boards.file_sync import board_of_file
from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json, storable
from app.core.limits import MEGABYTE
from app.core.runtime import Runtime
from app.exports.figures import one_line
from app.exports.records import cell_json
from app.exports.results import Results, results_of_run
from app.exports.shown_rows import ShownRow, add_entry
from app.runs.models import Run, RunRow
from app.runs.results.analysis import analyze_run
from app.runs.results.fields import WRONG_FIELD
from app.runs.results.filters import RowFilter
from app.runs.results.picked import no_verdict
from app.runs.results.slicing import folded

MOST_ROWS = 1_000
# A listing ends with the row that takes its answers past this.
_MOST_CHARACTERS = 16 * MEGABYTE


@dataclass(frozen=True, slots=True)
class Wanted:
    """`run` is an id or a label. Without one it is the latest run, of the board `board_key` if that is given.

    `row_numbers` take the place of `which`. They and `start` count from 1, as the file has the rows.
    With `whole`, the listing has the cells too. `slice` is `FIELD=VALUE`, or a class's label.
    """

    run: str | None = None
    board_key: str | None = None
    which: Literal["failures", "differences"] = "failures"
    row_numbers: list[int] = field(default_factory=list)
    column: str | None = None
    wrong_field: str | None = None
    start: int = 1
    limit: int = 50
    whole: bool = False
    slice: str | None = None


@dataclass(frozen=True, slots=True)
class Listing:
    """`total` counts the rows that match. `next_row` is the number of the first one after those in `rows`."""

    run_id: str
    title: str
    status: str
    columns: list[str]
    run_rows: int
    no_verdict: str | None
    total: int
    next_row: int | None
    rows: list[ShownRow]
    cells: list[dict[str, Json]]


async def _find_run(caller: Caller, wanted: Wanted) -> Run:
    if wanted.run and (run := await find(caller, Run, wanted.run)):
        return run
    runs = Run.filter(organization_id=caller.organization_id, board_id__not_isnull=True, kept=False)
    runs, missing = runs.order_by("-created_at"), "There is no run yet. `proofboard run` makes one."
    if wanted.run:
        runs = runs.filter(label=storable(wanted.run))
        missing = f"`{storable(wanted.run[:200])}` is no run's id or label, and no board file."
    elif wanted.board_key:
        board = await board_of_file(caller, storable(wanted.board_key))
        runs, missing = runs.filter(board_id=board.id if board else ""), "That board file has no run yet."
    # On a server others run too, and the latest run that someone means is their own.
    if not wanted.run and (run := await runs.filter(author_id=caller.key_id).first()):
        return run
    caller.require(Permission.LIST)
    if run := await runs.first():
        return run
    raise Invalid(missing, code="NOT_FOUND")


def _column_place(results: Results, name: str) -> int:
    columns = [one.column for one in results.summaries]
    for known in ([one.letter for one in columns], [one.name for one in columns]):
        if name in known:
            return known.index(name)
    listed = ", ".join(f"{one.letter} ({one.name})" for one in columns)
    raise Invalid(f"There is no column `{storable(name[:200])}`. The columns are: {listed}.")


def _slice(results: Results, name: str) -> tuple[str, str]:
    slices = results.slices or ()
    known = {f"{one.field}={one.value}": one for one in slices}
    known |= {one.value: one for one in slices if one.is_class}
    for its_name, one in known.items():
        if folded(its_name) == folded(name):
            return one.field, one.value
    hint = did_you_mean(name, list(known)) or " It has its classes, and the fields of its `slice_by`."
    raise Invalid(f"The run has no slice `{storable(name[:200])}`.{hint}")


def _filter(results: Results, run: Run, wanted: Wanted) -> RowFilter:
    differences = wanted.which == "differences"
    columns = None if differences else run.own_columns
    if differences and len(results.summaries) < 2:
        raise Invalid("The run has one column, so nothing can differ.")
    if wanted.column is not None:
        place = _column_place(results, wanted.column)
        if differences and place == run.baseline:
            raise Invalid("That column is the baseline. Name one that may differ from it.")
        columns = frozenset({place, run.baseline} if differences else {place})
    if (name := wanted.wrong_field) is None:
        within = _slice(results, wanted.slice) if wanted.slice else None
        return RowFilter(differences, not differences, columns=columns, slice=within)
    if name not in (names := [one.name for one in results.fields or ()]):
        hint = did_you_mean(name, names) if names else " It takes a scorer of the kind `fields`."
        raise Invalid(f"The run has no result for a field `{storable(name[:200])}`.{hint}")
    return RowFilter(differences, columns=columns, slice=(WRONG_FIELD, name))


def _positions(numbers: Sequence[int], wanted: Sequence[int]) -> list[int]:
    positions = {number: position for position, number in enumerate(numbers)}
    if missing := [number for number in wanted if number not in positions]:
        has = f"1 to {len(numbers):,}"
        if numbers and numbers[-1] != len(numbers):
            has = ", ".join(map(str, numbers[:20])) + (" and more" if numbers[20:] else "")
        raise Invalid(f"The run has no row {missing[0]}. Its rows are {has}.")
    return sorted({positions[number] for number in wanted})


async def list_rows(runtime: Runtime, caller: Caller, wanted: Wanted) -> Listing:
    caller.require(Permission.GET, Permission.READ_BODY)
    if not 1 <= wanted.limit <= MOST_ROWS:
        raise Invalid(f"--limit must be from 1 to {MOST_ROWS:,}. `run --output` writes every row.")
    run = await _find_run(caller, wanted)
    results = await results_of_run(runtime, caller, run.id)
    indexes = await RunRow.filter(run_id=run.id).order_by("position").values_list("source_index")
    numbers = [index + 1 for (index,) in indexes]
    if wanted.row_numbers:
        matching: Sequence[int] = _positions(numbers, wanted.row_numbers)
    else:
        matching = await (await analyze_run(runtime, run)).matching(_filter(results, run, wanted))
    to_come = matching[bisect_left(matching, wanted.start, key=numbers.__getitem__) :]
    rows, cells, size = list[ShownRow](), list[dict[str, Json]](), 0
    async with aclosing(results.entries(RowFilter(rows=tuple(to_come[: wanted.limit])))) as entries:
        async for entry in entries:
            if size > _MOST_CHARACTERS and rows[-1].number != entry.row + 1:
                break
            add_entry(rows, entry, repeats=run.repeats > 1)
            if wanted.whole:
                cells.append(cell_json(entry))
                size += len(str(cells[-1]))
    return Listing(
        run.id,
        one_line(results.title),
        run.status,
        [one_line(f"{one.column.letter} {one.column.name}") for one in results.summaries],
        run.row_count,
        no_verdict(run),
        len(matching),
        numbers[to_come[len(rows)]] if to_come[len(rows) :] else None,
        rows,
        cells,
    )
