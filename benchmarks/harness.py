"""What the benchmarks share: the simulated provider, timed commands and findings."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

ROOT = Path(__file__).parents[1]
COLUMNS = 6
SCORERS = [{"kind": "contains", "value": "word"}, {"kind": "regex", "pattern": r"^\w+"}, {"kind": "exact"}]
PRICES = {model: {"input": 0.1, "output": 0.4} for model in ("flood", "paced", "stamped")}


@dataclass(frozen=True)
class Finding:
    """Without `at_most` or `at_least` it is there for reference."""

    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self):
        return self.value > (self.at_most or self.value) or self.value < (self.at_least or self.value)

    def row(self):
        target = (
            f"at most {self.at_most:g}" if self.at_most else self.at_least and f"at least {self.at_least:g}"
        )
        outcome = f"{target} {self.unit}: {'MISSED' if self.missed else 'met'}" if target else ""
        return f"| {self.what} | {self.value:,.{0 if self.value >= 20 else 2}f} {self.unit} | {outcome} |"


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


@contextmanager
def simulated_provider(port=0):
    """Gives its base URL."""
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks.simulated", str(port)], cwd=ROOT, stdout=subprocess.PIPE
    ) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}/v1"
        finally:
            process.kill()


@contextmanager
def fresh_store():
    """Settings for an empty store, which the first command that uses it has to set up."""
    with tempfile.TemporaryDirectory() as folder:
        yield {"PROOFBOARD_DATA_DIR": folder, "PROOFBOARD_ADMIN_KEY": "admin-key-of-the-benchmarks"}


def timed(command, environment, statuses=(0,), cwd=ROOT):
    """From start to exit, with the peak resident memory of its largest process."""
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, env=environment, cwd=cwd, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
        output.seek(0)
        assert process.returncode in statuses, output.read()[-2000:].decode(errors="replace")
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def alternating(rounds, **contenders):
    """Each contender's median cost. They take turns, so that a slow spell of the machine hits all alike."""
    costs = [{name: measure() for name, measure in contenders.items()} for _ in range(rounds)]
    return {
        name: Cost(median(one[name].seconds for one in costs), median(one[name].megabytes for one in costs))
        for name in contenders
    }
