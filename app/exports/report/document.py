"""Gathering a report's parts, and rendering them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from app.boards.boards import get_board
from app.core.store import sql
from app.exports.figures import counted, money, one_line, score_text
from app.exports.overview import overview_of
from app.exports.report import plots
from app.exports.report.plots import NAME_CHARACTERS, TONES, column_title
from app.exports.report.rows import row_groups
from app.exports.report.setup import column_cards, scorer_cards
from app.exports.results import Results
from app.exports.slice_tables import macro_f1_text
from app.runs.results.analysis import Analysis, analyze_run
from app.runs.results.board_analysis import analyze_board
from app.runs.results.board_results import latest_runs
from app.runs.results.summaries import ColumnSummary
from app.scorers.checks.grades import Scale
from app.stats.comparison import Decision

_MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Verdict:
    column: str
    word: str
    tone: str
    sentence: str


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("app.exports.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "column": column_title,
        "counted": counted,
        "line": one_line,
        "macro_f1": macro_f1_text,
        "number": "{:,}".format,
        "percent": lambda share: "–" if share is None else score_text(share, Scale()),
    }
    return environment.get_template("report.html.jinja")


def _question(results: Results, margin: float) -> str:
    def quoted(name: str) -> str:
        return f"“{one_line(name, NAME_CHARACTERS)}”"

    baseline = next((quoted(one.column.name) for one in results.summaries if one.is_baseline), None)
    others = [quoted(one.column.name) for one in results.summaries if not one.is_baseline]
    if not (baseline and results.scorers):
        return ""
    scorer = results.scorers[0]
    if not others:
        return f"How well does {baseline} do, as scored by {quoted(scorer.name)}?"
    subject = " or ".join(others) if len(others) <= _MOST_NAMED else f"any of {len(others)} other columns"
    claim = "as good as" if margin else "better than"
    return f"Is {subject} {claim} {baseline}, as scored by {quoted(scorer.name)}?"


def _verdict(summary: ColumnSummary) -> Verdict:
    first = summary.comparisons[0]
    shown = first.corrected or first
    word, tone = shown.decision.capitalize().replace("_", " "), TONES[shown.decision]
    if summary.no_verdict:
        word = "No verdict"
    elif shown.decision is not Decision.WORSE and first.worse_parts:
        word, tone = "Worse in part", "warn"
    elif shown.decision is Decision.INCONCLUSIVE:
        word = "The same" if shown.ties and not (shown.wins or shown.losses) else "Unclear"
    elif shown.decision is not Decision.WORSE and shown.failures_could_change:
        word, tone = f"{word}, but rows failed", "warn"
    elif shown.decision is not Decision.WORSE and (first.doubtful_parts or first.unseen_parts):
        tone = "warn"
    return Verdict(column_title(summary.column), word, tone, one_line(first.conclusion))


def _cost(summaries: Sequence[ColumnSummary]) -> str:
    """Of the answers and their scores, whichever run paid for them."""
    known = [
        nanos for one in summaries for nanos in (one.cost_nanos, one.judge_cost_nanos) if nanos is not None
    ]
    # Recorded outputs have neither a latency nor a cost.
    called = (one for one in summaries if one.mean_latency_ms is not None)
    unknown = [one.column.letter for one in called if one.cost_nanos is None]
    if not known:
        return "unknown" if unknown else ""
    return money(sum(known)) + (f", and unknown for {', '.join(unknown)}" if unknown else "")


def _moment(when: datetime) -> str:
    when = when.astimezone(UTC)
    return f"{when.day} {when:%B %Y, %H:%M} UTC"


async def _facts(results: Results, size: str) -> list[tuple[str, str]]:
    board_id = results.board_id or ""
    run = results.run or (await latest_runs(results.runtime, results.caller, [board_id])).get(board_id)
    facts = {
        "Date" if results.run else "Last run": run and _moment(run.created_at),
        "Size": size,
        "Cost of these results": _cost(results.summaries),
    }
    if run and results.run:
        facts |= {"Label": run.label, "Branch": run.branch, "Commit": run.commit and run.commit[:10]}
    return [(name, one_line(value, NAME_CHARACTERS)) for name, value in facts.items() if value]


async def _title(results: Results) -> str:
    """A run of experiments is on no board. They import this package, so their table is read directly."""
    if results.board_id or not results.run:
        return results.title
    found = await sql.select("SELECT origin FROM experiment WHERE run_id = ? LIMIT 1", results.run.id)
    return found[0][0] if found else results.title


async def _analysis(results: Results) -> Analysis:
    runtime = results.runtime
    if results.run:
        return await analyze_run(runtime, results.run)
    return await analyze_board(runtime, await get_board(runtime, results.caller, results.board_id or ""))


async def render(results: Results) -> str:
    overview, summaries, caller = await overview_of(results), results.summaries, results.caller
    title, analysis = one_line(await _title(results)), await _analysis(results)
    size = overview.size if results.run else f"{overview.size} × {counted(analysis.tally.rows, 'row')}"
    facts, groups = await _facts(results, size), await row_groups(results, analysis)
    # An interval over picked rows would pass for evidence.
    drawn = not results.no_verdict

    def text() -> str:
        return _template().render(
            results=results,
            overview=overview,
            facts=facts,
            question=_question(results, analysis.method.margin),
            title=title,
            verdicts=[_verdict(one) for one in summaries if one.comparisons],
            means=plots.mean_plots(summaries) if drawn else [],
            trade_offs=plots.trade_off_plots(summaries) if drawn else [],
            slices=plots.slice_plots(results.slices or ()) if drawn else [],
            fields=plots.field_plots(results.fields or ()) if drawn else [],
            classes=results.classes if drawn else None,
            columns=column_cards(caller, summaries),
            scorers=scorer_cards(caller, results.scorers),
            groups=groups,
            method=analysis.method,
            made=_moment(datetime.now(UTC)),
        )

    return await asyncio.to_thread(text)
