"""A board file and how to run it, as plain data that can be sent to a server."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from app.calls.answers import Answer
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.files.boards.contents import BoardFile
from app.runs.states import Picked
from proofboard.conditions import ConditionError

# The name of column A in a run against an earlier one.
BASELINE = "baseline"


@dataclass(frozen=True, slots=True)
class EarlierRow:
    """A row of an earlier run's column, with a whole answer for each repeat that has one."""

    input: Json
    answers: list[Answer]


@dataclass(frozen=True, slots=True)
class EarlierRun:
    """`source` is a label or a run's id; where there are `rows`, the name of the file that they came from."""

    source: str
    rows: list[EarlierRow] | None = None


@dataclass(frozen=True, slots=True)
class Submission:
    """`file` has no `source`, `code` or `files`. `row_file` names the rows' file, if they have their own."""

    file: BoardFile
    row_file: str | None = None
    sample: int | None = None
    seed: int = 0
    rerun: bool = False
    rescore: bool = False
    conditions: list[str] = field(default_factory=list)
    against: EarlierRun | None = None
    label: str | None = None
    commit: str | None = None
    branch: str | None = None
    # The connection that serves its functions.
    host_id: str | None = None
    only_failures: bool = False
    # The only rows to run, from 1.
    row_numbers: list[int] = field(default_factory=list)

    @property
    def picked(self) -> Picked | None:
        return Picked.FAILURES if self.only_failures else Picked.BY_HAND if self.row_numbers else None


def picked_baseline(source: str) -> Invalid:
    return Invalid(
        f"--against `{source}` ran only picked rows, so it is no baseline. Use a run of all rows.",
        code="NO_BASELINE",
    )


def earlier_column(names: list[str], wanted: str | None, source: str) -> int:
    """Which of an earlier run's columns is named like the file's first. Without a name, its own first."""
    # That run may have had a baseline in front, too.
    start = int(len(names) > 1 and names[0] == BASELINE and (wanted != BASELINE or BASELINE in names[1:]))
    if wanted is None:
        return start
    if wanted.strip() in names[start:]:
        return names.index(wanted.strip(), start)
    raise Invalid(
        f"--against `{source}` has no column named like this board's first, `{wanted}`. "
        f"Its columns are: {', '.join(names[start:])}."
    )


@contextmanager
def checking_conditions() -> Iterator[None]:
    try:
        yield
    except ConditionError as error:
        raise Invalid(f"--require {error}") from None
