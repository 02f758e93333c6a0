from collections import Counter

import pytest

from app.stats.comparison import PairedTest
from app.stats.sentence import verdict_sentence

DEFAULTS = {
    "points": True,
    "span": 1,
    "cost_ratio": None,
    "latency_ratio": None,
    "left_out": 0,
    "failures_could_change": False,
    "arriving": False,
}


def sentence(wins, losses, ties, margin=0, **options):
    paired = PairedTest(binary=True, candidates=1, margin=margin).compare(
        Counter({1.0: wins, -1.0: losses, 0.0: ties})
    )
    return verdict_sentence("B", "A", paired, margin=margin, **DEFAULTS | options)


@pytest.mark.parametrize(
    ("cut_off", "words"),
    [((0, 1), "1 of A's answers was"), ((1_200, 1), "1 of A's answers and 1,200 of B's were")],
)
def test_answers_that_were_cut_off_are_named_last(cut_off, words):
    assert sentence(20, 5, 75, cut_off=cut_off).endswith(
        f"; {words} cut off at max_tokens, which may bias this."
    )


def test_a_winner_is_named_with_its_interval_and_cost():
    assert (
        sentence(20, 5, 75, cost_ratio=0.4)
        == "B is better than A: +15 points (+6 to +25), at 0.4 times the cost."
    )
    assert sentence(5, 20, 75) == "B is worse than A: -15 points (-25 to -6)."


def test_an_interval_keeps_the_sign_of_the_difference_where_lower_is_better():
    lower = {"higher_is_better": False}
    assert sentence(20, 5, 75, **lower) == "B is better than A: -15 points (-25 to -6; lower is better)."
    assert sentence(5, 20, 75, **lower) == "B is worse than A: +15 points (+6 to +25; lower is better)."
    assert ": +0.2 points" in sentence(4, 6, 990, margin=0.02, **lower)


def test_not_worse_states_the_margin():
    assert sentence(5, 5, 990, margin=0.02) == (
        "B is not worse than A, within a margin of 2 points: 0 points (-0.7 to +0.7)."
    )


def test_an_open_result_says_what_would_settle_it():
    assert sentence(4, 6, 30) == (
        "There is no clear winner between A and B: -5 points (-22 to +12) for B; "
        "about 790 rows in all would settle it."
    )
    assert "B scores the same as A on all 30 rows: 0 points (-11 to +11); more rows could still" in sentence(
        0, 0, 30
    )
    assert "all 1,000 rows: 0 points (-0.4 to +0.4); more rows are unlikely" in sentence(0, 0, 1000)
    assert "about 190 rows" in sentence(0, 0, 30, margin=0.02)


def test_a_run_under_way_gives_no_verdict():
    assert (
        sentence(6, 4, 30, arriving=True)
        == "No verdict yet after 40 rows: +5 points (-12 to +22) for B against A."
    )
    assert sentence(0, 0, 0, arriving=True) == "No row has a score for both B and A yet."


def test_without_pairs_nothing_is_compared():
    assert sentence(0, 0, 0, cost_ratio=2) == "B cannot be compared with A, as no row has a score for both."


def test_a_deciding_bound_is_never_rounded_to_zero():
    assert "+9.0 points (+0.5 to +18.1)" in sentence(14, 5, 81)


def test_other_ranges_are_written_in_their_own_unit():
    assert sentence(20, 5, 75, points=False, span=4) == "B is better than A: +0.60 (+0.22 to +1.00)."


def test_left_out_rows_are_counted_and_warned_of():
    assert sentence(20, 5, 75, left_out=1).endswith("; 1 row was left out.")
    warned = sentence(20, 5, 75, left_out=9, failures_could_change=True)
    assert warned.endswith("; 9 rows were left out, and the failures could change the result.")


@pytest.mark.parametrize(
    ("ratio", "words"),
    [(0, "no"), (0.00004, "0.00004 times the"), (1.02, "about the same"), (9.99, "10 times the")],
)
def test_ratios_read_plainly(ratio, words):
    assert sentence(20, 5, 75, cost_ratio=ratio, latency_ratio=2).endswith(
        f"at {words} cost and 2 times the latency."
    )
