"""The states of runs and cells."""

from enum import IntEnum, StrEnum


class RunKind(StrEnum):
    BOARD = "BOARD"
    SCORING = "SCORING"
    EXPERIMENT = "EXPERIMENT"
    RULE_TESTS = "RULE_TESTS"
    CASE_GENERATION = "CASE_GENERATION"


class RunStatus(StrEnum):
    QUEUED = "QUEUED"
    WAITING = "WAITING"
    RUNNING = "RUNNING"
    COMPLETED = "COMPLETED"
    CANCELLED = "CANCELLED"
    FAILED = "FAILED"


UNFINISHED = (RunStatus.QUEUED.value, RunStatus.WAITING.value, RunStatus.RUNNING.value)


class StopReason(StrEnum):
    BUDGET_EXHAUSTED = "BUDGET_EXHAUSTED"
    CREDIT_EXHAUSTED = "CREDIT_EXHAUSTED"
    PROVIDER_REFUSED = "PROVIDER_REFUSED"
    DECIDED = "DECIDED"


OUT_OF_FUNDS = (StopReason.BUDGET_EXHAUSTED, StopReason.CREDIT_EXHAUSTED)


class Picked(StrEnum):
    """How a run's rows were picked, where they are no fair sample."""

    FAILURES = "FAILURES"
    BY_HAND = "BY_HAND"


class CellStatus(StrEnum):
    QUEUED = "QUEUED"
    RUNNING = "RUNNING"
    DONE = "DONE"
    FAILED = "FAILED"
    SKIPPED = "SKIPPED"
    CANCELLED = "CANCELLED"


class Phase(IntEnum):
    """Where the engine has got to with a cell. A settled cell never changes again."""

    UNFUNDED = 0
    READY = 1
    ANSWERING = 2
    ANSWERED = 3
    SCORING = 4
    SETTLED = 5


class Source(StrEnum):
    """Where a cell's answer comes from."""

    CALL = "CALL"
    # An earlier one: to the same request, or to be scored again.
    REUSED = "REUSED"
    ROW = "ROW"
    # The one that the board shows, in a cell that was not asked for but that a pairwise scorer needs.
    SHOWN = "SHOWN"


REUSING = (Source.REUSED, Source.SHOWN)
