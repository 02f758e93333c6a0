"""How well a judge does on test cases. A case counts once, however often it was judged."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from app.access.callers import Caller
from app.core import jsontext
from app.core.runtime import Runtime
from app.rules.judges import DEFAULT, Judge, ModelChoice, present_judges, result_basis, rule_basis
from app.rules.models import RuleTestCase
from app.rules.rules import rules_by_id
from app.rules.scoring import KIND, judge_of
from app.scorers.checks.rules.terms import Verdict
from app.scorers.scorers import PINNED, scorers_by_id
from app.stats.intervals import mean_interval


@dataclass(frozen=True, slots=True)
class Share:
    """`count` out of `of`, with Wilson's 95% interval. Out of none, there is no rate."""

    count: int
    of: int
    rate: float | None = None
    low: float | None = None
    high: float | None = None

    @classmethod
    def counted(cls, count: int, of: int) -> "Share":
        found = mean_interval(Counter({1.0: count, 0.0: of - count}), binary=True)
        return cls(count, of, found.mean, found.low, found.high) if found else cls(count, of)


@dataclass(frozen=True, slots=True)
class Accuracy:
    """`passing`, `failing` and `unjudged` sum to `total`. The `undecided` cases are among the failing."""

    total: int
    passing: int
    failing: int
    unjudged: int
    undecided: int
    pass_rate: float | None
    violations_caught: Share
    false_alarms: Share

    @classmethod
    def over(cls, results: Iterable[tuple[str, str | None]]) -> "Accuracy":
        """Each result is the expected verdict and the judge's, if it gave one. They may come counted."""
        seen = Counter(results)

        def denied(expected: str) -> Share:
            return Share.counted(seen[expected, Verdict.DENY], sum(seen[expected, one] for one in Verdict))

        caught, alarms = denied(Verdict.DENY), denied(Verdict.ALLOW)
        judged, passing = caught.of + alarms.of, caught.count + seen[Verdict.ALLOW, Verdict.ALLOW]
        return cls(
            total=seen.total(),
            passing=passing,
            failing=judged - passing,
            unjudged=seen.total() - judged,
            undecided=sum(seen[expected, Verdict.NEEDS_CONFIRMATION] for expected in Verdict),
            pass_rate=passing / judged if judged else None,
            violations_caught=caught,
            false_alarms=alarms,
        )


@dataclass(frozen=True, slots=True)
class TrackRecord:
    """`accuracy` is over the reviewed cases, where a stale result counts as none."""

    judge: Judge | None
    accuracy: Accuracy
    unreviewed: int
    stale_ids: frozenset[str]
    errors: int


async def track_records(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, TrackRecord]:
    rules = await rules_by_id(runtime, caller, ids)
    judges = await present_judges(runtime, caller.organization_id, map(DEFAULT.over, rules.values()))
    cases: dict[str, list[RuleTestCase]] = {rule_id: [] for rule_id in rules}
    for case in await RuleTestCase.filter(rule_id__in=list(rules)).only(
        "id",
        "rule_id",
        "digest",
        "reviewed",
        "expected_verdict",
        "last_result",
        "last_basis",
        "last_error_code",
    ):
        cases[case.rule_id].append(case)
    records = {}
    for rule in rules.values():
        own, judge = cases[rule.id], judges.get(DEFAULT.over(rule))
        basis = rule_basis(rule, judge)
        stale = frozenset(
            one.id for one in own if one.last_basis not in (None, result_basis(basis, one.digest))
        )
        accuracy = Accuracy.over(
            (one.expected_verdict, None if one.id in stale else one.last_result)
            for one in own
            if one.reviewed
        )
        errors = sum(one.last_error_code is not None for one in own)
        records[rule.id] = TrackRecord(judge, accuracy, len(own) - accuracy.total, stale, errors)
    return records


async def scorer_accuracies(
    runtime: Runtime, caller: Caller, versions: Sequence[tuple[str, int]]
) -> dict[tuple[str, int], Accuracy]:
    """By scorer id and version. An older version, or a judge other than the rule's, has none."""
    scorers = await scorers_by_id(runtime, caller, [scorer_id for scorer_id, _ in versions])
    configs = {
        (one.id, one.version): jsontext.load(one.config) for one in scorers.values() if one.kind == KIND
    }
    if not configs:
        return {}
    records = await track_records(runtime, caller, [one[PINNED]["rule_id"] for one in configs.values()])
    choices: dict[tuple[str, int], ModelChoice] = {key: judge_of(one) for key, one in configs.items()}
    judges = await present_judges(runtime, caller.organization_id, choices.values())
    return {
        key: record.accuracy
        for key, config in configs.items()
        if (record := records.get(config[PINNED]["rule_id"])) and record.judge == judges.get(choices[key])
    }
