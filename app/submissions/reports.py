"""What the command shows of a run, while it goes on and once it has ended."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.access.callers import Caller
from app.core.runtime import Runtime
from app.exports.breakdowns import slices_json
from app.exports.overview import Overview, overview_of
from app.exports.records import summary_json
from app.exports.results import Results, results_of_run
from app.runs.models import Run
from app.runs.waits import describe, waits_of
from app.submissions.submission import checking_conditions
from proofboard.conditions import Finding, check, parse_condition


@dataclass(frozen=True, slots=True)
class RunProgress:
    """`spent` is in nanos. `waits` has a sentence for each provider that it waits for, and when that ends."""

    id: str
    total: int
    unsettled: int
    failed: int
    spent: int | None
    calls: int
    waiting_for_id: str | None
    ending: bool
    has_ended: bool
    waits: list[tuple[str, float | None]] = field(default_factory=list)

    @staticmethod
    def of(run: Run) -> "RunProgress":
        return RunProgress(
            id=run.id,
            total=run.total,
            unsettled=run.unsettled,
            failed=run.failed,
            spent=run.spent,
            calls=run.priced_calls + run.unpriced_calls,
            waiting_for_id=run.waiting_for_id,
            ending=run.ending is not None,
            has_ended=run.has_ended,
            waits=[(describe(wait), wait.until) for wait in waits_of(run)],
        )


@dataclass(frozen=True, slots=True)
class Report:
    """`complete`: every cell is done and scored, or was left out by an early stop."""

    overview: Overview
    findings: list[Finding]
    complete: bool
    url: str | None
    run_id: str | None = None


async def checked_results(
    runtime: Runtime, caller: Caller, run_id: str, conditions: Sequence[str], server: str | None = None
) -> Results:
    """With a finding for each condition and, given the `server`'s address, a link."""
    results = await results_of_run(runtime, caller, run_id)
    assert results.run is not None
    summaries, margin = list(map(summary_json, results.summaries)), results.run.margin
    slices = slices_json(results.slices) or ()
    with checking_conditions():
        results.findings = [check(parse_condition(text), summaries, margin, slices) for text in conditions]
    results.url = server and f"{server.rstrip('/')}/runs/{results.run.id}"
    return results


async def report_on(results: Results) -> Report:
    scored = not any(metric.failures for summary in results.summaries for metric in summary.metrics)
    complete = bool(results.run and results.run.has_every_answer and scored)
    run_id = results.run.id if results.run else None
    return Report(await overview_of(results), list(results.findings), complete, results.url, run_id)
