"""What the judges of a test run said. A report on it is read live, so each cell is counted once."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from tortoise.expressions import Q

from app.access.callers import Caller, Permission
from app.core import jsontext
from app.core.cache import Entry
from app.core.errors import Problem
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.writes import shielded
from app.rules.accuracy import Accuracy
from app.rules.models import RuleTestCase
from app.rules.testing import case_row
from app.runs.answers.queries import answers_by_id
from app.runs.models import Cell, Run, RunColumn, RunRow
from app.runs.planning.plans import ROWS_AT_A_TIME
from app.runs.results.analysis import CELLS_AT_A_TIME, settled_between
from app.runs.results.queries import TalliedCell, scores_by_cell
from app.runs.states import CellStatus, RunKind
from app.scorers.checks.rules.terms import Verdict

_ASKED = (CellStatus.DONE, CellStatus.FAILED)


@dataclass(slots=True)
class Judgement:
    """One judge's answers to one case: a verdict and its reasoning for each repeat that gave one."""

    answers: list[tuple[str, str | None]] = field(default_factory=list)
    problem: Problem | None = None

    @property
    def verdict(self) -> str | None:
        """That of most repeats. A judge who is evenly split has not decided."""
        ranked = Counter(verdict for verdict, _ in self.answers).most_common(2)
        if ranked[1:] and ranked[0][1] == ranked[1][1]:
            return Verdict.NEEDS_CONFIRMATION.value
        return ranked[0][0] if ranked else None

    @property
    def words(self) -> str | None:
        """The reasoning for its verdict, or the message of the error that left it without one."""
        if not self.answers:
            return self.problem.message if self.problem else None
        decided = self.verdict
        return next((words for verdict, words in self.answers if verdict == decided), None)

    def as_last_result(self, run: Run) -> dict[str, Json]:
        """The fields of a test case."""
        verdict = {"last_result": self.verdict, "last_run_at": run.created_at, "last_words": self.words}
        return verdict | self.as_last_error()

    def as_last_error(self) -> dict[str, Json]:
        problem = None if self.answers else self.problem
        return {
            "last_error_code": problem and problem.code,
            "last_error_message": problem and problem.message,
        }


@dataclass(frozen=True, slots=True)
class TestedCase:
    """`judgements` is by column, and `own_judge` is the column of the rule's own judge, if it has one."""

    id: str
    expected: str
    judgements: dict[int, Judgement]
    rule: str
    case: str
    reviewed: bool
    own_judge: int | None
    basis: str


async def planned_cases(run_id: str) -> list[TestedCase]:
    """By row, with nothing said yet."""
    cases = []
    rows = RunRow.filter(run_id=run_id).order_by("position")
    for case_id, expected, stored in await rows.values_list(
        "source_id", "text__expected_output", "text__metadata"
    ):
        metadata = jsontext.load(stored)
        judgements = {column: Judgement() for column in metadata.pop("judges")}
        cases.append(TestedCase(case_id, jsontext.load(expected), judgements, **metadata))
    return cases


async def tested_cases(run_id: str, statuses: Sequence[CellStatus] = _ASKED) -> list[TestedCase]:
    """By row, with what came of the cells that have one of `statuses`."""
    cases = await planned_cases(run_id)
    cells = Cell.filter(run_id=run_id, status__in=[status.value for status in statuses]).order_by("ordinal")
    found = await cells.values_list(
        "id", "row_position", "column_position", "answer_id", "error_code", "error_message"
    )
    scores = await scores_by_cell([cell[0] for cell in found])
    answers = await answers_by_id([cell[3] for cell in found if not scores[cell[0]]], previews=True)
    for cell_id, row, column, answer_id, code, message in found:
        judgement = cases[row].judgements[column]
        judgement.answers += [(score.label, score.reasoning) for score in scores[cell_id] if score.label]
        problem = answers[answer_id].problem if answer_id in answers else code and Problem(code, message)
        judgement.problem = problem or judgement.problem
    return cases


async def record_results(runtime: Runtime, run_id: str) -> None:
    """Inside the write that ends a test run. Only a later run's verdict replaces a verdict."""
    run = await Run.get(id=run_id)
    for case in await tested_cases(run_id, (*_ASKED, CellStatus.SKIPPED)):
        judgement = None if case.own_judge is None else case.judgements.get(case.own_judge)
        if judgement is None or not (judgement.answers or judgement.problem):
            continue
        older = Q(last_run_at=None) | Q(last_run_at__lte=run.created_at)
        stored = RuleTestCase.filter(older, id=case.id)
        if judgement.answers:
            await stored.update(last_basis=case.basis, **judgement.as_last_result(run))
        else:
            await stored.update(**judgement.as_last_error())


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
