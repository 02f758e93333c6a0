import pytest

from tests.slices.simulation import TICKETS, Simulated, ever_flagged, gate_outcomes

SIZES = (10, 20, 30, 60, 80, 100)
GAINS = (0.4, 0.02)


@pytest.mark.parametrize(
    "options", [{}, {"stops": True, "margin": 0.15}, {"stops": True, "waits": True}], ids=str
)
def test_equal_columns_seldom_get_a_slice_flagged_however_often_one_looks(options):
    assert ever_flagged(150, SIZES, 60, **options) < 0.05


def test_a_slice_that_is_worse_is_flagged_and_fails_both_gates():
    found = gate_outcomes(20, [100] * 3, lambda at: GAINS if at else (0, 0.5), 0.1, 30)
    assert (found["flagged"], found["met"], found["nowhere worse"]) == (20, 0, 0)


def test_a_gate_on_slices_is_met_early_only_where_it_holds():
    holds = gate_outcomes(20, [100] * 3, lambda _: GAINS, 0.1, 30)
    assert holds["early"] >= 18 and holds["met"] >= 18
    just_fails = gate_outcomes(60, [100] * 3, lambda at: GAINS if at else (0.05, 0.15), 0.1, 100)
    assert just_fails["met"] / 60 < 0.05


def test_a_stop_that_did_not_wait_for_the_slices_meets_no_gate_on_them():
    found = gate_outcomes(20, [10, 145, 145], lambda at: GAINS if at else (0, 0.9), 0.1, 30, waits=False)
    assert (found["early"], found["met"], found["nowhere worse"]) == (20, 0, 0)


def test_a_stop_waits_for_the_last_row_of_a_small_class():
    run = Simulated(1, TICKETS, lambda at: (0.05, 0) if at else (0, 1), stops=True, waits=True, margin=0.02)
    *earlier, last = run.looks(200)
    assert earlier[2].decision in ("BETTER", "NOT_WORSE") and not earlier[2].worse_parts
    assert [(part.name, part.rows) for part in last.worse_parts] == [("0", 10)]
