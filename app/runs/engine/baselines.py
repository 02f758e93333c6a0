"""The baseline's answers, for the scorers that compare a cell's answer with them."""

from collections.abc import Mapping, Sequence

from app.core.cases import Case
from app.runs.answers.queries import answers_by_id
from app.runs.engine.frozen_run import FrozenRun
from app.runs.engine.queries import WaitingCell
from app.runs.models import Cell, Run
from app.runs.states import CellStatus, Phase
from app.scorers.checks.grades import Skipped
from app.scorers.checks.pairs import IS_BASELINE, NO_BASELINE
from app.scorers.grading import Against, BaselineAnswer, Graded


async def baseline_answer_ids(run: Run, cells: Sequence[WaitingCell]) -> dict[str, str | Skipped | None]:
    """By the cell's id: the answer in the same row and repeat, why there is none, or None until it comes."""
    ids = {
        cell.id: run.part_id("cell", run.ordinal(cell.row_position, run.baseline, cell.repeat))
        for cell in cells
    }
    found = await Cell.filter(id__in=list(ids.values())).values_list("id", "answer_id", "phase", "status")
    # An answer that is to be reused is known before its cell has been worked on.
    answer_ids = {
        name: answer_id
        for name, answer_id, phase, status in found
        if phase <= Phase.ANSWERING or status == CellStatus.DONE
    }
    return {
        own: IS_BASELINE if own == other else answer_ids.get(other, NO_BASELINE) for own, other in ids.items()
    }


async def baselines_for(
    frozen: FrozenRun, cells: Sequence[WaitingCell], cases: Mapping[int, Case]
) -> dict[str, Against]:
    """By the cell's id. Empty where no scorer compares."""
    if not frozen.pairwise:
        return {}
    answer_ids = await baseline_answer_ids(frozen.run, cells)
    answers = await answers_by_id({name for name in answer_ids.values() if isinstance(name, str)})
    extract, hidden = frozen.extractors[frozen.run.baseline], frozen.variants[frozen.run.baseline].hidden
    return {
        cell.id: BaselineAnswer(found, Graded(cases[cell.row_position], answers[found], extract, hidden))
        if isinstance(found := answer_ids[cell.id], str)
        else found
        for cell in cells
    }
