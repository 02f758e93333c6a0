"""A column whose answers are those of the traces that the rows were made from."""

from collections.abc import Mapping
from decimal import Decimal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.calls.answers import Answer
from app.calls.sequence import CallSequence
from app.columns.asking import Asking, KnownCalls
from app.columns.config import ColumnConfig
from app.columns.kinds.recorded import Recorded
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.money import MOST_DOLLARS, to_nanos
from app.providers.wire.messages import FinishReason, Route, ToolCall, Usage

# The key of a row's metadata that holds its `TracedAnswer`.
TRACE = "trace"


class TracedAnswer(BaseModel):
    """`cost` is in dollars. People can edit a row, so it is checked whenever it is read."""

    model_config = ConfigDict(defer_build=True)

    output: str = ""
    tool_calls: list[ToolCall] = []
    model: str | None = None
    finish_reason: FinishReason | None = None
    input_tokens: int | None = Field(None, ge=0, lt=2**40)
    output_tokens: int | None = Field(None, ge=0, lt=2**40)
    cost: Decimal | None = Field(None, ge=0, le=MOST_DOLLARS)
    latency_ms: int | None = Field(None, ge=0, lt=2**31)


class Traced(Recorded):
    """What each row's trace answered, with its tool calls, tokens, cost and time. Nothing is called."""

    title = "Answers from traces"
    fields = ()

    @classmethod
    def variables(cls, config: ColumnConfig) -> list[str]:
        return [f"metadata.{TRACE}"]

    def inspect(self, case: Case, limits: Limits) -> None:
        self._answer(case)

    def known_output(self, case: Case) -> str:
        return self._answer(case).output or ""

    def asking(self, sequence: CallSequence, case: Case) -> Asking:
        return KnownCalls(sequence, [], lambda _: self._answer(case))

    def reuse_key(self, routes: Mapping[str, Route], case: Case) -> str:
        return jsontext.digest(TRACE, jsontext.dump(self._given(case)))

    def _given(self, case: Case) -> Json:
        return self.bindings(case)[f"metadata.{TRACE}"]

    def _answer(self, case: Case) -> Answer:
        try:
            traced = TracedAnswer.model_validate(self._given(case))
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, ("metadata", TRACE, *fault["loc"])))
            raise Invalid(f"`{place}`: {fault['msg']}.") from None
        read, written = traced.input_tokens, traced.output_tokens
        return Answer(
            True,
            traced.output,
            tool_calls=traced.tool_calls,
            model=traced.model,
            finish_reason=traced.finish_reason and traced.finish_reason.value,
            usage=None if read is None or written is None else Usage(read, written),
            cost_nanos=None if traced.cost is None else to_nanos(traced.cost),
            latency_ms=traced.latency_ms,
        )


KIND = Traced
