"""Two experiments in one tally, with their rows matched by content."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from app.core.cache import Entry
from app.core.runtime import Runtime
from app.core.store.writes import shielded
from app.experiments.models import Experiment
from app.runs.models import Run, RunRow
from app.runs.results.analysis import CELLS_AT_A_TIME, Analysis, analyze_run
from app.runs.results.pairing import Method
from app.runs.results.queries import tallied_cells
from app.runs.results.tally import Tally
from app.runs.states import Phase
from app.scorers.frozen import FrozenScorer

# A row's position in the baseline's run and in the candidate's; None on the side that lacks it.
RowPair = tuple[int | None, int | None]


@dataclass(frozen=True, slots=True)
class Side:
    experiment: Experiment
    run: Run


class Matched(Analysis):
    """The baseline is column 0. `pairs` has the candidate's rows in order, then those it lacks."""

    def __init__(self, tally: Tally, method: Method, pairs: list[RowPair], seqs: tuple[int, int]) -> None:
        super().__init__(tally, method)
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
                for column, side in enumerate(sides):
                    await _count(tally, column, side, {pair[column]: row for row, pair in enumerate(pairs)})
                anytime = any(side.run.anytime or side.run.stop_when_decided for side in sides)
                method = Method(0, candidate.run.margin, candidate.run.alpha, anytime)
                entry.value = Matched(tally, method, pairs, seqs)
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
