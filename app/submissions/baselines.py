"""The earlier answers that a run is compared against, paired with its rows by their input."""

import json
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass

from app.access.callers import Caller, find
from app.calls.answers import Answer
from app.columns.variants import Variant
from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.limits import Limits
from app.runs.answers.writing import ResultWriter
from app.runs.labelling import latest_complete_run
from app.runs.models import Cell, Run, RunColumn, RunRow
from app.runs.planning.plans import ROWS_AT_A_TIME
from app.runs.planning.queries import answers_to
from app.runs.states import CellStatus
from app.submissions.submission import EarlierRow, EarlierRun, Submission, earlier_column, picked_baseline


@dataclass(frozen=True, slots=True)
class Baseline:
    """`answer_ids` has, for each row of the file, one for each repeat that the earlier run answered.

    `extract` says what of those answers the scorers read. `unused` counts the earlier rows with no pair.
    """

    source: str
    run: Run | None
    extract: Json
    answer_ids: list[list[str]]
    unused: int


async def load_baseline(
    caller: Caller, board_id: str | None, submission: Submission, against: EarlierRun, limits: Limits
) -> Baseline:
    """Inside a write, which stores the answers that come from a file."""
    file, source = submission.file, jsontext.storable(against.source[: limits.name_characters])
    if against.rows is None:
        run = await _earlier_run(caller, board_id, source)
        columns = await RunColumn.filter(run_id=run.id).order_by("position")
        column = columns[earlier_column([one.name for one in columns], file.columns[0].name, source)]
        extract, earlier = Variant.load(column.variant).config.extract, await _answers_of(run, column)
    else:
        with within(place=f"--against `{source}`"):
            run, extract, earlier = None, file.columns[0].extract, await _stored(caller, against.rows, limits)
    waiting = defaultdict[str, deque[list[str]]](deque)
    for key, answer_ids in earlier:
        waiting[key].append(answer_ids)
    # Rows with equal inputs pair up in order.
    paired = [equal.popleft() if (equal := waiting.get(input_key(case.input))) else [] for case in file.cases]
    if not any(paired):
        raise Invalid(f"--against `{source}` has no answer for any of these rows. Rows pair by their input.")
    return Baseline(source, run, extract, paired, sum(map(len, waiting.values())))


async def _earlier_run(caller: Caller, board_id: str | None, source: str) -> Run:
    run = await find(caller, Run, source) or (
        await latest_complete_run(board_id, source) if board_id else None
    )
    if run is None:
        raise Invalid(
            f"--against `{source}` is no run's id, and this board has no complete run with that label. "
            f"Make one first, with `--label {source}`.",
            code="NO_BASELINE",
        )
    if run.picked:
        raise picked_baseline(source)
    if not run.has_ended:
        raise Invalid(
            f"--against `{source}` is still running. Wait for it, or cancel it.", code="NO_BASELINE"
        )
    return run


def input_key(given: Json) -> str:
    """The order of an input's fields means nothing, and a CSV file has the input as text."""
    if isinstance(given, str) and given.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    text = given if isinstance(given, str) else json.dumps(given, sort_keys=True, ensure_ascii=False)
    return jsontext.digest(jsontext.storable(text))


async def _answers_of(run: Run, column: RunColumn) -> list[tuple[str, list[str]]]:
    """Each answered row's key, and its answers' ids."""
    done = Cell.filter(run_id=run.id, column_position=column.position, status=CellStatus.DONE.value)
    by_row = defaultdict(list)
    for position, answer_id in await done.order_by("ordinal").values_list("row_position", "answer_id"):
        by_row[position].append(answer_id)
    found = []
    for start in range(0, run.row_count, ROWS_AT_A_TIME):
        some = RunRow.filter(run_id=run.id, position__gte=start, position__lt=start + ROWS_AT_A_TIME)
        for position, text in await some.order_by("position").values_list("position", "text__input"):
            if position in by_row:
                found.append((input_key(jsontext.load(text)), by_row[position]))
    return found


async def _stored(caller: Caller, rows: Sequence[EarlierRow], limits: Limits) -> list[tuple[str, list[str]]]:
    """As `_answers_of`. An answer that was stored for this file before is used again, with its scores."""
    limits.check("rows", len(rows), "rows")
    limits.check("run_cells", sum(len(row.answers) for row in rows), "answers")
    found: list[tuple[str, list[str]]] = []
    answers: dict[str, Answer] = {}
    for place, row in enumerate(rows):
        key, reuse_keys = input_key(row.input), []
        for repeat, answer in enumerate(row.answers):
            _check_answer(answer, limits)
            reuse_keys.append(jsontext.digest(key, f"{place} {repeat}", jsontext.dump(asdict(answer))))
            answers[reuse_keys[-1]] = answer
        found.append((key, reuse_keys))
    ids = dict(map(tuple, await answers_to(caller.organization_id, answers)))
    writer = ResultWriter(caller.organization_id, None, 0)
    for reuse_key in answers.keys() - ids.keys():
        ids[reuse_key] = new_id("ans")
        writer.add_answer(ids[reuse_key], answers[reuse_key], reuse_key)
    await writer.save()
    return [(key, [ids[one] for one in reuse_keys]) for key, reuse_keys in found if reuse_keys]


def _check_answer(answer: Answer, limits: Limits) -> None:
    limits.check("output_bytes", len(answer.output or ""), "characters in an answer")
    answer.output = jsontext.storable(answer.output or "")
    if not (0 <= (answer.latency_ms or 0) < 2**31 and 0 <= (answer.cost_nanos or 0) < 2**53):
        raise Invalid("An answer's latency or cost is out of range.")
