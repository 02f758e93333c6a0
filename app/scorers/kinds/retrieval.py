"""Judges of retrieval. Each splits a text into statements, and gives the share of them that hold."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from app.core.jsontext import Json
from app.scorers.checks.asking import Unreadable, object_schema, text_field
from app.scorers.checks.grades import Scale, Scored, ValueType
from app.scorers.checks.variables import EXPECTED_OUTPUT
from app.scorers.kinds.rubrics import TaskJudge

_STATEMENT = object_schema({"text": {"type": "string"}, "holds": {"type": "boolean"}})


class StatementJudge(TaskJudge):
    wanted: ClassVar = {
        "statements": (
            {"type": "array", "items": _STATEMENT},
            'a list with an object for each: "text" has it in a few words, and "holds" is true or false.',
        )
    }

    context: str = Field(
        "{{context}}",
        title="Context",
        description="A template for what was retrieved.",
        json_schema_extra={"format": "textarea"},
    )
    question: str = Field("{{sent_prompt}}", title="Question", description="A template for what was asked.")

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC)

    def read(self, reply: dict[str, Json]) -> Scored:
        listed = reply.get("statements")
        if not (isinstance(listed, list) and all(isinstance(one, dict) for one in listed)):
            raise Unreadable("The reply has no list of `statements`.")
        if not all(isinstance(one.get("holds"), bool) for one in listed):
            raise Unreadable("A statement's `holds` is not true or false.")
        if not listed:
            return Scored(0.0, reasoning="The judge found no statement.")
        failing = [f"- {text_field(one, 'text')[:200]}" for one in listed if not one["holds"]]
        held = len(listed) - len(failing)
        summary = f"{held} of {len(listed)} hold.{' These do not:' * bool(failing)}"
        return Scored(held / len(listed), reasoning="\n".join([summary, *failing[:20]]))


class ContextFaithfulness(StatementJudge):
    """The share of the output's claims that the context supports, as a model judges them."""

    kind = "context_faithfulness"
    title = "Context faithfulness"
    task = (
        "Split the output into its separate claims. A claim holds if the context states it or it follows "
        "from the context, whether or not it is true."
    )

    @property
    def shown(self) -> Mapping[str, str | None]:
        return {"input": self.question, "context": self.context, "output": "{{output}}"}


class ContextRecall(StatementJudge):
    """The share of a reference's statements that the context supports, as a model judges them."""

    kind = "context_recall"
    title = "Context recall"
    task = "Split the reference into its sentences. A sentence holds if the context has what it says."

    value: str = Field(
        EXPECTED_OUTPUT, title="Reference", description="A template. By default the row's expected output."
    )
    question: SkipJsonSchema[str] = ""

    @property
    def shown(self) -> Mapping[str, str | None]:
        return {"context": self.context, "reference": self.value}


class ContextRelevance(StatementJudge):
    """The share of the context's sentences that help to answer the question, as a model judges them."""

    kind = "context_relevance"
    title = "Context relevance"
    task = "Split the context into its sentences. A sentence holds if it is needed to answer the input."

    @property
    def shown(self) -> Mapping[str, str | None]:
        return {"input": self.question, "context": self.context}
