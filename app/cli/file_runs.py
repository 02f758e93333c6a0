"""From a board file to a started run. A file that is refused changes nothing in the store."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from app.access.callers import Caller
from app.boards.file_sync import board_of_file, sync_board_file
from app.cli.conditions import Condition, Requirement, resolve
from app.cli.local_models import load_local_models, local_models, may_run_locally
from app.core.errors import Invalid, NotFound, Refusal, within
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.files.boards.contents import BoardFile, FileBudget
from app.providers.wire.messages import Route
from app.providers.wire.registry import vendor_key_variables
from app.runs.cancelling import end_abandoned_runs
from app.runs.models import Run
from app.runs.planning.board_run import BoardRun, plan_board_run
from app.runs.planning.estimates import Estimate, estimate_plan
from app.runs.planning.plans import Budget, RunOptions, RunPlan
from app.runs.planning.shown import chosen_rows
from app.runs.planning.starting import start_run
from app.stats.sampling import shuffled

_HEADERS_LISTED = 40
_ADD_A_PROVIDER = " Declare one under `providers`, or set {}.".format(
    ", or ".join(f"{variable} for `{name}`" for name, variable in vendor_key_variables().items())
)


class _Rehearsed(Exception):
    """Rolls a rehearsal's write back."""


@dataclass(slots=True)
class FileRun:
    """`requirements` are the `conditions`, once a plan has said what they name."""

    runtime: Runtime
    caller: Caller
    path: Path
    board_file: BoardFile
    conditions: Sequence[Condition]
    sample: int | None
    seed: int
    rerun: bool
    rescore: bool
    requirements: list[Requirement] = field(default_factory=list)

    async def rehearse(self) -> tuple[list[tuple[Route, str]], Estimate]:
        """Refuses what `start` would, and stores nothing. Gives the local models too."""
        models: list[tuple[Route, str]] = []
        estimate = Estimate()

        async def work() -> None:
            nonlocal estimate
            plan = await self._plan(may_overlap=True)
            with self._placed():
                estimate = await estimate_plan(self.runtime, self.caller, plan)
            named = [(column.variant.route_id, column.variant.config.model) for column in plan.columns]
            named += [(scorer.route_id, scorer.model) for scorer in plan.scorers]
            called = [(route_id, model or "") for route_id, model in named if route_id]
            # A provider that the file declares for the first time goes with the rollback.
            models.extend(await local_models(self.runtime, self.caller, called))
            raise _Rehearsed

        with suppress(_Rehearsed):
            await write(self.caller.organization_id, work)
        return models, estimate

    async def prepare(self) -> None:
        if await may_run_locally(self.runtime, self.caller, [one.kind for one in self.board_file.providers]):
            models, estimate = await self.rehearse()
            if estimate.total.calls:
                await load_local_models(self.runtime, models)

    async def start(self) -> Run:
        async def work() -> Run:
            plan = await self._plan(may_overlap=False)
            with self._placed():
                return await start_run(self.runtime, self.caller, plan)

        if board := await board_of_file(self.caller, self.path):
            await end_abandoned_runs(self.runtime, self.caller, board.id)
        return await write(self.caller.organization_id, work)

    async def _plan(self, *, may_overlap: bool) -> RunPlan:
        """The board gets all of the file's rows, so that one sample keeps the answers of another."""
        runtime, caller, file = self.runtime, self.caller, self.board_file
        budget, row_ids = file.budget or FileBudget(), None
        options = RunOptions(
            repeats=file.repeats,
            budget=Budget(budget.tokens, budget.usd),
            rerun=self.rerun,
            rescore=self.rescore,
            stop_when_decided=file.stop_when_decided,
            margin=file.margin,
            seed=self.seed,
        )
        with self._placed():
            board = await sync_board_file(runtime, caller, self.path, file, file.cases)
            if self.sample is not None:
                every = await chosen_rows(board.id, None)
                row_ids = [every[place] for place in shuffled(len(every), self.seed)[: self.sample]]
            wanted = BoardRun(board.id, row_ids=row_ids, options=options)
            plan = await plan_board_run(runtime, caller, board, wanted, may_overlap=may_overlap)
            _require_scorable_row(plan, file)
        self.requirements = [resolve(condition, plan) for condition in self.conditions]
        return plan

    @contextmanager
    def _placed(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            unknown = isinstance(refusal, NotFound) and refusal.field[-1:] == ("provider",)
            if unknown or refusal.code == "NO_PROVIDER":
                refusal.message = refusal.message.removesuffix(" An admin can add one.") + _ADD_A_PROVIDER
            with within(place=self.board_file.place(refusal.field) if refusal.field else None):
                raise


def _require_scorable_row(plan: RunPlan, file: BoardFile) -> None:
    if not plan.scorers:
        return
    scorer = plan.scorers[0]
    for case in file.cases:
        try:
            if scorer.check.inspect(case) is None:
                return
        except Refusal:
            # Checking the row refuses it, and names the place.
            return
    headers = ", ".join(f"`{header[:80]}`" for header in file.headers[:_HEADERS_LISTED])
    if file.source and file.source.row_file:
        advice = f"Name the one that holds the answers: `rows: {{file: {file.source.row_file}, "
        advice += "expected_output: HEADER}`."
    else:
        advice = "Give the rows an `expected_output`."
    raise Invalid(
        f"The first scorer, `{scorer.name}`, could score no row, as none has an expected output. "
        f"The rows' headers are {headers}{', …' if file.headers[_HEADERS_LISTED:] else ''}. {advice}",
        code="NO_REFERENCE",
        field=["scorers", 0],
    )
