"""`proofboard run`, from its arguments to its exit status, in its own store or on a server."""

import argparse
import shlex
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.access.defaults import command_line_caller
from app.cli.backends.backend import Backend
from app.cli.backends.local import LocalBackend
from app.cli.code import attached, hosting
from app.cli.earlier_runs import earlier_run
from app.cli.estimating import print_estimate
from app.cli.following import asked_to_stop
from app.cli.git import commit_and_branch
from app.cli.output_files import check_outputs, write_outputs
from app.cli.process import INCOMPLETE
from app.cli.shared_keys import shared_keys
from app.cli.terminal import print_overview, say, say_guessed
from app.core.errors import Invalid, Refusal, within
from app.core.settings import Settings
from app.exports.figures import counted
from app.files.boards.attachments import content_of
from app.files.boards.contents import BoardFile
from app.files.boards.document import load_document
from app.files.boards.reader import read_board
from app.files.promptfoo.recognition import is_promptfoo, refuse_program
from app.main import Work, open_runtime
from app.providers.routes import file_key_variable
from app.providers.wire.registry import LOCAL
from app.submissions.reports import Report
from app.submissions.submission import Submission, checking_conditions
from proofboard.conditions import parse_condition
from proofboard.functions.host import AnyHost

if TYPE_CHECKING:
    from app.cli.promptfoo_files import PromptfooFile

NOT_MET = 1


class FileRun:
    """One run of a board file. `on_file` is told of each file that the board names, before it is read."""

    def __init__(
        self, settings: Settings, arguments: argparse.Namespace, on_file: Callable[[Path], None] | None = None
    ) -> None:
        self.settings = settings
        self.arguments = arguments
        self._on_file = on_file
        self._promptfoo: PromptfooFile | None = None
        self.interrupted = False

    async def run(self) -> int:
        arguments = self.arguments
        self._check_arguments()
        file = self.read()
        if not self._promptfoo:
            environment = self.settings.environment
            keys = shared_keys(file.providers, environment)
            self.settings = replace(self.settings, environment={**environment, **keys})
        say_guessed(file.source.guessed if file.source else ())
        check_outputs(arguments.output, file.source.paths if file.source else ())
        async with self._backend(file) as backend:
            for key in await backend.missing_attachments(list(file.files)) if file.files else ():
                await backend.upload(content_of(key, file.files[key], self.settings.limits))
            if arguments.estimate:
                with _placed(file):
                    print_estimate(file, await backend.estimate(), as_json=arguments.json)
                return 0
            with _placed(file):
                await backend.prepare()
            with asked_to_stop() as stopping:
                with _placed(file):
                    run = await backend.start()
                await backend.follow(run, stopping)
            self.interrupted = stopping.is_set()
            report = await backend.report(run.id)
            report = self._promptfoo.with_notices(report) if self._promptfoo else report
            written = await write_outputs(arguments.output, partial(backend.export, run.id))
            await self.show(report, backend.export(run.id, "json"))
        if not arguments.server:
            self._name_missing_keys(file, report)
        if not (written and report.complete):
            return INCOMPLETE
        return 0 if all(finding.met for finding in report.findings) else NOT_MET

    @property
    def path(self) -> Path | None:
        """Of the board file."""
        path: Path = self.arguments.file
        return path

    def read(self) -> BoardFile:
        arguments, limits = self.arguments, self.settings.limits
        refuse_program(arguments.file)
        document = load_document(arguments.file, limits, arguments.encoding, "--encoding")
        if not is_promptfoo(document):
            return read_board(
                document, arguments.file, limits, arguments.rows, arguments.encoding, self._on_file
            )
        # Imported here, so that a board file's run starts without it.
        from app.cli.promptfoo_files import PromptfooFile

        self._promptfoo = PromptfooFile(document, self.settings, arguments, self._on_file)
        self.settings = self._promptfoo.settings_with_keys()
        return self._promptfoo.board

    def hosting(self, file: BoardFile) -> AbstractContextManager[AnyHost | None]:
        return self._promptfoo.hosting() if self._promptfoo else hosting(file, self.arguments)

    async def show(self, report: Report, as_json: AsyncIterator[bytes]) -> None:
        stream = sys.stderr if self.arguments.json else sys.stdout
        print_overview(report.overview, stream, report.url, self._next_steps(report))
        if self.arguments.json:
            async for chunk in as_json:
                sys.stdout.buffer.write(chunk)
        sys.stdout.flush()
        for finding in report.findings:
            say(f"{'Met' if finding.met else 'Not met'}: `{finding.condition}`. {finding.measured}")

    def _next_steps(self, report: Report) -> list[str]:
        """How to see the rows that the summary leaves out."""
        overview, server = report.overview, self.arguments.server
        show = f"proofboard show {report.run_id}"
        if server and server != self.settings.environment.get("PROOFBOARD_SERVER"):
            show += f" --server {shlex.quote(server)}"
        steps = []
        if overview.failed_rows:
            failed = counted(overview.failed_rows, "row")
            steps.append(f"{failed} failed, which --only-failures runs again. To list: {show}")
        if overview.differing_rows > len(overview.rows):
            steps.append(
                f"The columns differ in {counted(overview.differing_rows, 'row')}: {show} --differences"
            )
        return steps

    def _check_arguments(self) -> None:
        arguments = self.arguments
        if not 0 <= arguments.seed < 2**53:
            raise Invalid(f"--seed must be from 0 to below 2^53, not {arguments.seed}.")
        with checking_conditions():
            for text in arguments.require:
                parse_condition(text)

    def _submission(self, file: BoardFile) -> Submission:
        arguments, against, commit, branch = self.arguments, None, None, None
        if arguments.against is not None:
            against = earlier_run(arguments.against, file.columns[0], self.settings.limits)
        if arguments.label or against or arguments.server:
            folder = self.path.parent if self.path else Path.cwd()
            commit, branch = commit_and_branch(folder, self.settings.environment)
        return Submission(
            file=replace(file, source=None, code=[], files={}),
            row_file=file.source.row_file if file.source else None,
            sample=arguments.sample,
            seed=arguments.seed,
            rerun=arguments.rerun,
            rescore=arguments.rescore,
            conditions=arguments.require,
            against=against,
            label=arguments.label,
            commit=commit,
            branch=branch,
            only_failures=arguments.only_failures,
            row_numbers=arguments.row,
        )

    @asynccontextmanager
    async def _backend(self, file: BoardFile) -> AsyncIterator[Backend]:
        submission = self._submission(file)
        with self.hosting(file) as host:
            if self.arguments.server:
                # Imported here, so that a local run starts without it.
                from app.cli.backends.server import open_server, server_at

                server = server_at(self.arguments.server, self.settings.environment)
                async with open_server(server, submission, host) as backend:
                    yield backend
            else:
                async with (
                    open_runtime(self.settings, Work.OWN) as runtime,
                    attached(runtime, await command_line_caller(), host) as caller,
                ):
                    yield LocalBackend(runtime, caller, submission, self.path)

    def _name_missing_keys(self, file: BoardFile, report: Report) -> None:
        variables = [file_key_variable(one.name) for one in file.providers if one.kind != LOCAL]
        unset = [name for name in variables if not self.settings.environment.get(name)]
        unset = list(map(self._promptfoo.usual_variable, unset)) if self._promptfoo else unset
        if unset and any(note.quote.startswith("UNAUTHORIZED") for note in report.overview.notes):
            say(f"A provider that the file declares has no key. Set {' or '.join(unset)}.")


@contextmanager
def _placed(file: BoardFile) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        in_file = refusal.field and refusal.field[0] != "label"
        with within(place=file.place(refusal.field) if in_file else None):
            raise
