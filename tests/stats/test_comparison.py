import math
import random
from collections import Counter

import pytest
from pytest import approx

from app.stats import power
from app.stats.comparison import Decision, PairedTest, holm
from app.stats.intervals import mean_interval, z_score


def compare(differences, **options):
    return PairedTest(**options).compare(differences)


def pairs(wins, losses, ties):
    return Counter({1.0: wins, -1.0: losses, 0.0: ties})


def test_wilson_interval_matches_the_reference():
    estimate = mean_interval(Counter({1.0: 8, 0.0: 2}), binary=True)
    assert (estimate.mean, estimate.low, estimate.high) == approx((0.8, 0.490162, 0.943318), abs=1e-6)


def test_tango_interval_and_mcnemar_test_match_the_reference():
    paired = compare(pairs(20, 5, 75), binary=True, candidates=1)
    assert (paired.wins, paired.losses, paired.ties, paired.decision) == (20, 5, 75, Decision.BETTER)
    assert (paired.low, paired.high, paired.p_value) == approx((0.056169, 0.248824, 0.002700), abs=1e-6)


def test_padded_difference_matches_the_reference():
    paired = compare(Counter([0.2, 0.1, 0, 0.3, -0.1, 0.4, 0.2, 0.1, 0, 0.3] * 3), binary=False, candidates=1)
    assert paired.difference == approx(0.15)
    assert (paired.low, paired.high, paired.p_value) == approx((0.038048, 0.243202, 0.007211), abs=1e-6)


def test_holm_matches_the_reference_and_caps_at_one():
    assert holm([0.01, 0.04, 0.03, 0.005, 0.2]) == approx([0.04, 0.09, 0.09, 0.025, 0.2])
    assert holm([0.9, 0.6]) == [1, 1]
    assert holm([]) == []


def test_no_rows_give_no_numbers():
    assert mean_interval(Counter(), binary=True) is None
    paired = compare(pairs(0, 0, 0), binary=True, candidates=1)
    assert (paired.difference, paired.low, paired.p_value) == (None, None, None)
    assert paired.decision is Decision.INCONCLUSIVE


@pytest.mark.parametrize("binary", [True, False])
def test_identical_scores_still_leave_doubt(binary):
    estimate = mean_interval(Counter({1.0: 10}), binary=binary)
    assert estimate.low < 0.8
    assert estimate.high == 1


@pytest.mark.parametrize(
    ("counts", "margin", "decision"),
    [
        ((5, 20, 75), 0, Decision.WORSE),
        ((5, 5, 990), 0, Decision.INCONCLUSIVE),
        ((5, 5, 990), 0.02, Decision.NOT_WORSE),
        ((0, 10, 990), 0.05, Decision.NOT_WORSE),
        ((0, 0, 30), 0.02, Decision.INCONCLUSIVE),
        ((20, 5, 75), 0.02, Decision.BETTER),
    ],
)
def test_the_interval_and_the_margin_decide(counts, margin, decision):
    assert compare(pairs(*counts), binary=True, candidates=1, margin=margin).decision is decision


def test_more_candidates_need_more_evidence():
    assert compare(pairs(14, 5, 81), binary=True, candidates=1).decision is Decision.BETTER
    assert compare(pairs(14, 5, 81), binary=True, candidates=5).decision is Decision.INCONCLUSIVE


def test_rounding_error_is_a_tie():
    assert compare(Counter([0.1 + 0.2 - 0.3]), binary=False, candidates=1).ties == 1


@pytest.mark.parametrize(("counts", "rows"), [((8, 2, 30), 85), ((7, 3, 30), 194), ((6, 4, 30), 783)])
def test_rows_needed_for_pass_rates_match_the_reference(counts, rows):
    wins, losses, ties = counts
    assert compare(pairs(wins, losses, ties), binary=True, candidates=1).rows_needed == rows
    assert compare(pairs(losses, wins, ties), binary=True, candidates=1).rows_needed == rows


def test_rows_needed_for_numbers_match_the_reference():
    assert power.numeric_rows(Counter([0.25, -0.15]), 0, z_score(0.05)) == 154


@pytest.mark.parametrize("anytime", [True, False])
@pytest.mark.parametrize("binary", [True, False])
def test_level_columns_can_be_settled_only_with_a_margin(binary, anytime):
    options = {"binary": binary, "candidates": 1, "anytime": anytime}
    assert compare(pairs(1, 1, 38), **options).rows_needed is None
    times = math.ceil(compare(pairs(1, 1, 38), margin=0.02, **options).rows_needed / 40)
    assert compare(pairs(times, times, 38 * times), margin=0.02, **options).decision is Decision.NOT_WORSE
    times //= 4
    assert compare(pairs(times, times, 38 * times), margin=0.02, **options).decision is Decision.INCONCLUSIVE


def test_left_out_rows_matter_only_when_they_could_turn_the_decision():
    could_change = PairedTest(binary=True, candidates=1).could_change
    assert not could_change(pairs(20, 5, 75), 0, Decision.BETTER)
    assert not could_change(pairs(20, 5, 75), 2, Decision.BETTER)
    assert could_change(pairs(20, 5, 75), 8, Decision.BETTER)
    assert could_change(pairs(5, 5, 90), 15, Decision.INCONCLUSIVE)


def test_bounds_p_value_and_decision_agree_on_any_sample():
    rng = random.Random(1)
    for _ in range(400):
        binary, anytime, candidates = rng.random() < 0.5, rng.random() < 0.5, rng.randint(1, 4)
        values = [-1.0, 0.0, 1.0] if binary else [rng.uniform(-1, 1) for _ in range(3)]
        weights = [rng.random() ** 3 for _ in values]
        sample = Counter(rng.choices(values, weights, k=rng.choice([1, 2, 10, 60, 400])))
        paired = compare(sample, binary=binary, candidates=candidates, anytime=anytime)
        assert -1 <= paired.low <= paired.difference <= paired.high <= 1
        assert (paired.low > 0) == (paired.decision is Decision.BETTER)
        assert (paired.high < 0) == (paired.decision is Decision.WORSE)
        assert (paired.p_value < 0.05 / candidates) == (paired.decision is not Decision.INCONCLUSIVE)
        assert paired.rows_needed is None or paired.rows_needed > paired.pairs
