"""What this process has done since it started, for the metrics."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(slots=True)
class Counters:
    """Cells, calls and their usage count once they are committed. `jobs` is by actor and outcome."""

    cells: Counter[bool] = field(default_factory=Counter)
    calls: Counter[str] = field(default_factory=Counter)
    input_tokens: int = 0
    output_tokens: int = 0
    billed_nanos: int = 0
    commits: int = 0
    commit_seconds: float = 0.0
    failed_commits: int = 0
    lost_leases: int = 0
    jobs: Counter[tuple[str, str]] = field(default_factory=Counter)
    job_retries: int = 0
    open_calls: Callable[[], int] = lambda: 0
    # Each gives the jobs in one broker, by queue. It may wait for Redis.
    queue_depths: list[Callable[[], Counter[str]]] = field(default_factory=list)
