"""A comparison in one plain sentence."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.stats.comparison import Decision, Paired

_MOST_DECIMALS = 6
# Over an interval this wide, a small observed gap says little about the true one.
_TOO_WIDE_TO_FORECAST = 0.1
_MOSTLY_BY_POSITION = 0.5


@dataclass(frozen=True, slots=True)
class _Scale:
    """Writes differences, given as shares of a scorer's range, in its own unit and always with their sign."""

    factor: float
    decimals: int
    points: bool

    def number(self, share: float) -> str:
        rounded = round(share * self.factor, self.decimals)
        return f"{rounded:+,.{self.decimals}f}" if rounded else "0"

    def with_unit(self, number: str) -> str:
        if not self.points:
            return number
        return f"{number} point" if number.lstrip("+-") == "1" else f"{number} points"

    def amount(self, share: float) -> str:
        return self.with_unit(self.number(share))

    def interval(self, low: float, high: float) -> str:
        return f"({self.number(low)} to {self.number(high)})"


def _fitting_scale(distances: list[float], *, points: bool, span: float) -> _Scale:
    """The fewest decimals at which none of the distances that the outcome rests on reads as nothing."""
    factor = 100 if points else span
    decimals = 0 if factor >= 50 else 1 if factor >= 5 else 2
    smallest = min(abs(distance) * factor for distance in distances if abs(distance) > 1e-9)
    while decimals < _MOST_DECIMALS and not round(smallest, decimals):
        decimals += 1
    return _Scale(factor, decimals, points)


def rows_text(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"


def _outcome(
    candidate: str,
    baseline: str,
    paired: Paired,
    *,
    margin: float,
    points: bool,
    span: float,
    arriving: bool,
    higher_is_better: bool,
) -> str:
    difference, low, high = paired.difference, paired.low, paired.high
    if difference is None or low is None or high is None:
        if arriving:
            return f"No row has a score for both {candidate} and {baseline} yet"
        return f"{candidate} cannot be compared with {baseline}, as no row has a score for both"
    deciding = {Decision.BETTER: low, Decision.WORSE: high, Decision.NOT_WORSE: low + margin}
    distances = [1, difference, (high - low) / 4, deciding.get(paired.decision, 0)]
    scale = _fitting_scale(distances, points=points, span=span)
    # Every figure is that of the plots and the API: the candidate's mean minus the baseline's.
    signed, ends = (difference, (low, high)) if higher_is_better else (-difference, (-high, -low))
    amount, interval = scale.amount(signed), scale.interval(*ends)
    if not higher_is_better:
        interval = f"{interval[:-1]}; lower is better)"
    same = not (paired.wins or paired.losses)
    every_row = f"all {rows_text(paired.ties)}" if paired.ties > 1 else "the one row"
    if paired.decision is Decision.BETTER:
        return f"{candidate} is better than {baseline}: {amount} {interval}"
    if paired.decision is Decision.WORSE:
        return f"{candidate} is worse than {baseline}: {amount} {interval}"
    if paired.decision is Decision.NOT_WORSE:
        allowed = scale.with_unit(f"{margin * scale.factor:g}")
        found = f"the same score on {every_row}" if same else amount
        return f"{candidate} is not worse than {baseline}, within a margin of {allowed}: {found} {interval}"
    if arriving:
        opening = f"No verdict yet after {rows_text(paired.pairs)}"
        return f"{opening}: {amount} {interval} for {candidate} against {baseline}"
    if same:
        return f"{candidate} scores the same as {baseline} on {every_row}: {amount} {interval}"
    return f"There is no clear winner between {baseline} and {candidate}: {amount} {interval} for {candidate}"


def _multiple(ratio: float, what: str) -> str:
    if ratio == 0:
        return f"no {what}"
    if 0.95 <= ratio < 1.05:
        return f"about the same {what}"
    rounded = f"{ratio:,.0f}" if ratio >= 10 else f"{float(f'{ratio:.2g}'):.9f}".rstrip("0").rstrip(".")
    return f"{rounded} times the {what}"


def _outlook(paired: Paired, margin: float) -> str:
    if paired.rows_needed is not None:
        step = 10 ** max(0, len(str(paired.rows_needed)) - 2)
        return f"about {rows_text(-(-paired.rows_needed // step) * step)} in all would settle it"
    if (paired.high or 0) - (paired.low or 0) > _TOO_WIDE_TO_FORECAST:
        return "more rows could still show a difference"
    if margin:
        return "no practical number of rows would settle a gap like this"
    return "more rows are unlikely to settle a gap this small unless you set a margin"


def labels_outlook(more_labels: int | None, *, all_labelled: bool) -> str:
    """What would settle an inconclusive verdict that rests on people's labels."""
    if more_labels is not None:
        return f"about {more_labels:,} more {'label' if more_labels == 1 else 'labels'} would settle it"
    if all_labelled:
        return "every row is labelled, so only more rows could settle it"
    return "if the gap is this small, labelling every row would not settle it"


def mixed_judges_sentence(candidate: str, baseline: str) -> str:
    return f"{candidate} cannot be compared with {baseline}, as different models judged their answers."


def _cut_off_clause(counts: Mapping[str, int]) -> str:
    (name, count), *others = ((name, count) for name, count in sorted(counts.items()) if count)
    whose = f"{count:,} of {name}'s answers" + "".join(f" and {n:,} of {other}'s" for other, n in others)
    return f"{whose} {'were' if others or count > 1 else 'was'} cut off at max_tokens, which may bias this"


def pairwise_sentences(
    candidate: str, baseline: str, paired: Paired, by_position: float | None, outdated_rows: int
) -> list[str]:
    """What follows the verdict of a pairwise judge."""
    sentences = []
    if paired.pairs:
        sentences.append(
            f"{candidate} won {rows_text(paired.wins)}, lost {paired.losses:,} and tied {paired.ties:,}."
        )
    if by_position:
        share = f"{by_position:.0%}" if by_position >= 0.01 else "under 1%"
        opening = "The judge decides by position: the" if by_position >= _MOSTLY_BY_POSITION else "The"
        sentences.append(f"{opening} order of the answers changed {share} of the picks, which count as ties.")
    if outdated_rows:
        rows = rows_text(outdated_rows)
        sentences.append(f"In {rows}, {candidate} has not been judged against these answers of {baseline}.")
    return sentences


def verdict_sentence(
    candidate: str,
    baseline: str,
    paired: Paired,
    *,
    margin: float,
    points: bool,
    span: float,
    cost_ratio: float | None,
    latency_ratio: float | None,
    left_out: int,
    failures_could_change: bool,
    arriving: bool,
    outlook: str | None = None,
    higher_is_better: bool = True,
    cut_off: tuple[int, int] = (0, 0),
) -> str:
    """With `points` the range counts as 100 points, else as `span`. Ratios are candidate over baseline.

    `outlook` says what would settle an inconclusive result, where that is not more rows.
    `cut_off` counts the candidate's and the baseline's answers that reached `max_tokens`.
    """
    outcome = _outcome(
        candidate,
        baseline,
        paired,
        margin=margin,
        points=points,
        span=span,
        arriving=arriving,
        higher_is_better=higher_is_better,
    )
    if not paired.pairs:
        return f"{outcome}."
    ratios = {"cost": cost_ratio, "latency": latency_ratio}
    if prices := [_multiple(ratio, what) for what, ratio in ratios.items() if ratio is not None]:
        outcome += f", at {' and '.join(prices)}"
    clauses = [outcome]
    if paired.decision is Decision.INCONCLUSIVE and not arriving:
        clauses.append(outlook or _outlook(paired, margin))
    if left_out:
        clauses.append(f"{rows_text(left_out)} {'was' if left_out == 1 else 'were'} left out")
        if failures_could_change:
            clauses[-1] += (
                f", and {'that failure' if left_out == 1 else 'the failures'} could change the result"
            )
    if any(cut_off):
        clauses.append(_cut_off_clause(dict(zip((candidate, baseline), cut_off, strict=True))))
    return f"{'; '.join(clauses)}."
