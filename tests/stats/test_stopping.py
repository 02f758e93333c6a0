import math
import random
from collections import Counter
from statistics import median

import pytest
from pytest import approx

from app.stats.comparison import Decision, PairedTest
from app.stats.sampling import shuffled
from app.stats.stopping import Stopper, log_wealth

ROWS = 1_000


def simulated_differences(rng, baseline, candidate, correlation=0.3):
    spread = math.sqrt(baseline * (1 - baseline) * candidate * (1 - candidate))
    both = baseline * candidate + correlation * spread
    win, loss = candidate - both, baseline - both
    return rng.choices([1.0, -1.0, 0.0], [win, loss, 1 - win - loss], k=ROWS)


def rows_until_settled(differences, candidates=1, margin=0):
    stopper = Stopper(candidates, margin, 0.05)
    return next((row for row, difference in enumerate(differences, 1) if stopper.add(difference)), None)


def test_straight_wins_first_stop_at_the_ninth_row():
    assert rows_until_settled([1.0] * 20) == rows_until_settled([-1.0] * 20) == 9
    assert math.exp(log_wealth(Counter({1.0: 9}), 0)) == approx(45.6179, abs=1e-4)


def test_a_settled_comparison_stays_settled():
    stopper = Stopper(1, 0, 0.05)
    assert [stopper.add(difference) for difference in [1.0] * 9 + [-1.0] * 5][8:] == [True] * 6


def test_equal_variants_give_under_five_percent_false_winners():
    rng = random.Random(1)
    stops = [rows_until_settled(simulated_differences(rng, 0.7, 0.7)) for _ in range(400)]
    assert sum(stop is not None for stop in stops) / len(stops) < 0.05


def test_seventy_against_eighty_five_percent_needs_at_most_fifteen_percent_of_the_rows():
    rng = random.Random(2)
    stops = [rows_until_settled(simulated_differences(rng, 0.7, 0.85)) or ROWS for _ in range(400)]
    assert median(stops) <= 0.15 * ROWS


@pytest.mark.parametrize(("candidate", "margin"), [(0.85, 0), (0.5, 0), (0.72, 0.1), (0.4, 0.05)])
def test_the_stopper_settles_on_the_row_where_the_bounds_clear_the_margin(candidate, margin):
    rng = random.Random(3)
    for _ in range(10):
        differences = simulated_differences(rng, 0.7, candidate)
        stop = rows_until_settled(differences, 2, margin)
        before, at = (
            PairedTest(binary=True, candidates=2, margin=margin, anytime=True).compare(
                Counter(differences[:rows])
            )
            for rows in (stop - 1, stop)
        )
        assert before.low <= -margin <= before.high
        assert not at.low <= -margin <= at.high
        assert at.decision is not Decision.INCONCLUSIVE


def test_the_seeded_order_never_changes():
    assert shuffled(10, 7) == [4, 7, 3, 8, 2, 9, 1, 5, 6, 0]


def test_the_order_holds_each_row_once_and_depends_on_the_seed():
    assert sorted(shuffled(500, -3)) == list(range(500))
    assert shuffled(500, 1) != shuffled(500, 2)


def test_appended_rows_leave_the_others_in_their_order():
    assert [index for index in shuffled(120, 5) if index < 100] == shuffled(100, 5)
