"""Starting, following and reading runs."""

import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Literal, TypeVar
from urllib.parse import quote

from proofboard.client.records import Record, selection
from proofboard.client.results import Cell, Problem, Summarized, Summary
from proofboard.client.slices import Classes, Classified, FieldSummary, Slice, Sliced, WithFields
from proofboard.client.transport import UNAVAILABLE, Transport
from proofboard.errors import ProofboardError
from proofboard.rows import FilePath

# Long enough for a server to restart.
_PATIENCE_SECONDS = 60
_OUTAGES = (UNAVAILABLE, "SERVER_STOPPING", "STORE_UNAVAILABLE")


class Progress(Record):
    total: int
    settled: int
    done: int
    failed: int
    skipped: int
    cancelled: int


class RunWait(Record):
    """A provider that a run's calls wait for. In an outage, the run gives up at `until`."""

    reason: Literal["OUTAGE", "RATE_LIMIT"]
    provider_name: str
    message: str
    until: datetime | None


class Run(Record):
    id: str
    status: Literal["QUEUED", "WAITING", "RUNNING", "COMPLETED", "CANCELLED", "FAILED"]
    stop_reason: str | None
    error: Problem | None
    waits: list[RunWait]
    progress: Progress
    spent: Decimal | None
    picked: Literal["FAILURES", "BY_HAND"] | None
    label: str | None
    commit: str | None
    branch: str | None
    created_at: datetime
    ended_at: datetime | None


class TextDelta(Record):
    """`text` is to be appended to the cell's; with `replace`, it is all of that so far."""

    cell_id: str
    channel: Literal["OUTPUT", "REASONING"]
    text: str
    replace: bool


class _BareFrame(Record):
    cursor: str
    run: Run


class Frame(_BareFrame):
    """What changed since the last frame: the cells that started, ended or were scored, and streamed text."""

    cells: list[Cell]
    deltas: list[TextDelta]


AnyFrame = TypeVar("AnyFrame", bound=_BareFrame)


class Runs:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def get(self, run_id: str) -> Run:
        return self._transport.get("run", run_id, Run)

    def start(
        self,
        board_id: str,
        *,
        column_ids: Sequence[str] | None = None,
        row_ids: Sequence[str] | None = None,
        repeats: int = 1,
        budget: Mapping[str, float | Decimal] | None = None,
        margin: float = 0,
        stop_when_decided: bool = False,
        rerun: bool = False,
        rescore: bool = False,
        seed: int | None = None,
        idempotency_key: str | None = None,
    ) -> Run:
        """Returns at once. `budget` has `tokens`, `usd` or both."""
        return self._transport.mutate(
            "runBoard",
            "run",
            Run,
            board_id=board_id,
            column_ids=column_ids,
            row_ids=row_ids,
            repeats=repeats,
            budget=budget,
            margin=margin,
            stop_when_decided=stop_when_decided,
            rerun=rerun,
            rescore=rescore,
            seed=seed,
            idempotency_key=idempotency_key,
        )

    def cancel(self, run_id: str) -> Run:
        """What has finished is kept."""
        return self._transport.mutate("cancelRun", "run", Run, run_id=run_id)

    def set_label(self, run_id: str, label: str | None) -> Run:
        """None takes the label off."""
        return self._transport.mutate("setRunLabel", "run", Run, run_id=run_id, label=label)

    def follow(self, run_id: str) -> Iterator[Frame]:
        """The run so far, then each change until it has ended. After an outage it goes on where it was."""
        return self._frames(run_id, Frame)

    def wait(self, run_id: str) -> Run:
        """The run, once it has ended."""
        for frame in self._frames(run_id, _BareFrame):
            run = frame.run
        return run

    def cells(self, run_id: str) -> Iterator[Cell]:
        return self._transport.pages("cells", Cell, ("run", run_id))

    def summaries(self, run_id: str) -> list[Summary]:
        return self._transport.get("run", run_id, Summarized).summaries

    def slices(self, run_id: str) -> list[Slice] | None:
        """None without `dataset.read_body`."""
        return self._transport.get("run", run_id, Sliced).slices

    def fields(self, run_id: str) -> list[FieldSummary] | None:
        """Those of its `fields` scorers. None without `dataset.read_body`."""
        return self._transport.get("run", run_id, WithFields).fields

    def report(self, run_id: str, path: FilePath) -> None:
        """Writes the report, one HTML file that opens without a server."""
        self._transport.save_file(f"/api/v1/runs/{quote(run_id, safe='')}/results.html", path)

    def classes(self, run_id: str) -> Classes | None:
        """None unless the expected outputs are a small set of labels."""
        return self._transport.get("run", run_id, Classified).classes

    def _frames(self, run_id: str, kind: type[AnyFrame]) -> Iterator[AnyFrame]:
        frames = f"runFrames(runId: $id, after: $after) {selection(kind)}"
        document = f"subscription($id: ID!, $after: String) {{ {frames} }}"
        cursor, deadline = None, None
        while True:
            try:
                for data in self._transport.subscribe(document, {"id": run_id, "after": cursor}):
                    frame = kind.model_validate(data["runFrames"])
                    cursor, deadline = frame.cursor, None
                    yield frame
                return
            except ProofboardError as error:
                deadline = deadline or time.monotonic() + _PATIENCE_SECONDS
                if error.code not in _OUTAGES or time.monotonic() > deadline:
                    raise
                time.sleep(0.5)

    def list(self, board_id: str | None = None, *, label: str | None = None) -> Iterator[Run]:
        """The latest first."""
        return self._transport.pages("runs", Run, board_id=("ID", board_id), label=("String", label))
