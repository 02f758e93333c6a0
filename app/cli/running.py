"""`proofboard run`, from its arguments to its exit status."""

import argparse
import sys

from app.access.defaults import command_line_caller
from app.cli.conditions import parse_condition
from app.cli.conventions import INCOMPLETE
from app.cli.estimating import print_estimate
from app.cli.file_runs import FileRun
from app.cli.following import asked_to_stop, follow
from app.cli.output_files import check_outputs, write_outputs
from app.cli.terminal import print_overview, say, say_guessed
from app.core.errors import Invalid
from app.core.settings import Settings
from app.exports.formats import FORMATS
from app.exports.notes import notes_on
from app.exports.overview import overview_of
from app.exports.results import Results, results_of_run
from app.files.boards.contents import BoardFile
from app.files.boards.reader import read_board_file
from app.main import Work, open_runtime
from app.providers.routes import file_key_variable
from app.providers.wire.registry import LOCAL
from app.runs.models import Run
from app.runs.states import RunStatus, StopReason

NOT_MET = 1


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
        options = (arguments.sample, arguments.seed, arguments.rerun, arguments.rescore)
        job = FileRun(runtime, caller, arguments.file, board_file, conditions, *options)
        if arguments.estimate:
            print_estimate(board_file, (await job.rehearse())[1], as_json=arguments.json)
            return 0
        await job.prepare()
        with asked_to_stop() as stopping:
            run = await follow(runtime, caller, await job.start(), stopping)
        results = await results_of_run(runtime, caller, run.id)
        results.findings = [requirement.finding(results.summaries) for requirement in job.requirements]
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
