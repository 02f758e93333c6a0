"""An answer's steps, as a judge reads them."""

from app.calls.steps import Step, StepKind
from app.core import jsontext
from app.core.jsontext import Json
from app.scorers.checks.bounds import RENDERED_CHARACTERS, check_size
from app.scorers.checks.grades import Subject

_ROLES = {StepKind.MODEL: "assistant", StepKind.TOOL: "tool", StepKind.USER: "user"}


def _entry(step: Step) -> dict[str, Json]:
    entry = {
        "role": _ROLES[step.kind],
        "tool": step.call and step.call.name,
        "arguments": step.call and step.call.arguments,
        "text": step.text,
        "calls": [{"tool": call.name, "arguments": call.arguments} for call in step.tool_calls],
        "failed": step.problem is not None,
    }
    return {key: value for key, value in entry.items() if value}


def transcript_of(subject: Subject) -> str:
    """A line of JSON for each step, so that no text can pass itself off as another speaker's step."""
    steps = list(subject.steps or ())
    # A plain cell has no steps, and a function's own need not end with its answer.
    if not steps or steps[-1].given is not None:
        steps.append(Step(StepKind.MODEL, subject.output, tool_calls=list(subject.tool_calls or ())))
    return "\n".join(jsontext.dump(_entry(step)) for step in steps)


def transcript(subject: Subject) -> str:
    """Refuses one that is too long for a judge."""
    text = transcript_of(subject)
    check_size(len(text), RENDERED_CHARACTERS, "characters in a transcript")
    return text
