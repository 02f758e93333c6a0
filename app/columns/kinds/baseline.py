"""The column that `proofboard run --against` puts in front."""

from app.columns.variants import Variant


class Baseline(Variant):
    """The answers of an earlier run. Each of its cells is planned with its answer, so it is never asked."""

    title = "An earlier run's answers"
    listed = False
    uses_tokens = False


KIND = Baseline
