"""Each column's means, and its comparison with the baseline. Numbers are in each scorer's own unit."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.core.names import column_letter
from app.providers.wire.messages import Usage
from app.runs.models import RunColumn
from app.runs.results.corrected import CorrectedComparison, CorrectedMean, JudgeCheck, conclusion
from app.runs.results.pairing import DecidingRows, Method, Pairs, in_unit, pair_up, share
from app.runs.results.tally import ColumnTally, ScoreTally, Tally, mixes_judges
from app.runs.states import CellStatus
from app.scorers.checks.grades import Scale, ValueType
from app.scorers.frozen import FrozenScorer
from app.stats.comparison import Decision, PairedTest, holm
from app.stats.intervals import Estimate, mean_interval
from app.stats.parts import Part
from app.stats.sentence import mixed_judges_sentence, pairwise_sentences, verdict_sentence

_UNSTABLE_ROWS_LISTED = 100


@dataclass(frozen=True, slots=True)
class Metric:
    """`n`, `unscored` and `unstable` count rows; `failures` and `unreadable` count scores.

    `mixed_judges` is about the scorer's scores in all of the columns.
    """

    scorer: FrozenScorer
    n: int
    unscored: int
    unstable: int
    failures: int
    unreadable: int
    mean: float | None
    low: float | None
    high: float | None
    mixed_judges: bool = False
    judge_check: JudgeCheck | None = None
    corrected: CorrectedMean | None = None


@dataclass(frozen=True, slots=True)
class Comparison:
    """`difference` is the candidate's mean minus the baseline's; wins follow the scorer's direction.

    `worse_parts` are surely worse, whatever the decision is, and `doubtful_parts` only until every comparison
    is allowed for. Of `unseen_parts` a stop left too few rows to tell. `with_parts_named` tells of them all.
    """

    scorer: FrozenScorer
    wins: int
    losses: int
    ties: int
    difference: float | None
    low: float | None
    high: float | None
    decision: Decision
    p_value: float | None
    rows_needed: int | None
    left_out: int
    failures_could_change: bool
    anytime: bool
    sentence: str
    decided_by_position: float | None = None
    judge_check: JudgeCheck | None = None
    corrected: CorrectedComparison | None = None
    worse_parts: list[Part] = field(default_factory=list)
    doubtful_parts: list[Part] = field(default_factory=list)
    unseen_parts: list[Part] = field(default_factory=list)
    # Its rows were picked, so it decides nothing.
    picked: bool = False

    @property
    def same(self) -> bool:
        return self.ties > 0 and not (self.wins or self.losses)

    @property
    def conclusion(self) -> str:
        return conclusion(self.sentence, self.corrected, self.judge_check)


@dataclass(frozen=True, slots=True)
class ColumnSummary:
    """The counts are of settled cells. The costs include what reused answers and scores once cost.

    `unstable_rows` has the first of the rows whose repeats scored differently, by any scorer.
    `no_verdict` says why its figures prove nothing, where the rows were picked.
    `not_asked` counts the cells that are `done` but hold a placeholder, since their row is for other columns.
    """

    column: RunColumn
    is_baseline: bool
    usage: Usage
    cost_nanos: int | None
    cost_per_answer_nanos: int | None
    judge_cost_nanos: int | None
    mean_latency_ms: int | None
    done: int
    failed: int
    skipped: int
    reused: int
    cut_off: int
    out_of_steps: int
    with_tool_errors: int
    metrics: list[Metric]
    comparisons: list[Comparison]
    unstable_rows: Sequence[int] = ()
    no_verdict: str | None = None
    not_asked: int = 0

    @property
    def answers(self) -> int:
        return self.done - self.not_asked

    @property
    def verdict(self) -> str | None:
        """The first scorer decides."""
        return self.comparisons[0].sentence if self.comparisons else None

    @property
    def corrected_verdict(self) -> str | None:
        corrected = self.comparisons[0].corrected if self.comparisons else None
        return corrected.sentence if corrected else None

    @property
    def conclusion(self) -> str | None:
        return self.comparisons[0].conclusion if self.comparisons else None


def column_names(columns: Mapping[int, RunColumn], baseline: int) -> dict[int, str]:
    """What sentences call the columns, by place. Those that share a name get their letters too."""
    uses = Counter(column.name for column in columns.values())
    return {baseline: column_letter(baseline)} | {
        place: one.name if uses[one.name] == 1 else f"{one.name} ({one.letter})"
        for place, one in columns.items()
    }


def summarize(
    tally: Tally,
    columns: Mapping[int, RunColumn],
    method: Method,
    sequences: Mapping[int, DecidingRows] | None = None,
) -> list[ColumnSummary]:
    """Of `columns`, by their places in the tally. The baseline need not be among them."""
    names = column_names(columns, method.baseline)
    candidates = [place for place in columns if place != method.baseline]
    comparisons: dict[int, list[Comparison]] = {place: [] for place in columns}
    for scorer in range(len(tally.scorers)):
        found = [
            _compare(
                tally,
                place,
                scorer,
                method,
                len(candidates),
                (sequences or {}).get(place),
                (names[place], names[method.baseline]),
            )
            for place in candidates
        ]
        adjusted = holm([1.0 if one.p_value is None else one.p_value for one in found])
        for place, one, p_value in zip(candidates, found, adjusted, strict=True):
            comparisons[place].append(one if one.p_value is None else replace(one, p_value=p_value))
    return [
        _summary(tally, tally.columns[place], column, place == method.baseline, comparisons[place])
        for place, column in columns.items()
    ]


def _summary(
    tally: Tally, counted: ColumnTally, column: RunColumn, is_baseline: bool, comparisons: list[Comparison]
) -> ColumnSummary:
    rows, statuses = counted.present.count(1), counted.statuses
    return ColumnSummary(
        column,
        is_baseline,
        Usage(
            counted.input_tokens,
            counted.output_tokens,
            counted.cached_tokens,
            reasoning_tokens=counted.reasoning_tokens,
            estimated=counted.estimated,
        ),
        counted.cost.nanos,
        counted.cost.nanos and round(counted.cost.nanos / counted.cost.count),
        counted.judge_cost.nanos,
        round(counted.latency_ms / counted.timed) if counted.timed else None,
        statuses[CellStatus.DONE],
        statuses[CellStatus.FAILED],
        statuses[CellStatus.SKIPPED],
        counted.reused,
        counted.cut_off,
        counted.out_of_steps,
        counted.with_tool_errors,
        [
            replace(
                _metric(scorer, counted.scores[at], rows, is_baseline),
                mixed_judges=mixes_judges(tally.columns, at),
            )
            for at, scorer in enumerate(tally.scorers)
        ],
        comparisons,
        sorted({row for scores in counted.scores for row in scores.unstable})[:_UNSTABLE_ROWS_LISTED],
        not_asked=counted.not_asked,
    )


def passes_or_fails(scorer: FrozenScorer, scores: ScoreTally) -> bool:
    """A mean of repeats, or of a target's attempts, is a number."""
    boolean = scorer.check.scale.type is ValueType.BOOLEAN
    return boolean and not scores.averaged and set(scores.means) <= {None, 0.0, 1.0}


def mean_score(means: Iterable[float | None], scale: Scale, *, binary: bool) -> tuple[int, Estimate | None]:
    """How many of the rows have a score, and their mean in the scorer's unit."""
    shares = Counter[float]()
    for mean, count in Counter(means).items():
        if mean is not None:
            shares[share(mean, scale)] += count
    found, span = mean_interval(shares, binary=binary), scale.high - scale.low
    return shares.total(), found and Estimate(
        *(scale.low + one * span for one in (found.mean, found.low, found.high))
    )


def _metric(scorer: FrozenScorer, scores: ScoreTally, rows: int, is_baseline: bool) -> Metric:
    scale = scorer.check.scale
    n, found = mean_score(scores.means, scale, binary=passes_or_fails(scorer, scores))
    # Labels that have no worth are scores too, though they have no mean.
    n = n or len(scores.labels)
    metric = Metric(
        scorer, n, rows - n, len(scores.unstable), scores.failures, scores.unreadable, None, None, None
    )
    if found is None or (scale.pairwise and is_baseline):
        return metric
    return replace(metric, mean=found.mean, low=found.low, high=found.high)


def needs_anytime_bounds(method: Method, sides: Iterable[ColumnTally], scorer: int) -> bool:
    """Whoever cancels has seen the results so far, which makes it an early stop."""
    return method.anytime or any(side.cancelled or side.scores[scorer].cancelled for side in sides)


def _ratio(ours: int | None, our_count: int, theirs: int | None, their_count: int) -> float | None:
    """Of the two means, where both are known."""
    return ours / our_count / (theirs / their_count) if ours is not None and our_count and theirs else None


def _compare(
    tally: Tally,
    place: int,
    scorer_place: int,
    method: Method,
    candidates: int,
    sequence: DecidingRows | None,
    names: tuple[str, str],
) -> Comparison:
    scorer, sides = tally.scorers[scorer_place], (tally.columns[method.baseline], tally.columns[place])
    scale, (baseline, candidate) = scorer.check.scale, sides
    pairs = pair_up(baseline, candidate, scorer_place, scale, sequence.rows if sequence else None)
    if mixed := mixes_judges(sides, scorer_place):
        pairs = Pairs(Counter(), pairs.gains.total() + pairs.left_out, 0)
    binary = all(passes_or_fails(scorer, side.scores[scorer_place]) for side in sides)
    if pairwise := tally.pairwise.get(scorer_place):
        binary = not candidate.scores[scorer_place].averaged and set(pairs.gains) <= {-1, 0, 1}
    anytime = needs_anytime_bounds(method, sides, scorer_place)
    arriving = any(side.unsettled for side in sides) and not (sequence and sequence.decided)
    test = PairedTest(binary, candidates, method.margin, method.alpha, anytime)
    paired = test.compare(pairs.gains)
    if arriving and not sequence:
        paired = replace(paired, decision=Decision.INCONCLUSIVE, rows_needed=None)
    left_out = 0 if arriving and not sequence else pairs.left_out
    in_doubt = bool(left_out) and test.could_change(pairs.gains, pairs.failures, paired.decision)
    span = scale.high - scale.low
    sentence = verdict_sentence(
        *names,
        paired,
        margin=method.margin,
        points=span == 1,
        span=span,
        cost_ratio=_ratio(
            candidate.cost.nanos, candidate.cost.count, baseline.cost.nanos, baseline.cost.count
        ),
        latency_ratio=_ratio(candidate.latency_ms, candidate.timed, baseline.latency_ms, baseline.timed),
        left_out=left_out,
        failures_could_change=in_doubt,
        arriving=arriving,
        higher_is_better=scale.higher_is_better,
        cut_off=(candidate.cut_off, baseline.cut_off),
    )
    by_position = pairwise.decided_by_position(place) if pairwise else None
    if pairwise:
        outdated = 0 if arriving else pairwise.outdated_rows(place)
        sentence = " ".join([sentence, *pairwise_sentences(*names, paired, by_position, outdated)])
    difference, low, high = in_unit(paired, scale)
    return Comparison(
        scorer,
        paired.wins,
        paired.losses,
        paired.ties,
        difference,
        low,
        high,
        paired.decision,
        paired.p_value,
        paired.rows_needed,
        left_out,
        in_doubt,
        anytime,
        mixed_judges_sentence(*names) if mixed and not arriving else sentence,
        by_position,
    )
