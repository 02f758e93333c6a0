"""The Prometheus metrics. No label holds a name or a text of any user's."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from prometheus_client import Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily

from app.runs.engine.crew import Crew
from app.runs.engine.meters import Meters
from app.runs.states import UNFINISHED
from app.runtime import Runtime
from app.spend.ledger import CallPurpose
from app.store import sql
from app.store.outages import StoreUnavailable

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_DATABASE_SECONDS = 5


@dataclass(frozen=True, slots=True)
class _Collected:
    metrics: list[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.metrics


def _by(
    kind: type[CounterMetricFamily | GaugeMetricFamily],
    name: str,
    meaning: str,
    label: str,
    values: Mapping[str, float],
) -> Metric:
    metric = kind(name, meaning, labels=[label])
    for key, value in values.items():
        metric.add_metric([key.lower()], value)
    return metric


def _of_process(runtime: Runtime) -> Iterator[Metric]:
    meters = runtime.part(Meters)
    cells = {"done": meters.cells[True], "not_done": meters.cells[False]}
    calls = {purpose.value: meters.calls[purpose] for purpose in CallPurpose}
    tokens = {"input": meters.input_tokens, "output": meters.output_tokens}
    yield _by(CounterMetricFamily, "proofboard_cells", "Cells that this process ended.", "outcome", cells)
    yield _by(CounterMetricFamily, "proofboard_calls", "Its runs' answered calls.", "purpose", calls)
    yield _by(CounterMetricFamily, "proofboard_tokens", "The tokens of those calls.", "direction", tokens)
    yield CounterMetricFamily("proofboard_billed_dollars", "Their billed cost.", meters.billed_nanos / 10**9)
    yield GaugeMetricFamily("proofboard_open_calls", "Its runs' open calls.", runtime.part(Crew).open_calls)
    yield SummaryMetricFamily(
        "proofboard_commit_seconds", "Its commits, waiting included.", meters.commits, meters.commit_seconds
    )
    yield CounterMetricFamily("proofboard_failed_commits", "Commits lost to outages.", meters.failed_commits)
    yield CounterMetricFamily("proofboard_lost_leases", "Leases taken from it.", meters.lost_leases)
    if runtime.settings.redis_url:
        yield GaugeMetricFamily("proofboard_redis_up", "Whether it reaches Redis.", runtime.bus.connected)
    yield from ProcessCollector(registry=None).collect()


async def _of_store() -> list[Metric]:
    rows = None
    with suppress(StoreUnavailable, TimeoutError):
        async with asyncio.timeout(_DATABASE_SECONDS):
            rows = await sql.select(
                f"SELECT status, COUNT(*), SUM(unsettled) FROM run WHERE status IN ({sql.marks(UNFINISHED)})"
                " GROUP BY status",
                *UNFINISHED,
            )
    up = GaugeMetricFamily("proofboard_database_up", "Whether it reaches the database.", rows is not None)
    if rows is None:
        return [up]
    runs = dict.fromkeys(map(str, UNFINISHED), 0) | {row[0]: row[1] for row in rows}
    return [
        up,
        _by(GaugeMetricFamily, "proofboard_runs", "Unfinished runs in the whole store.", "status", runs),
        GaugeMetricFamily("proofboard_cells_left", "Their unsettled cells.", sum(row[2] for row in rows)),
    ]


async def render_metrics(runtime: Runtime) -> bytes:
    return generate_latest(_Collected([*await _of_store(), *_of_process(runtime)]))
