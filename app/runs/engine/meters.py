"""What this process's shifts have done since it started, for the metrics."""

from collections import Counter
from collections.abc import Sequence

from app.runs.engine.jobs import AnswerJob, Job
from app.runtime import Runtime


class Meters:
    """A part of the runtime. It counts only what has been committed."""

    def __init__(self, _runtime: Runtime) -> None:
        self.cells = Counter[bool]()
        self.calls = Counter[str]()
        self.input_tokens = self.output_tokens = self.billed_nanos = 0
        self.commits = 0
        self.commit_seconds = 0.0
        self.failed_commits = 0
        self.lost_leases = 0

    def count(self, jobs: Sequence[Job]) -> None:
        self.cells.update(job.answer.whole for job in jobs if isinstance(job, AnswerJob))
        for job in jobs:
            for receipt in job.purse.receipts:
                self.calls[receipt.purpose] += 1
                self.input_tokens += receipt.usage.input_tokens
                self.output_tokens += receipt.usage.output_tokens
                self.billed_nanos += receipt.billed_nanos or 0
