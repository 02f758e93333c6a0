"""Two experiments in one tally, with their rows matched by content."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from app.experiments.models import Experiment
from app.runs.models import Run
from app.runs.results.pairing import Method
from app.runs.results.tally import TalliedCell, Tally
from app.runs.results.tallying import CELLS_AT_A_TIME, TALLIED, Slot, Standing, Standings, run_standing
from app.runs.states import Phase
from app.runtime import Runtime
from app.scorers.frozen import FrozenScorer
from app.store import sql
from app.store.writes import shielded

# A row's position in the baseline's run and in the candidate's; None on the side that lacks it.
RowPair = tuple[int | None, int | None]


@dataclass(frozen=True, slots=True)
class Side:
    experiment: Experiment
    run: Run


class Matched(Standing):
    """The baseline is column 0. `pairs` has the candidate's rows in order, then those it lacks."""

    def __init__(self, tally: Tally, method: Method, pairs: list[RowPair], seqs: tuple[int, int]) -> None:
        super().__init__(tally, method)
        self.pairs = pairs
        self.seqs = seqs


async def matched(
    runtime: Runtime, baseline: Side, candidate: Side, scorers: Sequence[FrozenScorer]
) -> Matched:
    slot: Slot[Matched] = runtime.part(Standings).slot((baseline.experiment.id, candidate.experiment.id))
    sides, seqs = (baseline, candidate), (baseline.run.seq, candidate.run.seq)

    async def update() -> Matched:
        async with slot.lock:
            if slot.standing is None or slot.standing.seqs != seqs:
                pairs = _pair(await _digests(runtime, baseline), await _digests(runtime, candidate))
                tally = Tally(scorers, 2, len(pairs))
                for column, side in enumerate(sides):
                    await _count(tally, column, side, {pair[column]: row for row, pair in enumerate(pairs)})
                anytime = any(side.run.anytime or side.run.stop_when_decided for side in sides)
                method = Method(0, candidate.run.margin, candidate.run.alpha, anytime)
                slot.standing = Matched(tally, method, pairs, seqs)
            return slot.standing

    return await shielded(update())


async def _digests(runtime: Runtime, side: Side) -> list[tuple[int, str]]:
    """Of the rows in which the experiment has a cell."""
    present = (await run_standing(runtime, side.run)).tally.columns[side.experiment.position].present
    rows = await sql.select(
        "SELECT position, digest FROM run_row WHERE run_id = ? ORDER BY position", side.run.id
    )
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
        for row, phase, *cell in await sql.select(
            f"SELECT c.row_position, c.phase, {TALLIED} FROM cell c"
            " WHERE c.id >= ? AND c.id < ? AND c.column_position = ?",
            *(run.part_id("cell", start), run.part_id("cell", start + step), side.experiment.position),
        ):
            if phase == Phase.SETTLED:
                tally.add(column, places[row], TalliedCell._make(cell))
            else:
                tally.expect(column, places[row])
