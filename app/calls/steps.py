"""What happened on the way to an answer: the replies of a model, the results of tools, a user's messages."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from enum import StrEnum

from app.core.errors import Problem
from app.core.jsontext import Json, as_text
from app.core.money import known_dollars
from app.providers.wire.messages import ToolCall, Usage


class StepKind(StrEnum):
    MODEL = "MODEL"
    TOOL = "TOOL"
    USER = "USER"


@dataclass(slots=True)
class Step:
    """`text` is the reply, the tool's result as the model got it, or the user's message.

    A model's step has the `tool_calls` that it asked for, and a tool's the `call` that it answers.
    `given` is set on a step that a function reported: it is that step as the function gave it.
    """

    kind: StepKind
    text: str | None = None
    reasoning: str | None = None
    tool_calls: list[ToolCall] = field(default_factory=list)
    call: ToolCall | None = None
    problem: Problem | None = None
    model: str | None = None
    finish_reason: str | None = None
    usage: Usage | None = None
    cost_nanos: int | None = None
    latency_ms: int | None = None
    given: Json = None

    @property
    def error_code(self) -> str | None:
        return self.problem.code if self.problem else None

    @property
    def error_message(self) -> str | None:
        return self.problem.message if self.problem else None

    def to_json(self) -> dict[str, Json]:
        if self.given is not None:
            return {"given": self.given}
        return {name: value for name, value in asdict(self).items() if value not in (None, [])}

    @classmethod
    def from_json(cls, stored: dict[str, Json]) -> "Step":
        if "given" in stored:
            return cls.reported(stored["given"])
        parts = {"call": ToolCall, "problem": Problem, "usage": Usage}
        fields = stored | {name: kind(**stored[name]) for name, kind in parts.items() if name in stored}
        fields["tool_calls"] = [ToolCall(**call) for call in stored.get("tool_calls", ())]
        fields["kind"] = StepKind(stored["kind"])
        return cls(**fields)

    @classmethod
    def reported(cls, given: Json) -> "Step":
        """A function's own step, which may be any value. One in the form of `plain` is read by its keys."""
        keys = given if isinstance(given, dict) else {}
        kind = str(keys.get("kind", "")).upper()
        text = next((keys[key] for key in ("text", "result", "output") if keys.get(key) is not None), None)
        name = keys.get("tool") or (keys.get("name") if kind == "TOOL" or "arguments" in keys else None)
        if isinstance(name, str):
            step = cls(StepKind.TOOL, call=ToolCall(name, keys.get("arguments", {})), given=given)
        else:
            step = cls(StepKind.USER if kind == "USER" else StepKind.MODEL, given=given)
            text = given if text is None else text
        step.text = None if text is None else as_text(text)
        if error := keys.get("error"):
            step.problem = Problem("TOOL_FAILED" if step.call else "FUNCTION_FAILED", as_text(error))
        return step

    def plain(self) -> Json:
        """As a Python scorer gets it."""
        if self.given is not None:
            return self.given
        usage, cost = self.usage, known_dollars(self.cost_nanos)
        return {
            "kind": self.kind.value,
            "text": self.text,
            "tool": self.call and self.call.name,
            "arguments": self.call and self.call.arguments,
            "tool_calls": list(map(asdict, self.tool_calls)),
            "error": self.error_message,
            "usage": usage and {"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens},
            "cost": None if cost is None else float(cost),
            "latency_ms": self.latency_ms,
        }


def tools_called(steps: Iterable[Step]) -> list[ToolCall]:
    """In order. A call counts once it is asked for, so also where the answer ended before its result."""
    calls: list[ToolCall] = []
    for step in steps:
        calls += [step.call] if step.call and step.given is not None else step.tool_calls
    return calls
