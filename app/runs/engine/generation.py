"""The stage in which cells get their answers and their free scores."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from app.calls.answers import Answer
from app.calls.attempts import Attempt
from app.calls.call import Call
from app.calls.sequence import Progress
from app.core.errors import Problem
from app.core.store import sql
from app.runs.answers.checkpoints import stored_progress, take_over
from app.runs.answers.models import StoredCheckpoint
from app.runs.answers.queries import answers_by_id, scores_by_answer
from app.runs.answers.writing import ResultWriter
from app.runs.engine import queries
from app.runs.engine.baselines import baselines_for
from app.runs.engine.frozen_run import FrozenRun
from app.runs.engine.funding import fund
from app.runs.engine.queries import WaitingCell
from app.runs.engine.stages import BROKEN, CellTask, StageWork, reservation_of
from app.runs.engine.state import RunState
from app.runs.engine.stopping import restore_priors, stop_column
from app.runs.results.queries import scores_by_cell
from app.runs.states import OUT_OF_FUNDS, CellStatus, Phase, RunKind, Source, StopReason
from app.scorers.grading import REFUSALS_BEFORE_STOPPING
from app.scorers.scores import Score


@dataclass(eq=False)
class AnswerTask(CellTask):
    """`carried` scores stay unless this run gives a new one. `stored` is what an earlier job got done."""

    carried: Sequence[Score] = ()
    on_text: Callable[[Attempt], None] | None = None
    calls: list[Call] = field(default_factory=list)
    reuse_key: str | None = None
    resume_key: str | None = None
    stored: Progress = field(default_factory=Progress)
    checkpoint: Callable[[Progress, Progress], Awaitable[None]] | None = None

    async def work(self) -> None:
        if self.cell.answer_id:
            self.reservation.spare = self.reservation.held
        else:
            await self._ask()
        if self.answer.whole:
            scores = await self._first_scores(self.frozen.scorers)
            self.scores = list({score.scorer_id: score for score in (*self.carried, *scores)}.values())

    def give_up(self) -> None:
        self.answer.whole, self.answer.problem, self.scores, self.reuse_key = False, BROKEN, [], None

    @property
    def status(self) -> CellStatus:
        # A cancelled target has not had all of its trials.
        if self.answer.whole and not (self.cancelled and self.answer.trials and self.calls):
            return CellStatus.DONE
        if self.cancelled:
            return CellStatus.CANCELLED
        return CellStatus.SKIPPED if self.answer.error_code in OUT_OF_FUNDS else CellStatus.FAILED

    async def _ask(self) -> None:
        variant, sequence = self.frozen.variants[self.cell.column_position], self._call_sequence(self.cell.id)
        sequence.stored, sequence.checkpoint = self.stored, self.checkpoint
        asking, self.calls = variant.asking(sequence, self.case), sequence.calls
        self.reservation.spare = self.reservation.held - asking.worst
        await self._unless_cancelled(lambda: asking.run(self.on_text))
        self.answer = asking.answer()
        # Only a board's answers are reused: experiments and tests are there to be measured afresh.
        # A tool that failed may work the next time.
        # Nor may picked rows be tried until they pass, and those answers then count in a verdict.
        run = self.frozen.run
        reusable = run.board_id and not (run.picked and run.rescore)
        if self.answer.whole and reusable and not any(call.error for call in self.calls):
            self.reuse_key = variant.reuse_key(sequence.routes, self.case)


class Generation(StageWork[AnswerTask]):
    waiting_phase = Phase.READY

    def __init__(self, frozen: FrozenRun, on_text: Callable[[str, Attempt], None]) -> None:
        super().__init__(frozen)
        self.route_ids = frozen.column_route_ids
        self._on_text = on_text

    async def prepare(self, state: RunState, lent_slots: int) -> None:
        await fund(state, self.frozen, lent_slots)

    async def start(self, state: RunState, lease_id: str, cells: Sequence[WaitingCell]) -> list[AnswerTask]:
        # Only a cell that makes a call is announced as running.
        leased = [(cell.id, state.next_seq() if cell.source == Source.CALL else None) for cell in cells]
        await queries.lease_cells(lease_id, Phase.ANSWERING, leased)
        rescoring = state.run.kind == RunKind.SCORING
        cases = await self.frozen.cases({cell.row_position for cell in cells})
        answers = await answers_by_id([cell.answer_id for cell in cells if cell.answer_id])
        of_answers = await scores_by_answer(answers)
        # A new answer with the same text as the last one at its place needs no new judgement either.
        prior_ids = [cell.prior_id for cell in cells if cell.prior_id and (rescoring or state.run.judged)]
        of_priors = await scores_by_cell(prior_ids)
        baselines = await baselines_for(self.frozen, cells, cases)
        stepwise = self._may_have_checkpoints(cells)
        resume_keys = {
            cell.id: self.frozen.resume_key(cell.column_position, cases[cell.row_position])
            for cell in stepwise
            if state.run.board_id
        }
        if resume_keys:
            await take_over(resume_keys, afresh=state.run.rescore)
        progress = await stored_progress([cell.id for cell in stepwise])
        return [
            AnswerTask(
                self.frozen,
                cell,
                cases[cell.row_position],
                reservation_of(state, cell),
                answers[cell.answer_id] if cell.answer_id else Answer(False),
                earlier=[*of_answers.get(cell.answer_id or "", ()), *of_priors.get(cell.prior_id or "", ())],
                against=baselines.get(cell.id),
                carried=of_priors.get(cell.prior_id or "", ()) if rescoring and cell.prior_is_current else (),
                on_text=partial(self._on_text, cell.id),
                resume_key=resume_keys.get(cell.id),
                stored=progress[cell.id],
            )
            for cell in cells
        ]

    def _may_have_checkpoints(self, cells: Iterable[WaitingCell]) -> list[WaitingCell]:
        """Asking only for these spares the other cells a statement."""
        variants = self.frozen.variants
        return [cell for cell in cells if variants[cell.column_position].checkpoints and not cell.answer_id]

    async def store(self, state: RunState, results: ResultWriter, tasks: Sequence[AnswerTask]) -> None:
        run, changes, links = state.run, [], []
        for task in tasks:
            cell, status = task.cell, task.status
            # Numbered in the order of work, so that a commit adds to the end of each index.
            number = run.ordinal(cell.turn // run.repeats, cell.column_position, cell.repeat)
            answer_id = cell.answer_id or run.part_id("ans", number)
            if not cell.answer_id:
                results.add_answer(answer_id, task.answer, task.reuse_key)
                results.add_calls(task.calls, cell.id, answer_id, task.answer)
            for position, score in enumerate(task.scores):
                score_id = _stored_id(score, answer_id, task.earlier)
                if score_id is None:
                    score_id = f"{run.part_id('score', number)}_{position:02d}"
                    results.add_score(score_id, answer_id, score)
                    if score.id and score.usage:
                        results.copy_calls(score, score_id, cell.id, answer_id, position)
                links.append((cell.id, position, score_id, score.scorer_name))
            state.count(status)
            if status is CellStatus.SKIPPED:
                state.note_stop(cell.column_position, task.answer.error_code or "")
            changes.append(task.release(state, status, answer_id, task.reservation.spare))
        await results.save()
        if ids := [cell.id for cell in self._may_have_checkpoints(task.cell for task in tasks)]:
            await StoredCheckpoint.filter(cell_id__in=ids).delete()
        await sql.insert_many("cell_score", ("cell_id", "position", "score_id", "scorer_name"), links)
        await queries.release_cells(changes)
        for status in (CellStatus.CANCELLED, CellStatus.SKIPPED):
            if ids := [change.id for change in changes if change.status == status]:
                await restore_priors(state, status, f"id IN ({sql.marks(ids)})", *ids)
        for task in tasks:
            await _count_refusal(state, task)


def _stored_id(score: Score, answer_id: str, earlier: Sequence[Score]) -> str | None:
    """Of an equal score of this answer. One that is pending belongs to one cell, which will change it."""
    equal = (one.id for one in earlier if one.answer_id == answer_id and one == score and not one.pending)
    return next(equal, None)


async def _count_refusal(state: RunState, task: AnswerTask) -> None:
    answer, place = task.answer, task.cell.column_position
    column = state.columns[place]
    if answer.whole and task.calls:
        column.refusals = 0
    elif answer.refused:
        column.refusals += 1
        if column.refusals == REFUSALS_BEFORE_STOPPING:
            reason = StopReason.PROVIDER_REFUSED.value
            await stop_column(
                state, place, Problem(reason, f"The column was stopped: {answer.error_message}")
            )
            state.note_stop(place, reason)
