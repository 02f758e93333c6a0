"""A prompt column for rows of which some bring their answer."""

from collections.abc import Mapping

from pydantic import Field

from app.calls.answers import Answer
from app.calls.needs import Need
from app.calls.sequence import CallSequence
from app.columns.asking import Asking, KnownCalls
from app.columns.config import CONVERSATION_FIELDS
from app.columns.kinds.prompt import Prompt
from app.columns.variants import Options
from app.core import jsontext
from app.core.cases import Case
from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.wire.messages import Route
from app.scorers.checks.grades import Assurance


class PrefilledOptions(Options):
    key: str = Field("output", title="Key", description="The key of a row's metadata that holds its answer.")


class Prefilled(Prompt):
    """A model, which is not called for a row that has an answer in its metadata."""

    title = "Prompt, unless answered"
    fields = tuple(name for name in Prompt.fields if name not in (*CONVERSATION_FIELDS, "attachments"))
    options_model = PrefilledOptions
    assurance = Assurance.SELF_REPORTED

    def known_output(self, case: Case) -> str | None:
        output = case.metadata.get(self.options.key) if isinstance(case.metadata, dict) else None
        return None if output is None else jsontext.as_text(output)

    def inspect(self, case: Case, limits: Limits) -> None:
        if self.known_output(case) is None:
            super().inspect(case, limits)

    def texts(self, case: Case) -> list[dict[str, Json]]:
        return super().texts(case) if self.known_output(case) is None else []

    def needs(self, case: Case) -> list[Need]:
        return super().needs(case) if self.known_output(case) is None else []

    def asking(self, sequence: CallSequence, case: Case) -> Asking:
        if (output := self.known_output(case)) is None:
            return super().asking(sequence, case)
        return KnownCalls(sequence, [], lambda _: Answer(True, output))

    def reuse_key(self, routes: Mapping[str, Route], case: Case) -> str | None:
        output = self.known_output(case)
        return super().reuse_key(routes, case) if output is None else jsontext.digest(output, None)


KIND = Prefilled
