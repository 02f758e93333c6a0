"""The states of runs, cells, scores and comparisons."""

from enum import Enum

import strawberry
from strawberry import enum_value


@strawberry.enum(description="What a run is for.")
class RunKind(Enum):
    BOARD = enum_value("BOARD", description="It answers and scores a board's cells.")
    SCORING = enum_value("SCORING", description="It scores a board's present outputs.")
    EXPERIMENT = enum_value("EXPERIMENT", description="It runs variants over a suite version.")
    RULE_TESTS = enum_value("RULE_TESTS", description="It has judges decide rules' test cases.")
    CASE_GENERATION = enum_value("CASE_GENERATION", description="It has a model write test cases for a rule.")


@strawberry.enum(description="How far a run has got.")
class RunStatus(Enum):
    QUEUED = enum_value("QUEUED", description="No worker has taken it up yet.")
    WAITING = enum_value("WAITING", description="For a target that another run holds.")
    RUNNING = enum_value("RUNNING", description="Workers are on it.")
    COMPLETED = enum_value(
        "COMPLETED", description="Every cell has ended, in whichever way, and been scored."
    )
    CANCELLED = enum_value("CANCELLED", description="Someone cancelled it. What had finished is kept.")
    FAILED = enum_value("FAILED", description="The run itself could not go on.")


@strawberry.enum(description="Why a column, or a run, left cells out.")
class StopReason(Enum):
    BUDGET_EXHAUSTED = enum_value(
        "BUDGET_EXHAUSTED", description="What is left of the budget does not cover another call."
    )
    CREDIT_EXHAUSTED = enum_value("CREDIT_EXHAUSTED", description="The organization's credit has run out.")
    PROVIDER_REFUSED = enum_value(
        "PROVIDER_REFUSED", description="The provider refused several calls in a row, as for a wrong key."
    )
    DECIDED = enum_value("DECIDED", description="The comparison was settled early.")


@strawberry.enum(description="How far a cell has got.")
class CellStatus(Enum):
    QUEUED = enum_value(
        "QUEUED", description="It has not started, or its worker was lost and it will start again."
    )
    RUNNING = enum_value("RUNNING", description="Its call is open.")
    DONE = enum_value("DONE", description="It has its whole answer. Judges' scores may follow.")
    FAILED = enum_value(
        "FAILED", description="No whole answer came. It keeps any partial text, and is not scored."
    )
    SKIPPED = enum_value("SKIPPED", description="Its column stopped before it.")
    CANCELLED = enum_value("CANCELLED", description="Its run was cancelled before it finished.")


@strawberry.enum(description="Why a model stopped writing.")
class FinishReason(Enum):
    STOP = enum_value("STOP", description="It had finished.")
    LENGTH = enum_value("LENGTH", description="It reached `max_tokens`.")
    TOOL_CALLS = enum_value("TOOL_CALLS", description="It asked for tools.")
    FILTERED = enum_value("FILTERED", description="The provider's content filter stopped it.")
    OTHER = enum_value("OTHER", description="The provider gave another reason.")
    MAX_STEPS = enum_value("MAX_STEPS", description="It still asked for tools at the column's `maxSteps`.")


@strawberry.enum(description="Whose step it is.")
class StepKind(Enum):
    MODEL = enum_value("MODEL", description="A reply of the column's model, target or function.")
    TOOL = enum_value("TOOL", description="The result of one tool call.")
    USER = enum_value("USER", description="A message of the user's, from `turns` or the simulated user.")


@strawberry.enum(description="What came of a scorer. Only SCORED counts towards a mean.")
class ScoreOutcome(Enum):
    SCORED = enum_value("SCORED", description="It gave a value or a label.")
    SKIPPED = enum_value("SKIPPED", description="It had nothing to go by, or left the question open.")
    FAILED = enum_value("FAILED", description="It could not do its work.")


@strawberry.enum(description="What the interval of a difference supports.")
class Decision(Enum):
    BETTER = enum_value("BETTER", description="The column is better than the baseline.")
    WORSE = enum_value("WORSE", description="The column is worse than the baseline.")
    NOT_WORSE = enum_value("NOT_WORSE", description="Any loss is smaller than the margin.")
    INCONCLUSIVE = enum_value("INCONCLUSIVE", description="The rows do not tell. It does not mean equal.")


@strawberry.enum(description="How a run's rows were picked, where they are no fair sample.")
class RowPick(Enum):
    FAILURES = enum_value("FAILURES", description="They had failed: `run --only-failures`.")
    BY_HAND = enum_value("BY_HAND", description="By their numbers: `run --row`.")


@strawberry.enum(description="What a part of a comparison is.")
class ComparisonPartKind(Enum):
    CLASS = enum_value("CLASS", description="The rows that expect one label.")
    SLICE = enum_value("SLICE", description="The rows that share one value of a field.")
    FIELD = enum_value("FIELD", description="One field of the answers.")
    SCORER = enum_value("SCORER", description="A scorer other than the first.")


@strawberry.enum(description="Which of a running cell's texts.")
class TextChannel(Enum):
    OUTPUT = enum_value("OUTPUT", description="The answer.")
    REASONING = enum_value("REASONING", description="What it thought first. No scorer reads it.")
    NOTICE = enum_value("NOTICE", description="What a function's cell is waiting for. It is not stored.")
