"""The scoring stage: answered cells get the scores that need a call, from one provider at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from app.calls.call import Call
from app.runs.answers.queries import answers_by_id, scores_by_answer
from app.runs.answers.writing import ResultWriter
from app.runs.engine import queries
from app.runs.engine.baselines import baseline_answer_ids, baselines_for
from app.runs.engine.frozen_run import FrozenRun
from app.runs.engine.queries import WaitingCell
from app.runs.engine.stages import BROKEN, CellTask, StageWork, reservation_of
from app.runs.engine.state import RunState
from app.runs.results.queries import scores_by_cell
from app.runs.states import OUT_OF_FUNDS, CellStatus, Phase
from app.scorers.frozen import FrozenScorer
from app.scorers.grading import Judges
from app.scorers.scores import Outcome, Score


@dataclass(eq=False)
class JudgeTask(CellTask):
    """`judged` has the calls behind each score that it has given, by the score's position.

    `reused` has, in the same way, the earlier scores that it took over.
    """

    judges: Judges = field(default_factory=Judges)
    judged: dict[int, list[Call]] = field(default_factory=dict)
    reused: dict[int, Score] = field(default_factory=dict)

    def _due(self) -> list[tuple[int, FrozenScorer]]:
        """The pending scores that the cell's present route gives, by position."""
        scorers = {
            scorer.id: scorer for scorer in self.frozen.scorers if scorer.route_id == self.cell.route_id
        }
        return [
            (position, scorers[score.scorer_id])
            for position, score in enumerate(self.scores)
            if score.pending and score.scorer_id in scorers
        ]

    async def work(self) -> None:
        await self._unless_cancelled(self._judge)

    async def _judge(self) -> None:
        graded = self._graded()
        for position, scorer in self._due():
            sequence = self._call_sequence(f"{self.cell.id}_judge{position}")
            score = self.scores[position]
            if score.reuse_key is None:
                # It waited for the baseline's answer, so only now can it turn out to need no call.
                [score] = await self._first_scores([scorer])
                if score.id:
                    self.reused[position] = score
                score = replace(score, id=self.scores[position].id)
            if score.pending:
                score = await self.judges.judge(sequence, scorer, graded, score)
            self.scores[position], self.judged[position] = score, sequence.calls

    def give_up(self) -> None:
        for position, _ in self._due():
            self.judged[position] = []
            self.scores[position] = replace(
                self.scores[position],
                outcome=Outcome.FAILED.value,
                error_code=BROKEN.code,
                error_message=BROKEN.message,
                pending=False,
            )


class Judging(StageWork[JudgeTask]):
    waiting_phase = Phase.ANSWERED

    def __init__(self, frozen: FrozenRun) -> None:
        super().__init__(frozen)
        self.route_ids = frozen.judge_route_ids
        self._judges = Judges()

    async def waiting(self, route_id: str, most: int) -> list[WaitingCell]:
        frozen, run = self.frozen, self.frozen.run
        if not frozen.pairwise:
            return await super().waiting(route_id, most)
        # The baseline answers in order, so it is enough to look past the rows that it has open.
        open_rows = frozen.concurrency(frozen.variants[run.baseline].route_id or "")
        cells = await super().waiting(route_id, most + open_rows * run.column_count)
        answer_ids = await baseline_answer_ids(run, cells)
        return [cell for cell in cells if answer_ids[cell.id] is not None][:most]

    async def start(self, state: RunState, lease_id: str, cells: Sequence[WaitingCell]) -> list[JudgeTask]:
        await queries.lease_cells(lease_id, Phase.SCORING, [(cell.id, None) for cell in cells])
        cases = await self.frozen.cases({cell.row_position for cell in cells})
        answers = await answers_by_id([cell.answer_id or "" for cell in cells])
        scores = await scores_by_cell([cell.id for cell in cells])
        baselines = await baselines_for(self.frozen, cells, cases)
        of_answers = await scores_by_answer(answers if baselines else ())
        of_priors = await scores_by_cell([cell.prior_id for cell in cells if cell.prior_id and baselines])
        return [
            JudgeTask(
                self.frozen,
                cell,
                cases[cell.row_position],
                reservation_of(state, cell),
                answers[cell.answer_id or ""],
                scores[cell.id],
                earlier=[*of_answers[cell.answer_id or ""], *of_priors[cell.prior_id or ""]],
                against=baselines.get(cell.id),
                judges=self._judges,
            )
            for cell in cells
        ]

    async def store(self, state: RunState, results: ResultWriter, tasks: Sequence[JudgeTask]) -> None:
        changes = []
        for task in tasks:
            cell, answer_id = task.cell, task.cell.answer_id or ""
            for position, calls in task.judged.items():
                score = task.scores[position]
                results.add_score(score.id or "", answer_id, score)
                results.add_calls(calls, cell.id, answer_id, score, position)
                if position in task.reused:
                    results.copy_calls(task.reused[position], score.id or "", cell.id, answer_id, position)
                if score.error_code in OUT_OF_FUNDS:
                    state.note_stop(cell.column_position, score.error_code)
            left = task.reservation.held - task.reservation.used
            changes.append(task.release(state, CellStatus.DONE, answer_id, left))
        await results.save()
        await queries.release_cells(changes)
