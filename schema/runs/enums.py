"""The states of runs, cells, scores and comparisons."""

from enum import Enum
from typing import Any

import strawberry


def _value(name: str, description: str) -> Any:
    return strawberry.enum_value(name, description=description)


@strawberry.enum(description="What a run is for.")
class RunKind(Enum):
    BOARD = _value("BOARD", "It answers and scores a board's cells.")
    SCORING = _value("SCORING", "It scores a board's present outputs.")
    EXPERIMENT = _value("EXPERIMENT", "It runs variants over a suite version.")
    RULE_TESTS = _value("RULE_TESTS", "It has judges decide rules' test cases.")
    CASE_GENERATION = _value("CASE_GENERATION", "It has a model write test cases for a rule.")


@strawberry.enum(description="How far a run has got.")
class RunStatus(Enum):
    QUEUED = _value("QUEUED", "No worker has taken it up yet.")
    WAITING = _value("WAITING", "For a target that another run holds.")
    RUNNING = _value("RUNNING", "Workers are on it.")
    COMPLETED = _value("COMPLETED", "Every cell has ended, in whichever way, and been scored.")
    CANCELLED = _value("CANCELLED", "Someone cancelled it. What had finished is kept.")
    FAILED = _value("FAILED", "The run itself could not go on.")


@strawberry.enum(description="Why a column, or a run, left cells out.")
class StopReason(Enum):
    BUDGET_EXHAUSTED = _value("BUDGET_EXHAUSTED", "What is left of the budget does not cover another call.")
    CREDIT_EXHAUSTED = _value("CREDIT_EXHAUSTED", "The organization's credit has run out.")
    PROVIDER_REFUSED = _value(
        "PROVIDER_REFUSED", "The provider refused several calls in a row, as for a wrong key."
    )
    DECIDED = _value("DECIDED", "The comparison was settled early.")


@strawberry.enum(description="How far a cell has got.")
class CellStatus(Enum):
    QUEUED = _value("QUEUED", "It has not started, or its worker was lost and it will start again.")
    RUNNING = _value("RUNNING", "Its call is open.")
    DONE = _value("DONE", "It has its whole answer. Judges' scores may follow.")
    FAILED = _value("FAILED", "No whole answer came. It keeps any partial text, and is not scored.")
    SKIPPED = _value("SKIPPED", "Its column stopped before it.")
    CANCELLED = _value("CANCELLED", "Its run was cancelled before it finished.")


@strawberry.enum(description="Why a model stopped writing.")
class FinishReason(Enum):
    STOP = _value("STOP", "It had finished.")
    LENGTH = _value("LENGTH", "It reached `max_tokens`.")
    TOOL_CALLS = _value("TOOL_CALLS", "It asked for tools.")
    FILTERED = _value("FILTERED", "The provider's content filter stopped it.")
    OTHER = _value("OTHER", "The provider gave another reason.")


@strawberry.enum(description="What came of a scorer. Only SCORED counts towards a mean.")
class ScoreOutcome(Enum):
    SCORED = _value("SCORED", "It gave a value or a label.")
    SKIPPED = _value("SKIPPED", "It had nothing to go by, or left the question open.")
    FAILED = _value("FAILED", "It could not do its work.")


@strawberry.enum(description="What the interval of a difference supports.")
class Decision(Enum):
    BETTER = _value("BETTER", "The column is better than the baseline.")
    WORSE = _value("WORSE", "The column is worse than the baseline.")
    NOT_WORSE = _value("NOT_WORSE", "Any loss is smaller than the margin.")
    INCONCLUSIVE = _value("INCONCLUSIVE", "The rows do not tell. It does not mean equal.")


@strawberry.enum(description="Which of a model's two texts.")
class TextChannel(Enum):
    OUTPUT = _value("OUTPUT", "The answer.")
    REASONING = _value("REASONING", "What it thought first. No scorer reads it.")
