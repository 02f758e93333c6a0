"""What a scorer that compares an answer with the baseline's can conclude."""

from app.core.errors import Problem
from app.scorers.checks.grades import Scale, Skipped, ValueType

SCALE = Scale(ValueType.NUMERIC, pairwise=True)
WIN, TIE, LOSS = 1.0, 0.5, 0.0
LABELS = {WIN: "win", TIE: "tie", LOSS: "loss"}
# The label of a tie that came of the judge saying one thing in one order, and another in the other.
BY_POSITION = "tie by position"

IS_BASELINE = Skipped(
    Problem("BASELINE", "The other columns' answers are compared with this one."), "baseline"
)
NO_BASELINE = Skipped(Problem("NO_BASELINE", "The baseline has no answer in this row to compare with."))
OTHER_BASELINE = Problem("OTHER_BASELINE", "The baseline has changed since this was judged. Score it again.")
ALONE = Skipped(Problem("NO_BASELINE", "It compares the answers of two columns, so it works only in a run."))
