"""A column whose outputs are in the rows already."""

from collections.abc import Mapping
from typing import ClassVar

from app.calls.answers import Answer
from app.calls.sequence import CallSequence
from app.columns.asking import Asking, KnownCalls
from app.columns.config import ColumnConfig
from app.columns.variants import Variant
from app.core import jsontext
from app.core.cases import Case
from app.core.jsontext import Json
from app.providers.wire.messages import Route
from app.scorers.checks.grades import Assurance
from proofboard.rendering import templates


class Recorded(Variant):
    """The answers that the rows already hold. They are scored without any call."""

    title = "Recorded outputs"
    fields: ClassVar[tuple[str, ...]] = ("output",)
    assurance = Assurance.SELF_REPORTED
    outputs_in_row = True

    @classmethod
    def variables(cls, config: ColumnConfig) -> list[str]:
        return list(dict.fromkeys(templates.parse(config.output or "").variables))

    def bindings(self, case: Case, extra: Mapping[str, Json] | None = None) -> templates.Bindings:
        return templates.Bindings(case.input, None if case.metadata is None else {"metadata": case.metadata})

    def known_output(self, case: Case) -> str:
        return templates.parse(self.config.output or "").render(self.bindings(case))

    def asking(self, sequence: CallSequence, case: Case) -> Asking:
        return KnownCalls(sequence, [], lambda _: Answer(True, self.known_output(case)))

    def reuse_key(self, routes: Mapping[str, Route], case: Case) -> str:
        return jsontext.digest(self.known_output(case), None)


KIND = Recorded
