import random

import pytest
from pytest import approx

from app.stats.agreement import Agreement, agreement
from app.stats.comparison import Decision
from app.stats.correction import Sample, corrected_comparison, corrected_mean
from app.stats.rounds import Round, last_round, round_ends
from tests.stats import simulation
from tests.stats.simulation import FAVOURED, PLAIN, Column, draw, sample_of


@pytest.mark.parametrize(
    ("rows", "ends"),
    [(0, []), (7, [7]), (50, [50]), (51, [50, 51]), (1_000, [50, 100, 200, 400, 800, 1_000])],
)
def test_rounds_double_and_end_with_all_rows(rows, ends):
    assert round_ends(rows) == ends


def test_only_complete_rounds_count_and_each_halves_alpha():
    assert last_round(49, 120) == Round(0, 0, (50, 100, 120))
    assert last_round(119, 120) == Round(2, 100, (120,))
    assert [last_round(rows, 120).alpha(0.05) for rows in (50, 100, 120)] == [0.025, 0.0125, 0.00625]
    sample = Sample([1.0] * 120, [(1.0, 1.0)] * 49)
    assert corrected_mean(sample, last_round(49, 120)) is None
    assert corrected_comparison(sample, last_round(49, 120), candidates=1).difference is None


def test_a_judge_that_favours_one_column_names_under_five_percent_false_winners_once_corrected():
    alone, corrected = simulation.winners(PLAIN, FAVOURED, trials=400)
    assert alone[Decision.BETTER] == 1
    assert corrected[Decision.BETTER] + corrected[Decision.WORSE] < 0.05


def test_a_real_difference_is_found_although_the_judge_favours_the_other_column():
    alone, corrected = simulation.winners(FAVOURED, Column(0.85, 0.8, 0.1), trials=100)
    assert alone[Decision.WORSE] > 0.95
    assert corrected[Decision.BETTER] > 0.9


@pytest.mark.parametrize("difference", [False, True])
def test_intervals_cover_the_truth(difference):
    shares = [simulation.coverage(judge, 50, 250, difference=difference) for judge in simulation.JUDGES]
    assert sum(shares) / len(shares) > 0.94


def test_a_good_judge_saves_labels_and_a_useless_one_costs_none():
    assert simulation.worth_of_a_label("good", 200) > 2
    assert simulation.worth_of_a_label("useless", 200) > 0.95


def test_a_judge_that_fails_on_the_wrong_answers_does_not_raise_the_mean():
    rows = [(1.0, 1.0), (0.0, None)] * 500
    assert corrected_mean(sample_of(rows, 50), last_round(50, 1_000)).mean == 0.5


def test_labels_that_all_agree_are_not_certain():
    found = corrected_mean(sample_of([(1.0, 1.0)] * 50, 50), last_round(50, 50))
    assert (found.mean, found.high) == (1, 1)
    assert found.low < 0.96


def test_the_round_that_is_forecast_settles_most_comparisons():
    rng, columns, settled = random.Random(5), [Column(right, 0.95, 0.1) for right in (0.7, 0.82)], []
    for _ in range(150):
        rows = draw(rng, *columns)
        first = corrected_comparison(sample_of(rows, 50), last_round(50, 1_000), candidates=1)
        if end := first.rows_needed:
            assert first.decision is Decision.INCONCLUSIVE
            later = corrected_comparison(sample_of(rows, end), last_round(end, 1_000), candidates=1)
            settled.append(later.decision is Decision.BETTER)
    assert len(settled) > 30
    assert sum(settled) / len(settled) > 0.7


def test_level_columns_need_a_margin_and_more_candidates_widen_the_interval():
    sample, look = (
        sample_of([(0.0, 0.0), (1.0, 1.0), (-1.0, -1.0), (0.0, 0.0)] * 250, 100),
        last_round(100, 1_000),
    )
    level = corrected_comparison(sample, look, candidates=1)
    assert (level.wins, level.losses, level.ties, level.p_value) == (25, 25, 50, 1)
    assert (level.decision, level.rows_needed) == (Decision.INCONCLUSIVE, None)
    assert corrected_comparison(sample, look, candidates=1, margin=0.1).decision is Decision.NOT_WORSE
    assert corrected_comparison(sample, look, candidates=3).low < level.low


def test_agreement_has_wilsons_interval_and_cohens_kappa():
    found = agreement([(1, 1)] * 40 + [(1, 0)] * 10 + [(0, 1)] * 5 + [(0, 0)] * 45)
    assert (found.n, found.rate, found.kappa) == (100, 0.85, approx(0.7))
    few = agreement([("a", "a")] * 8 + [("a", "b")] * 2)
    assert (few.low, few.high, few.kappa) == approx((0.490162, 0.943318, 0), abs=1e-6)
    assert agreement([(1, 1)] * 5).kappa is None
    assert agreement([]) == Agreement(0, None, None, None, None)


def test_run_that_is_cancelled_on_a_lucky_stretch_needs_the_wider_bounds():
    assert simulation.false_winners_after_stop(300, anytime=False) > 0.05
    assert simulation.false_winners_after_stop(300, anytime=True) < 0.05
