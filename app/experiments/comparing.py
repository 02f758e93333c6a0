"""Any two experiments, row by row: in one tally, with their rows matched by content."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from app.access.callers import Caller, Permission, fetch
from app.core.cache import Entry
from app.core.errors import Invalid
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, check_page_size, count_fitting, cursor_number
from app.core.store.writes import shielded
from app.experiments.assurance import assurance_of, weakest
from app.experiments.experiments import cells_at
from app.experiments.labels import MatchedGrid, RowPair
from app.experiments.models import Experiment
from app.reviews.summaries import with_labels
from app.runs.models import Run, RunColumn, RunRow
from app.runs.results.analysis import CELLS_AT_A_TIME, Analysis, analyze_run
from app.runs.results.cell_views import CellView, cell_sizes, load_answers
from app.runs.results.headline import with_parts_named
from app.runs.results.pairing import Method, gain
from app.runs.results.picked import without_verdicts
from app.runs.results.queries import tallied_cells
from app.runs.results.run_results import run_summaries
from app.runs.results.slicing import RowSource
from app.runs.results.summaries import ColumnSummary
from app.runs.results.tally import SAME_SCORE, Tally, mixes_judges
from app.runs.states import Phase
from app.scorers.checks.grades import Assurance
from app.scorers.frozen import FrozenScorer, load_scorers


@dataclass(frozen=True, slots=True)
class Side:
    experiment: Experiment
    run: Run


class Matched(Analysis):
    """The baseline is column 0. `pairs` has the candidate's rows in order, then those it lacks."""

    def __init__(
        self, tally: Tally, method: Method, run: Run, pairs: list[RowPair], seqs: tuple[int, int]
    ) -> None:
        """`run` is the candidate's."""
        places = {position: row for row, (_, position) in enumerate(pairs) if position is not None}
        super().__init__(tally, method, RowSource.of_run(run.id, run.row_count, places))
        self.pairs = pairs
        self.seqs = seqs


async def matched(
    runtime: Runtime, baseline: Side, candidate: Side, scorers: Sequence[FrozenScorer]
) -> Matched:
    entry: Entry[Matched] = runtime.tallies.entry((baseline.experiment.id, candidate.experiment.id))
    sides, seqs = (baseline, candidate), (baseline.run.seq, candidate.run.seq)

    async def update() -> Matched:
        async with entry.lock:
            if entry.value is None or entry.value.seqs != seqs:
                pairs = _pair(await _digests(runtime, baseline), await _digests(runtime, candidate))
                tally = Tally(scorers, 2, len(pairs))
                anytime = any(side.run.anytime or side.run.stop_when_decided for side in sides)
                chosen = any(side.run.anytime and not side.run.stop_when_decided for side in sides)
                method = Method(0, candidate.run.margin, candidate.run.alpha, anytime, chosen)
                analysis = Matched(tally, method, candidate.run, pairs, seqs)
                await analysis.slice_by(candidate.run.slice_fields)
                for column, side in enumerate(sides):
                    await _count(tally, column, side, {pair[column]: row for row, pair in enumerate(pairs)})
                entry.value = analysis
            return entry.value

    return await shielded(update())


async def _digests(runtime: Runtime, side: Side) -> list[tuple[int, str]]:
    """Of the rows in which the experiment has a cell."""
    present = (await analyze_run(runtime, side.run)).tally.columns[side.experiment.position].present
    rows = await RunRow.filter(run_id=side.run.id).order_by("position").values_list("position", "digest")
    return [(position, digest) for position, digest in rows if present[position]]


def _pair(baseline: Sequence[tuple[int, str]], candidate: Sequence[tuple[int, str]]) -> list[RowPair]:
    """Equal rows pair up in order."""
    waiting = defaultdict(list)
    for position, digest in reversed(baseline):
        waiting[digest].append(position)
    pairs: list[RowPair] = [
        (waiting[digest].pop() if waiting[digest] else None, position) for position, digest in candidate
    ]
    missing = sorted(position for positions in waiting.values() for position in positions)
    return pairs + [(position, None) for position in missing]


async def _count(tally: Tally, column: int, side: Side, places: dict[int | None, int]) -> None:
    run, step = side.run, CELLS_AT_A_TIME * side.run.column_count
    for start in range(0, run.ordinal(run.row_count, 0, 0), step):
        ends = (run.part_id("cell", start), run.part_id("cell", start + step))
        which = "c.id >= ? AND c.id < ? AND c.column_position = ?"
        for (row,), cell in await tallied_cells(
            "c.row_position", "cell c", which, *ends, side.experiment.position
        ):
            if cell.phase == Phase.SETTLED:
                tally.add(column, places[row], cell)
            else:
                tally.expect(column, places[row])


class Change(StrEnum):
    IMPROVED = "IMPROVED"
    REGRESSED = "REGRESSED"
    UNCHANGED = "UNCHANGED"
    NEW = "NEW"
    MISSING = "MISSING"
    UNSCORED = "UNSCORED"


@dataclass(frozen=True, slots=True)
class Compared:
    """`changes` has each row's, by the shared scorer at `deciding`. `notes` names those left out."""

    sides: tuple[Side, Side]
    analysis: Matched
    deciding: int | None
    summaries: list[ColumnSummary]
    changes: list[Change]
    notes: list[str]

    @property
    def scorer(self) -> FrozenScorer | None:
        return None if self.deciding is None else self.analysis.tally.scorers[self.deciding]

    @property
    def assurance(self) -> Assurance:
        return weakest(assurance_of(side.experiment) for side in self.sides)


@dataclass(frozen=True, slots=True)
class ComparedRow:
    """`values` and `cells` have the baseline's and then the candidate's."""

    place: int
    change: Change
    values: list[float | None]
    cells: list[list[CellView]]


async def compare_experiments(
    runtime: Runtime, caller: Caller, baseline_id: str, candidate_id: str, scorer_id: str | None = None
) -> Compared:
    """Over the scorers that both have at the same version. The first of them decides, or `scorer_id`."""
    caller.require(Permission.GET)
    sides = await _side(caller, baseline_id), await _side(caller, candidate_id)
    return await compare_sides(runtime, caller, sides, scorer_id)


async def compare_sides(
    runtime: Runtime, caller: Caller, sides: tuple[Side, Side], scorer_id: str | None
) -> Compared:
    baseline, candidate = sides
    theirs, ours = (load_scorers(side.experiment.scorers) for side in sides)
    shared = [one for one in ours if any(_same(one, other) for other in theirs)]
    deciding = next((place for place, one in enumerate(shared) if scorer_id in (None, one.id)), None)
    if scorer_id is not None and deciding is None:
        raise Invalid("The two do not share this scorer at one version.", field=["scorer_id"])
    analysis = await matched(runtime, baseline, candidate, shared)
    summaries = await _summaries(runtime, caller, sides, analysis)
    mixed = deciding is not None and mixes_judges(analysis.tally.columns, deciding)
    changes = [_change(analysis, deciding, row, mixed_judges=mixed) for row in range(len(analysis.pairs))]
    return Compared(sides, analysis, deciding, summaries, changes, _notes(theirs, ours, shared))


async def _side(caller: Caller, experiment_id: str) -> Side:
    experiment = await fetch(caller, Experiment, experiment_id, "experiment")
    return Side(experiment, await fetch(caller, Run, experiment.run_id, "run"))


def _same(one: FrozenScorer, other: FrozenScorer) -> bool:
    """A judge's default model can change under one version of its scorer."""
    judged_alike = one.model == other.model or not (one.model and other.model)
    return (one.id, one.version) == (other.id, other.version) and judged_alike


def _notes(
    theirs: Sequence[FrozenScorer], ours: Sequence[FrozenScorer], shared: Sequence[FrozenScorer]
) -> list[str]:
    notes, names = [], {one.id: one.name for one in (*theirs, *ours)}
    for scorer_id, name in names.items():
        if any(one.id == scorer_id for one in shared):
            continue
        before, after = ([one.version for one in side if one.id == scorer_id] for side in (theirs, ours))
        if not (before and after):
            reason = f"it scored only the {'baseline' if before else 'candidate'}"
        elif before[0] == after[0]:
            reason = "different models judged the two"
        else:
            reason = f"version {before[0]} scored the baseline, and version {after[0]} the candidate"
        notes.append(f"`{name}` is not compared: {reason}.")
    return notes


async def _summaries(
    runtime: Runtime, caller: Caller, sides: tuple[Side, Side], analysis: Matched
) -> list[ColumnSummary]:
    baseline, candidate = sides
    if candidate.experiment.baseline_id == baseline.experiment.id:
        # Their own verdict allows for the other candidates, and for the order of an early stop.
        own = await run_summaries(runtime, caller, candidate.run)
        shared = {(one.id, one.version) for one in analysis.tally.scorers}
        return [
            replace(
                summary,
                metrics=[one for one in summary.metrics if (one.scorer.id, one.scorer.version) in shared],
                comparisons=[
                    one for one in summary.comparisons if (one.scorer.id, one.scorer.version) in shared
                ],
            )
            for summary in (own[candidate.run.baseline], own[candidate.experiment.position])
        ]
    columns = [await RunColumn.get(run_id=side.run.id, position=side.experiment.position) for side in sides]
    # Two that were saved or run together keep their letters, whichever is the baseline here.
    together = (
        baseline.run.id == candidate.run.id or baseline.experiment.baseline_id == candidate.experiment.id
    )
    if not together or columns[0].letter == columns[1].letter:
        columns[0].letter, columns[1].letter = "A", "B"
    grid = MatchedGrid(analysis, [side.experiment for side in sides], analysis.pairs)
    labelled = await with_labels(runtime, grid, dict(enumerate(analysis.summaries(dict(enumerate(columns))))))
    if picked := next((side.run for side in sides if side.run.picked), None):
        return without_verdicts(picked, labelled)
    return with_parts_named(labelled, analysis.method.alpha, reads_bodies=caller.reads_bodies)


def _values(analysis: Matched, scorer: int | None, row: int) -> list[float | None]:
    return [None if scorer is None else column.scores[scorer].means[row] for column in analysis.tally.columns]


def _change(analysis: Matched, scorer: int | None, row: int, *, mixed_judges: bool) -> Change:
    if None in (pair := analysis.pairs[row]):
        return Change.NEW if pair[0] is None else Change.MISSING
    before, after = _values(analysis, scorer, row)
    if scorer is not None and before is not None and after is not None and not mixed_judges:
        gained = gain(before, after, analysis.tally.scorers[scorer].check.scale)
        if abs(gained) <= SAME_SCORE:
            return Change.UNCHANGED
        return Change.IMPROVED if gained > 0 else Change.REGRESSED
    said, says = (column.outputs[row] for column in analysis.tally.columns)
    return Change.UNCHANGED if scorer is None and said is not None and said == says else Change.UNSCORED


async def compared_rows(
    runtime: Runtime,
    caller: Caller,
    compared: Compared,
    first: int,
    after: str | None,
    only: Collection[Change] | None = None,
    texts: Texts = Texts.ALL,
) -> Page[ComparedRow]:
    caller.require(Permission.GET)
    check_page_size(first, runtime.limits)
    analysis, wanted = compared.analysis, set(Change if only is None else only)
    rows = [row for row, change in enumerate(compared.changes) if change in wanted]
    start = 0 if after is None else bisect_left(rows, cursor_number(after) + 1)
    some, cells = rows[start : start + first + 1], defaultdict[tuple[int, int | None], list[CellView]](list)
    for column, side in enumerate(compared.sides):
        positions = [position for row in some if (position := analysis.pairs[row][column]) is not None]
        for cell in await cells_at(runtime, side.run, side.experiment.position, positions):
            cells[column, cell.row_position].append(cell)
    found = [
        ComparedRow(
            row,
            compared.changes[row],
            _values(analysis, compared.deciding, row),
            [cells[place] for place in enumerate(analysis.pairs[row])],
        )
        for row in some
    ]

    async def count() -> int:
        return len(rows)

    by_row = [[cell for side in row.cells for cell in side] for row in found[:first]]
    sizes = await cell_sizes([cell for row in by_row for cell in row], texts)
    fitting = count_fitting((sum(sizes[cell.id] for cell in row) for row in by_row), runtime.limits)
    await load_answers([cell for row in by_row[:fitting] for cell in row])
    return Page.of(found, min(first, fitting), lambda row: str(row.place), count)
