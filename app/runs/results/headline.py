"""Naming, in each verdict, the parts of the comparison that are surely worse.

Whatever splits a comparison, as slices do, tests its parts at a level that allows for their number, and lists
those that lost in that comparison's `worse_parts`. Here they are gathered into the first comparison, together
with the other scorers that lost. This comes last, so that it goes by figures that people's labels corrected.
"""

from collections.abc import Sequence
from dataclasses import replace

from app.runs.results.summaries import ColumnSummary, Comparison, column_names
from app.stats.comparison import Decision
from app.stats.parts import Part, PartKind, by_loss, with_parts


def with_parts_named(
    summaries: Sequence[ColumnSummary], alpha: float, *, reads_bodies: bool
) -> list[ColumnSummary]:
    names = column_names({place: one.column for place, one in enumerate(summaries)}, 0)
    named = []
    for place, summary in enumerate(summaries):
        comparisons = [one if reads_bodies else _without_bodies(one) for one in summary.comparisons]
        if comparisons:
            comparisons[0] = _headline(names[place], comparisons, alpha)
        named.append(replace(summary, comparisons=comparisons))
    return named


def _without_bodies(comparison: Comparison) -> Comparison:
    """The names of slices, classes and fields come from the rows."""
    return replace(
        comparison,
        worse_parts=[replace(part, name=None) for part in comparison.worse_parts],
        doubtful_parts=[replace(part, name=None) for part in comparison.doubtful_parts],
        unseen_parts=[replace(part, name=None) for part in comparison.unseen_parts],
    )


def _worse_scorers(others: Sequence[Comparison], alpha: float) -> tuple[list[Part], list[Part]]:
    """Those that stay worse when their number is allowed for, and those that are worse only by themselves."""
    sure, doubtful = list[Part](), list[Part]()
    for comparison in others:
        found, scale = comparison.corrected or comparison, comparison.scorer.check.scale
        if found.decision is Decision.WORSE:
            rows, figures = found.wins + found.losses + found.ties, (found.difference, found.low, found.high)
            part = Part(PartKind.SCORER, comparison.scorer.name, None, rows, *figures, scale.high - scale.low)
            holds = len(others) == 1 or (found.p_value or 0) * len(others) < alpha
            (sure if holds else doubtful).append(part)
    return sure, doubtful


def _headline(candidate: str, comparisons: Sequence[Comparison], alpha: float) -> Comparison:
    first, *others = comparisons
    worse, doubtful = _worse_scorers(others, alpha)
    for other in others:
        worse += other.worse_parts
        doubtful += other.doubtful_parts
    if corrected := first.corrected:
        # Labels do not correct the judge's own parts, so those stay with its own sentence.
        sentence = with_parts(corrected.sentence, candidate, corrected.decision, worse, doubtful)
        corrected = replace(corrected, sentence=sentence)
    worse, doubtful = by_loss([*first.worse_parts, *worse]), by_loss([*first.doubtful_parts, *doubtful])
    sentence = with_parts(first.sentence, candidate, first.decision, worse, doubtful, first.unseen_parts)
    return replace(first, sentence=sentence, corrected=corrected, worse_parts=worse, doubtful_parts=doubtful)
