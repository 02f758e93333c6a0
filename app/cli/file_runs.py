"""`proofboard run`, from its arguments to its exit status. A refused file changes nothing in the store."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from app.access.callers import Caller
from app.access.defaults import command_line_caller
from app.boards.file_sync import board_of_file, sync_board_file
from app.cli.conditions import Condition, Requirement, parse_condition, resolve
from app.cli.estimating import print_estimate
from app.cli.following import asked_to_stop, follow
from app.cli.local_models import load_local_models, local_models, may_run_locally
from app.cli.output_files import check_outputs, write_outputs
from app.cli.process import INCOMPLETE
from app.cli.terminal import print_overview, say, say_guessed
from app.core.errors import Invalid, NotFound, Refusal, within
from app.core.runtime import Runtime
from app.core.settings import Settings
from app.core.store.writes import write
from app.exports.formats import FORMATS
from app.exports.overview import notes_on, overview_of
from app.exports.results import Results, results_of_run
from app.files.boards.contents import BoardFile, FileBudget
from app.files.boards.reader import read_board_file
from app.main import Work, open_runtime
from app.providers.routes import file_key_variable
from app.providers.wire.messages import Route
from app.providers.wire.registry import LOCAL, vendor_key_variables
from app.runs.cancelling import end_abandoned_runs
from app.runs.models import Run
from app.runs.planning.board_run import BoardRun, plan_board_run
from app.runs.planning.estimates import Estimate, estimate_plan
from app.runs.planning.plans import Budget, RunOptions, RunPlan
from app.runs.planning.shown import chosen_rows
from app.runs.planning.starting import start_run
from app.runs.states import RunStatus, StopReason
from app.stats.sampling import shuffled

NOT_MET = 1
_HEADERS_LISTED = 40
_ADD_A_PROVIDER = " Declare one under `providers`, or set {}.".format(
    ", or ".join(f"{variable} for `{name}`" for name, variable in vendor_key_variables().items())
)


async def run_file(settings: Settings, arguments: argparse.Namespace) -> int:
    if arguments.sample is not None and arguments.sample < 1:
        raise Invalid(f"--sample needs at least 1 row, not {arguments.sample}.")
    if not 0 <= arguments.seed < 2**53:
        raise Invalid(f"--seed must be from 0 to below 2^53, not {arguments.seed}.")
    conditions = [parse_condition(text) for text in arguments.require]
    board_file = read_board_file(arguments.file, settings.limits, arguments.rows, arguments.encoding)
    say_guessed(board_file.source.guessed if board_file.source else ())
    check_outputs(arguments.output, board_file.source.paths if board_file.source else ())
    async with open_runtime(settings, Work.OWN) as runtime:
        caller = await command_line_caller()
        command = _Command(runtime, caller, board_file, arguments, conditions)
        if arguments.estimate:
            print_estimate(board_file, (await command.dry_run())[1], as_json=arguments.json)
            return 0
        await command.prepare()
        with asked_to_stop() as stopping:
            run = await follow(runtime, caller, await command.start(), stopping)
        results = await results_of_run(runtime, caller, run.id)
        results.findings = [requirement.finding(results.summaries) for requirement in command.requirements]
        written = await write_outputs(arguments.output, results)
        await _report(results, as_json=arguments.json)
        await _name_missing_keys(board_file, results)
    if not (written and _is_complete(run, results)):
        return INCOMPLETE
    return 0 if all(finding.met for finding in results.findings) else NOT_MET


async def _report(results: Results, *, as_json: bool) -> None:
    print_overview(await overview_of(results), sys.stderr if as_json else sys.stdout)
    if as_json:
        async for chunk in FORMATS["json"].chunks(results):
            sys.stdout.buffer.write(chunk)
    sys.stdout.flush()
    for finding in results.findings:
        say(f"{'Met' if finding.met else 'Not met'}: `{finding.condition}`. {finding.measured}")


async def _name_missing_keys(file: BoardFile, results: Results) -> None:
    variables = [file_key_variable(provider.name) for provider in file.providers if provider.kind != LOCAL]
    unset = [name for name in variables if not results.runtime.settings.environment.get(name)]
    if unset and any(note.quote.startswith("UNAUTHORIZED") for note in await notes_on(results)):
        say(f"A provider that the file declares has no key. Set {' or '.join(unset)}.")


def _is_complete(run: Run, results: Results) -> bool:
    return (
        run.status == RunStatus.COMPLETED
        and run.stop_reason in (None, StopReason.DECIDED)
        and not run.failed
        and not any(metric.failures for summary in results.summaries for metric in summary.metrics)
    )


class _RollBack(Exception):
    """Undoes the write of a dry run."""


@dataclass(slots=True)
class _Command:
    """`requirements` are the `conditions`, once a plan has said what they name."""

    runtime: Runtime
    caller: Caller
    board_file: BoardFile
    arguments: argparse.Namespace
    conditions: Sequence[Condition]
    requirements: list[Requirement] = field(default_factory=list)

    async def dry_run(self) -> tuple[list[tuple[Route, str]], Estimate]:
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
            raise _RollBack

        with suppress(_RollBack):
            await write(self.caller.organization_id, work)
        return models, estimate

    async def prepare(self) -> None:
        if await may_run_locally(self.runtime, self.caller, [one.kind for one in self.board_file.providers]):
            models, estimate = await self.dry_run()
            if estimate.total.calls:
                await load_local_models(self.runtime, models)

    async def start(self) -> Run:
        async def work() -> Run:
            plan = await self._plan(may_overlap=False)
            with self._placed():
                return await start_run(self.runtime, self.caller, plan)

        if board := await board_of_file(self.caller, self.arguments.file):
            await end_abandoned_runs(self.runtime, self.caller, board.id)
        return await write(self.caller.organization_id, work)

    async def _plan(self, *, may_overlap: bool) -> RunPlan:
        """The board gets all of the file's rows, so that one sample keeps the answers of another."""
        runtime, caller, file, arguments = self.runtime, self.caller, self.board_file, self.arguments
        budget, row_ids = file.budget or FileBudget(), None
        options = RunOptions(
            repeats=file.repeats,
            budget=Budget(budget.tokens, budget.usd),
            rerun=arguments.rerun,
            rescore=arguments.rescore,
            stop_when_decided=file.stop_when_decided,
            margin=file.margin,
            seed=arguments.seed,
        )
        with self._placed():
            board = await sync_board_file(runtime, caller, arguments.file, file, file.cases)
            if arguments.sample is not None:
                every = await chosen_rows(board.id, None)
                row_ids = [every[place] for place in shuffled(len(every), arguments.seed)[: arguments.sample]]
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
