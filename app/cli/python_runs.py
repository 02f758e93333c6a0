"""The command as `proofboard.run` starts it. `proofboard/engine.py` is the other side.

The folder of `--python-api` has `request.json`, and gets `result.json` and `report.json`, or `error.json`.
"""

import argparse
import io
import json
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import asdict
from pathlib import Path

from app.cli.file_runs import FileRun
from app.cli.process import BAD_INPUT, INCOMPLETE, ServerLost
from app.cli.terminal import print_overview
from app.core.errors import Invalid, Refusal
from app.core.jsontext import check_nesting
from app.core.settings import read_settings
from app.core.store.writes import StoreUnavailable
from app.files.boards.contents import BoardFile
from app.files.boards.document import Document
from app.files.boards.reader import read_board
from app.submissions.reports import Report
from proofboard.functions.host import AnyHost, Listener
from proofboard.functions.workers import Message


class _Arguments(Document):
    """A board that was given as arguments. A place in it is a path, such as `columns[1].params`."""

    def place(self, path: Sequence[str | int]) -> str:
        steps = "".join(f"[{step}]" if str(step).isdecimal() else f".{step}" for step in path)
        return steps.removeprefix(".") or self.name


class _ProgramHost:
    """The host in the program that started this process, at the far end of its standard input and output."""

    def __init__(self, offer: Message) -> None:
        self.id: str = offer["host"]
        self.offer = offer
        self.listener: Listener | None = None
        self._calls = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        # Nothing that a library prints may get among the calls.
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def receive(self, batch: bytes | str) -> None:
        with suppress(OSError):
            self._calls.write((batch.encode() if isinstance(batch, str) else batch) + b"\n")
            self._calls.flush()

    def listen(self, listener: Listener | None) -> None:
        self.listener = listener


class _PythonRun(FileRun):
    def __init__(self, arguments: argparse.Namespace) -> None:
        super().__init__(read_settings(os.environ), arguments)
        self._folder: Path = arguments.python_api
        self._request = json.loads((self._folder / "request.json").read_bytes())
        self._host = _ProgramHost(self._request["offer"]) if "offer" in self._request else None
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with open(sys.stdin.fileno(), "rb", closefd=False) as lines:
            for line in lines:
                if listener := self._host and self._host.listener:
                    listener(line.rstrip())
        # The program has gone, so the run is cancelled.
        os.kill(os.getpid(), signal.SIGTERM)

    @property
    def path(self) -> Path | None:
        return None if "board" in self._request else super().path

    def read(self) -> BoardFile:
        if self.path:
            return super().read()
        board, limits = self._request["board"], self.settings.limits
        check_nesting(board, limits)
        document = _Arguments("proofboard.run", board, {})
        return read_board(document, self.arguments.file, limits, self.arguments.rows, self.arguments.encoding)

    def hosting(self, file: BoardFile) -> AbstractContextManager[AnyHost | None]:
        if self.path:
            return super().hosting(file)
        if file.code:
            raise Invalid(
                "Give each function itself. `python` and `command` are for a board file: see `run_file`."
            )
        return nullcontext(self._host)

    async def show(self, report: Report, as_json: AsyncIterator[bytes]) -> None:
        with (self._folder / "result.json").open("wb") as file:
            async for chunk in as_json:
                file.write(chunk)
        print_overview(report.overview, summary := io.StringIO(), report.url)
        (self._folder / "report.json").write_text(
            json.dumps({**asdict(report), "summary": summary.getvalue()})
        )


async def run_for_python(arguments: argparse.Namespace) -> int:
    try:
        return await _PythonRun(arguments).run()
    except Refusal as refusal:
        status, error = BAD_INPUT, {"message": refusal.message, "code": refusal.code, "field": refusal.field}
    except (ServerLost, StoreUnavailable) as failure:
        status, error = INCOMPLETE, {"message": str(failure), "code": "UNAVAILABLE"}
    (arguments.python_api / "error.json").write_text(json.dumps(error))
    return status
