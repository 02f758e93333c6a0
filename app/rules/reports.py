"""What came of a test run, so far or in the end. A report is read live, so each cell is counted once."""

import asyncio
from collections import Counter
from dataclasses import dataclass

from app.access.callers import Caller, Permission
from app.core.cache import Entry
from app.core.runtime import Runtime
from app.core.store.writes import shielded
from app.rules.accuracy import Accuracy
from app.rules.judgements import TestedCase, planned_cases
from app.rules.models import RuleTestCase
from app.rules.testing import case_row
from app.runs.models import Run, RunColumn, RunRow
from app.runs.planning.plans import ROWS_AT_A_TIME
from app.runs.results.analysis import CELLS_AT_A_TIME, settled_between
from app.runs.results.queries import TalliedCell
from app.runs.states import RunKind


@dataclass(frozen=True, slots=True)
class JudgeReport:
    """`cost_nanos` is None where a call's price is unknown."""

    column: RunColumn
    accuracy: Accuracy
    cost_nanos: int | None


@dataclass(frozen=True, slots=True)
class Report:
    """`accuracy` counts a case once for each of its judges."""

    run: Run
    accuracy: Accuracy
    judges: list[JudgeReport]
    unreviewed: int


class _Count:
    """Of the cells that had settled by `seq`. Each column's `results` count expected and given verdicts."""

    def __init__(self) -> None:
        self._cases: list[TestedCase] = []
        self._seq = 0
        self.results: list[Counter[tuple[str, str | None]]] = []
        self.costs: list[int | None] = []
        self.unreviewed = 0

    @property
    def weight(self) -> int:
        return len(self._cases) * len(self.results)

    async def catch_up(self, run: Run, lock: asyncio.Lock) -> None:
        async with lock:
            if not self._cases:
                self._expect(await planned_cases(run.id), run.column_count)
            # A run that has been deleted meanwhile has no cases.
            while self._cases and self._seq < run.seq:
                until = min(run.seq, self._seq + CELLS_AT_A_TIME)
                for (column, row), cell in await settled_between(run.id, self._seq, until):
                    self._add(row, column, cell)
                self._seq = until

    def _expect(self, cases: list[TestedCase], columns: int) -> None:
        self._cases, self.unreviewed = cases, sum(not case.reviewed for case in cases)
        self.costs = [0] * columns
        self.results = [
            Counter((case.expected, None) for case in cases if column in case.judgements)
            for column in range(columns)
        ]

    def _add(self, row: int, column: int, cell: TalliedCell) -> None:
        case, results, cost = self._cases[row], self.results[column], self.costs[column]
        judgement = case.judgements[column]
        results[case.expected, judgement.verdict] -= 1
        judgement.answers += [(score.label, None) for score in cell.scores if score.label]
        results[case.expected, judgement.verdict] += 1
        if cell.input_tokens is not None:
            self.costs[column] = None if cost is None or cell.cost_nanos is None else cost + cell.cost_nanos


async def report_of(runtime: Runtime, caller: Caller, run: Run) -> Report | None:
    """As of `run`, or later. None for a run of another kind."""
    caller.require(Permission.GET)
    if run.kind != RunKind.RULE_TESTS:
        return None
    entry: Entry[_Count] = runtime.tallies.entry((run.id, run.kind))
    count = entry.value = entry.value or _Count()
    columns = RunColumn.filter(run_id=run.id)
    await shielded(count.catch_up(run, entry.lock))
    judges = [
        JudgeReport(one, Accuracy.over(count.results[one.position]), count.costs[one.position])
        for one in await columns.order_by("position")
    ]
    return Report(run, Accuracy.over(sum(count.results, Counter())), judges, count.unreviewed)


async def is_stale(report: Report) -> bool:
    """Whether the judges would now be asked something else. Which judge is a rule's own does not matter."""
    for start in range(0, report.run.row_count, ROWS_AT_A_TIME):
        later = RunRow.with_text().filter(run_id=report.run.id, position__gte=start).order_by("position")
        asked = {row.source_id: row.text for row in await later.limit(ROWS_AT_A_TIME)}
        cases = await RuleTestCase.filter(id__in=list(asked)).prefetch_related("rule")
        if len(cases) < len(asked):
            return True
        for case in cases:
            then, now = asked[case.id], case_row(case.rule, case)
            if (then.input, then.expected_output) != (now.input, now.expected_output):
                return True
    return False
