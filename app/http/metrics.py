"""The Prometheus metrics. No label holds a name or a text of any user's."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from prometheus_client import Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from tortoise.functions import Count, Sum

from app.core.runtime import Runtime, Stage
from app.core.store.outages import StoreUnavailable
from app.runs.models import Run
from app.runs.states import UNFINISHED
from app.spend.ledger import CallPurpose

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
    counters = runtime.counters
    cells = {"done": counters.cells[True], "not_done": counters.cells[False]}
    calls = {purpose.value: counters.calls[purpose] for purpose in CallPurpose}
    tokens = {"input": counters.input_tokens, "output": counters.output_tokens}
    yield _by(CounterMetricFamily, "proofboard_cells", "Cells that this process ended.", "outcome", cells)
    yield _by(CounterMetricFamily, "proofboard_calls", "Its runs' answered calls.", "purpose", calls)
    yield _by(CounterMetricFamily, "proofboard_tokens", "The tokens of those calls.", "direction", tokens)
    yield CounterMetricFamily(
        "proofboard_billed_dollars", "Their billed cost.", counters.billed_nanos / 10**9
    )
    yield GaugeMetricFamily("proofboard_open_calls", "Its runs' open calls.", counters.open_calls())
    yield SummaryMetricFamily(
        "proofboard_commit_seconds",
        "Its commits, waiting included.",
        counters.commits,
        counters.commit_seconds,
    )
    yield CounterMetricFamily(
        "proofboard_failed_commits", "Commits lost to outages.", counters.failed_commits
    )
    yield CounterMetricFamily("proofboard_lost_leases", "Leases taken from it.", counters.lost_leases)
    jobs = CounterMetricFamily("proofboard_jobs", "The jobs that it has ended.", labels=["actor", "outcome"])
    for labels in product(("generate", "score"), ("done", "failed")):
        jobs.add_metric(labels, counters.jobs[labels])
    yield jobs
    yield CounterMetricFamily(
        "proofboard_job_retries", "The failed jobs that were sent again.", counters.job_retries
    )
    if runtime.settings.redis_url:
        yield GaugeMetricFamily("proofboard_redis_up", "Whether it reaches Redis.", runtime.bus.connected)
    yield from ProcessCollector(registry=None).collect()


async def _of_store() -> list[Metric]:
    rows = None
    with suppress(StoreUnavailable, TimeoutError):
        async with asyncio.timeout(_DATABASE_SECONDS):
            by_status = Run.filter(status__in=UNFINISHED).group_by("status")
            rows = await by_status.annotate(runs=Count("id"), cells=Sum("unsettled")).values_list(
                "status", "runs", "cells"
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
    depths = Counter(dict.fromkeys(map(str, Stage), 0))
    for depth in runtime.counters.queue_depths:
        depths.update(await asyncio.to_thread(depth))
    queued = _by(
        GaugeMetricFamily, "proofboard_queue_depth", "Jobs that wait or are at work.", "queue", depths
    )
    return generate_latest(_Collected([*await _of_store(), queued, *_of_process(runtime)]))
