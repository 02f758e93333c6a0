"""The report of `proofboard rules test`, for a person or as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import TextIO

from pydantic.alias_generators import to_camel

from app.cli.terminal import BOLD, FAINT, RED, YELLOW, Screen
from app.core.jsontext import Json
from app.core.money import known_dollars
from app.exports.figures import money, one_line
from app.rules.accuracy import Accuracy, Share
from app.rules.reports import Report, TestedCase
from app.runs.models import Run

_MOST_LISTED = 50


def _share(share: Share) -> str:
    return f"{share.count} of {share.of}" + (f" ({share.low:.0%} to {share.high:.0%})" if share.of else "")


def print_report(
    run: Run, report: Report, cases: Sequence[TestedCase], places: Mapping[str, str], stream: TextIO
) -> None:
    """`places` says where each case is in the file."""
    screen, found = Screen(stream), report.accuracy
    wrong = [
        (case, report.judges[place].column.letter, judgement)
        for case in cases
        for place, judgement in case.judgements.items()
        if judgement.verdict != case.expected and (judgement.answers or judgement.problem)
    ]
    for case, letter, judgement in wrong[:_MOST_LISTED]:
        screen.line(one_line(f"{places[case.id]}: {case.rule}: {case.case}"))
        said = screen.styled(judgement.verdict or "nothing usable", RED)
        screen.line(f"  expected {case.expected}, and judge {letter} said {said}")
        screen.clipped("  ", one_line(judgement.words or ""))
    if more := len(wrong[_MOST_LISTED:]):
        screen.line(f"And {more:,} more, which --json lists.")
    if wrong:
        screen.line()
    table = [["judge", "passing", "violations caught", "false alarms", "undecided", "cost"]]
    for judge in report.judges:
        own = judge.accuracy
        name = one_line(f"{judge.column.letter} {judge.column.name}")
        cost = "unknown" if judge.cost_nanos is None else money(judge.cost_nanos)
        shares = map(_share, (own.violations_caught, own.false_alarms))
        table.append(
            [name, f"{own.passing} of {own.passing + own.failing}", *shares, str(own.undecided), cost]
        )
    screen.table(table)
    screen.sentence("In brackets: the 95% interval.", FAINT)
    if unreviewed := report.unreviewed:
        screen.sentence(f"Unreviewed cases, whose expected verdict is a model's: {unreviewed}.", YELLOW)
    if reason := run.error or run.stop_reason or run.ending:
        screen.sentence(f"The run stopped early: {one_line(reason)}", YELLOW)
    unjudged = f", {found.unjudged} without a verdict" if found.unjudged else ""
    screen.sentence(f"{found.passing} passing, {found.failing} failing{unjudged}.", BOLD)


def _counts(accuracy: Accuracy) -> dict[str, Json]:
    return {to_camel(name): value for name, value in asdict(accuracy).items()}


def report_json(run: Run, report: Report, cases: Sequence[TestedCase]) -> Json:
    judges = [
        {
            "column": judge.column.letter,
            "name": judge.column.name,
            **_counts(judge.accuracy),
            "cost": known_dollars(judge.cost_nanos),
        }
        for judge in report.judges
    ]
    results = [
        {
            "rule": case.rule,
            "case": case.case,
            "reviewed": case.reviewed,
            "column": report.judges[place].column.letter,
            "expectedVerdict": case.expected,
            "verdict": one.verdict,
            "passing": one.verdict and one.verdict == case.expected,
            "reasoning": one.words if one.answers else None,
            "error": asdict(one.problem) if one.problem else None,
        }
        for case in cases
        for place, one in case.judgements.items()
    ]
    head = {"id": run.id, "status": run.status, "stopReason": run.stop_reason}
    return {**head, **_counts(report.accuracy), "judges": judges, "results": results}
