"""The correction, beside the package of its method's authors."""

import random

import pytest
from pytest import approx

from app.stats.correction import corrected_comparison
from app.stats.rounds import Round
from tests.stats.simulation import FAVOURED, PLAIN, ROWS, Column, draw, sample_of


def graded(rng):
    """Noisy enough to keep the judge's weight below 1, which ppi-python caps at a higher point."""
    labels = [rng.random() for _ in range(ROWS)]
    return [(label, label if rng.random() < 0.7 else rng.random()) for label in labels]


SAMPLES = {
    "fair judge": lambda rng: draw(rng, Column(0.7, 0.85, 0.25)),
    "good judge": lambda rng: draw(rng, Column(0.5, 0.95, 0.1)),
    "contrary judge": lambda rng: draw(rng, Column(0.7, 0.2, 0.9)),
    "graded": graded,
    "difference": lambda rng: draw(rng, PLAIN, FAVOURED),
}


# The padding counts for most where the labels are few.
@pytest.mark.parametrize(("labelled", "most_widening"), [(50, 1.9), (400, 1.15)])
def test_the_estimate_is_the_same_and_the_interval_a_little_wider(labelled, most_widening):
    # Importing it takes seconds, which a run of other tests should not pay.
    import numpy
    from ppi_py import ppi_mean_ci, ppi_mean_pointestimate

    for name, make_rows in SAMPLES.items():
        rows = make_rows(random.Random(labelled))
        labels, scores = numpy.array(rows).T
        data = labels[:labelled], scores[:labelled], scores[labelled:]
        low, high = ppi_mean_ci(*data, alpha=0.05)
        ours = corrected_comparison(sample_of(rows, labelled), Round(0, labelled, ()), candidates=1)
        assert ours.difference == approx(ppi_mean_pointestimate(*data).item(), abs=1e-9), name
        assert 0.99 < (ours.high - ours.low) / (high - low).item() < most_widening, name
