"""What a check reads, what it may call, and what it concludes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Protocol, TypeAlias

from app.calls.steps import Step, tools_called
from app.core.cases import Case
from app.core.errors import Problem
from app.core.jsontext import Json, as_text, dump
from app.providers.wire.messages import ChatRequest, Reply, Request, ToolCall
from proofboard.rendering.templates import without


@dataclass(frozen=True)
class Origin:
    """The column that gave an output. Few checks read its request, so that is made on first use.

    `prompt` is what a column that asks no model was given, where its scorer has been told.
    """

    name: str = ""
    first_request: Callable[[], Request | None] = lambda: None
    prompt: str | None = None

    @cached_property
    def request(self) -> ChatRequest | None:
        """None where the column asks no model."""
        request = self.first_request()
        return request if isinstance(request, ChatRequest) else None


NO_ORIGIN = Origin()


@dataclass(frozen=True, slots=True)
class Subject:
    """An output and its row. Latency, cost and tool calls are None where no call of ours made it.

    `hidden` lists the fields that hold recorded outputs. A template gets one only by naming it, so that
    a judge who is shown `{{input}}` does not see one column's answer while it grades another's.
    `context`, `steps`, `is_json`, `finish_reason` and `mean_logprob` are as the `Answer` has them.
    `other` is the baseline's output, for a check whose scale is pairwise.
    `attached` lists the fields that a judge gets as images or PDFs.
    """

    case: Case
    output: str
    tool_calls: Sequence[ToolCall] | None = None
    latency_ms: int | None = None
    cost_nanos: int | None = None
    hidden: Sequence[str] = ()
    context: Json = None
    steps: Sequence[Step] | None = None
    is_json: bool = False
    other: "Subject | None" = None
    attached: Sequence[str] = ()
    finish_reason: str | None = None
    origin: Origin = NO_ORIGIN
    mean_logprob: float | None = None

    @property
    def prompt(self) -> str:
        """What the model was sent: a lone user message's text, or all messages as JSON. Else the input."""
        if self.origin.prompt is not None:
            return self.origin.prompt
        if (request := self.origin.request) is None:
            return as_text(without(self.case.input, self.hidden))
        match request.messages:
            case [{"role": "user", "content": str(text)}]:
                return text
        return dump(list(map(dict, request.messages)))

    @property
    def every_tool_call(self) -> Sequence[ToolCall] | None:
        """Of all steps, in order. `tool_calls` has only the last reply's."""
        if not self.steps:
            return self.tool_calls
        # A function may report its calls beside steps that name none.
        return tools_called(self.steps) or self.tool_calls or []


@dataclass(frozen=True, slots=True)
class Scored:
    """`value` is 1 or 0 for a boolean scorer, and None for a category that has no worth.

    `unreadable`: what the scorer reads, such as a number, could not be found in the output.
    `credit` is what a pass or fail counts in a group's mean, where that is not simply 1 or 0.
    `fields` has 1 for each field of the output that is right and 0 for each that is wrong, by its name.
    """

    value: float | None
    passed: bool | None = None
    label: str | None = None
    reasoning: str | None = None
    unreadable: bool = False
    credit: float | None = None
    fields: dict[str, float] | None = None


@dataclass(frozen=True, slots=True)
class Skipped:
    problem: Problem
    label: str | None = None
    reasoning: str | None = None


@dataclass(frozen=True, slots=True)
class Failed:
    problem: Problem


Grade: TypeAlias = Scored | Skipped | Failed


class ValueType(StrEnum):
    BOOLEAN = "BOOLEAN"
    NUMERIC = "NUMERIC"
    CATEGORICAL = "CATEGORICAL"


class Assurance(StrEnum):
    """How a result came about, strongest first."""

    INDEPENDENTLY_OBSERVED = "independently_observed"
    MODEL_JUDGED = "model_judged"
    SELF_REPORTED = "self_reported"


@dataclass(frozen=True, slots=True)
class Scale:
    """The declared range of a scorer's values. A `pairwise` value is a result against the baseline."""

    type: ValueType = ValueType.BOOLEAN
    low: float = 0.0
    high: float = 1.0
    higher_is_better: bool = True
    pairwise: bool = False


class Ask(Protocol):
    """Make one paid call, with retries and accounting. Raises `CallError` where it fails for good.

    `via` names one of the check's `others`, which is called in place of its own provider.
    """

    async def __call__(self, request: Request, via: str | None = None) -> Reply: ...


PASS = Scored(1.0, True)
FAIL = Scored(0.0, False)
NO_REFERENCE = Skipped(Problem("NO_REFERENCE", "The row has no expected output."))
NOT_ASKED = Skipped(Problem("NOT_ASKED", "The column was not asked about this row."))
EMPTY_REFERENCE = Skipped(Problem("NO_REFERENCE", "The text to compare with is empty in this row."))


def verdict(
    passed: bool, reasoning: str | None = None, label: str | None = None, credit: float | None = None
) -> Scored:
    return Scored(float(passed), passed, label, reasoning, credit=credit)


def unreadable(reasoning: str) -> Scored:
    """It fails, since leaving it out of the mean would reward a model for giving no answer."""
    return Scored(0.0, False, reasoning=reasoning, unreadable=True)


def requires_trace(what: str) -> Skipped:
    return Skipped(Problem("REQUIRES_TRACE", f"No call made this output, so it has no {what}."))
