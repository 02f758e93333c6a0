"""What came of a test run, so far or in the end. A report is read live, so each cell is counted once."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from app.access.callers import Caller, Permission
from app.rules.accuracy import Accuracy
from app.rules.judgements import TestedCase, planned_cases
from app.rules.models import RuleTestCase
from app.rules.testing import case_row
from app.runs.models import Run, RunColumn, RunRow
from app.runs.planning.plans import ROWS_AT_A_TIME
from app.runs.results.tallying import CELLS_AT_A_TIME
from app.runs.states import Phase, RunKind
from app.runtime import Runtime
from app.scorers.scores import load_scores
from app.store import sql
from app.store.writes import shielded

_RUNS_KEPT = 32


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
        self._lock = asyncio.Lock()
        self._cases: list[TestedCase] = []
        self._seq = 0
        self.results: list[Counter[tuple[str, str | None]]] = []
        self.costs: list[int | None] = []
        self.unreviewed = 0

    async def catch_up(self, run: Run) -> None:
        async with self._lock:
            if not self._cases:
                self._expect(await planned_cases(run.id), run.column_count)
            # A run that has been deleted meanwhile has no cases.
            while self._cases and self._seq < run.seq:
                until = min(run.seq, self._seq + CELLS_AT_A_TIME)
                for cell in await sql.select(
                    "SELECT row_position, column_position, scores, input_tokens, cost_nanos FROM cell"
                    f" WHERE run_id = ? AND seq > ? AND seq <= ? AND phase + 0 = {Phase.SETTLED:d}",
                    *(run.id, self._seq, until),
                ):
                    self._add(*cell)
                self._seq = until

    def _expect(self, cases: list[TestedCase], columns: int) -> None:
        self._cases, self.unreviewed = cases, sum(not case.reviewed for case in cases)
        self.costs = [0] * columns
        self.results = [
            Counter((case.expected, None) for case in cases if column in case.judgements)
            for column in range(columns)
        ]

    def _add(self, row: int, column: int, scores: str | None, tokens: int | None, nanos: int | None) -> None:
        case, results, cost = self._cases[row], self.results[column], self.costs[column]
        judgement = case.judgements[column]
        results[case.expected, judgement.verdict] -= 1
        judgement.answers += [(score.label, None) for score in load_scores(scores) if score.label]
        results[case.expected, judgement.verdict] += 1
        if tokens is not None:
            self.costs[column] = None if cost is None or nanos is None else cost + nanos


class _Counts:
    """Those of the runs that were read last; a part of the runtime."""

    def __init__(self, _runtime: Runtime) -> None:
        self.of_run = lru_cache(_RUNS_KEPT)(lambda _run_id: _Count())


async def report_of(runtime: Runtime, caller: Caller, run: Run) -> Report | None:
    """As of `run`, or later. None for a run of another kind."""
    caller.require(Permission.GET)
    if run.kind != RunKind.RULE_TESTS:
        return None
    count, columns = runtime.part(_Counts).of_run(run.id), RunColumn.filter(run_id=run.id)
    await shielded(count.catch_up(run))
    judges = [
        JudgeReport(one, Accuracy.over(count.results[one.position]), count.costs[one.position])
        for one in await columns.order_by("position")
    ]
    return Report(run, Accuracy.over(sum(count.results, Counter())), judges, count.unreviewed)


async def is_stale(report: Report) -> bool:
    """Whether the judges would now be asked something else. Which judge is a rule's own does not matter."""
    for start in range(0, report.run.row_count, ROWS_AT_A_TIME):
        later = RunRow.filter(run_id=report.run.id, position__gte=start).order_by("position")
        asked = {row.source_id: row.stored() for row in await later.limit(ROWS_AT_A_TIME)}
        cases = await RuleTestCase.filter(id__in=list(asked)).prefetch_related("rule")
        if len(cases) < len(asked):
            return True
        for case in cases:
            then, now = asked[case.id], case_row(case.rule, case)
            if (then.input, then.expected_output) != (now.input, now.expected_output):
                return True
    return False
