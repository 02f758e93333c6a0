"""One column against another: those of two experiments, or of two runs."""

from collections import Counter
from enum import Enum
from typing import Any

import strawberry
from strawberry import enum_value

from app.experiments import comparing, comparing_runs
from schema.base import ID, Connection, Info, connection, field, lookup
from schema.base.sizes import wanted_texts
from schema.experiments.types import Experiment
from schema.runs.cells import Cell, RunRow
from schema.runs.summaries import ColumnSummary
from schema.runs.types import Run
from schema.scorers.types import Assurance
from schema.suites.types import PinnedCheck


@strawberry.enum(description="What became of a row, from the baseline to the candidate.")
class RowChange(Enum):
    IMPROVED = enum_value("IMPROVED", description="It scores better.")
    REGRESSED = enum_value("REGRESSED", description="It scores worse.")
    UNCHANGED = enum_value(
        "UNCHANGED", description="It scores the same or, where no scorer is shared, has the same output."
    )
    NEW = enum_value("NEW", description="Only the candidate has it.")
    MISSING = enum_value("MISSING", description="Only the baseline has it.")
    UNSCORED = enum_value(
        "UNSCORED",
        description="Both have it, but their scores cannot be compared or, "
        "where no scorer is shared, their outputs differ.",
    )


@strawberry.type(description="How many rows had each change. The counts are disjoint.")
class RowChangeCounts:
    improved: int = field("Those that score better.")
    regressed: int = field("Those that score worse.")
    unchanged: int = field("Those that are level.")
    new: int = field("Those that only the candidate has.")
    missing: int = field("Those that only the baseline has.")
    unscored: int = field("Those that lack a score on either side.")


@strawberry.type(description="One row, with both experiments' answers side by side.")
class ComparedRow:
    row: RunRow = field("The candidate's copy, or the baseline's of a missing row.")
    change: RowChange = field("By the deciding check.")
    baseline_value: float | None = field("The baseline's mean over repeats.")
    candidate_value: float | None = field("The candidate's mean over repeats.")
    baseline_cells: list[Cell] = field("One for each repeat; none for a new row.")
    candidate_cells: list[Cell] = field("One for each repeat; none for a missing row.")

    @classmethod
    def of(cls, row: comparing.ComparedRow) -> "ComparedRow":
        before, after = row.cells
        return cls(
            row=RunRow((after or before)[0]),
            change=RowChange[row.change.name],
            baseline_value=row.values[0],
            candidate_value=row.values[1],
            baseline_cells=Cell.each(before),
            candidate_cells=Cell.each(after),
        )


@strawberry.interface(
    description="Rows are matched by their input, expected output and metadata. Only scorers that scored "
    "both at the same version are compared."
)
class ColumnComparison:
    checks: list[PinnedCheck] = field("The scorers that are compared.")
    deciding_check: PinnedCheck | None = field("The one that `counts` and `rows` go by.")
    notes: list[str] = field("A sentence for each scorer that is left out, with why.")
    baseline_summary: ColumnSummary = field("The baseline's totals and means.")
    candidate_summary: ColumnSummary = field("The candidate's, with the comparisons.")
    counts: RowChangeCounts = field("The rows, by their change.")
    compared: strawberry.Private[comparing.Compared]

    @field("In the candidate's order, then the missing ones. `changes` narrows them.")
    async def rows(
        self, info: Info, first: int = 50, after: str | None = None, changes: list[RowChange] | None = None
    ) -> Connection[ComparedRow]:
        only = None if changes is None else [comparing.Change[change.name] for change in changes]
        page = await comparing.compared_rows(
            info.runtime, info.caller, self.compared, first, after, only, wanted_texts(info)
        )
        return connection(page, ComparedRow.of)


@strawberry.type(description="One experiment against another.")
class ExperimentComparison(ColumnComparison):
    baseline: Experiment = field("What the candidate is measured against.")
    candidate: Experiment = field("The other one.")
    assurance: Assurance = field("The weakest of the two experiments'.")


@strawberry.type(description="A column of one run against a column of another.")
class RunComparison(ColumnComparison):
    baseline: Run = field("What the candidate is measured against.")
    candidate: Run = field("The other one.")


def _shared_fields(info: Info, compared: comparing.Compared) -> dict[str, Any]:
    checks = [PinnedCheck.of(info, scorer.to_json()) for scorer in compared.analysis.tally.scorers]
    counts = Counter(compared.changes)
    return {
        "checks": checks,
        "deciding_check": None if compared.deciding is None else checks[compared.deciding],
        "notes": compared.notes,
        "baseline_summary": ColumnSummary(compared.summaries[0]),
        "candidate_summary": ColumnSummary(compared.summaries[1]),
        "counts": RowChangeCounts(**{change.lower(): counts[change] for change in comparing.Change}),
        "compared": compared,
    }


@strawberry.type
class Query:
    @lookup(
        "Any two experiments, row by row, or null where either does not exist. `scorerId` "
        "chooses the deciding check."
    )
    async def compare_experiments(
        self, info: Info, baseline_id: ID, candidate_id: ID, scorer_id: ID | None = None
    ) -> ExperimentComparison | None:
        compared = await comparing.compare_experiments(
            info.runtime, info.caller, baseline_id, candidate_id, scorer_id
        )
        return ExperimentComparison(
            baseline=Experiment(compared.sides[0].experiment),
            candidate=Experiment(compared.sides[1].experiment),
            assurance=Assurance[compared.assurance.name],
            **_shared_fields(info, compared),
        )

    @lookup(
        "A column of each of two runs, row by row, or null where either run does not exist. The columns are "
        "given by their letters; by default they are the first two that share a name."
    )
    async def compare_runs(
        self,
        info: Info,
        baseline_id: ID,
        candidate_id: ID,
        baseline_column: str | None = None,
        candidate_column: str | None = None,
        scorer_id: ID | None = None,
    ) -> RunComparison | None:
        compared = await comparing_runs.compare_runs(
            info.runtime,
            info.caller,
            baseline_id,
            candidate_id,
            (baseline_column, candidate_column),
            scorer_id,
        )
        baseline, candidate = (Run(side.run) for side in compared.sides)
        return RunComparison(baseline=baseline, candidate=candidate, **_shared_fields(info, compared))
