"""The content of a row, wherever it is kept: a board, a run, a dataset or a file."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from app.core import jsontext
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.limits import Limits
from proofboard.rendering.attachments import masked

# The key of a row's metadata that holds its own scorers. As metadata they go wherever the row goes.
ROW_SCORERS = "row_scorers"
# The only key of an expected output that lists several acceptable answers. A plain list is one answer.
ANY_OF = "any_of"
CASE_TEXTS = ("input", "expected_output", "metadata")


@dataclass(frozen=True, slots=True)
class Case:
    """`expected_output` and `metadata` are None where the row has none."""

    input: Json
    expected_output: Json = None
    metadata: Json = None

    @property
    def scorers(self) -> Json:
        return self.metadata.get(ROW_SCORERS) if isinstance(self.metadata, dict) else None

    @property
    def acceptable(self) -> list[Json] | None:
        """The answers of an expected output `{"any_of": [...]}`."""
        expected = self.expected_output
        answers = expected.get(ANY_OF) if isinstance(expected, dict) and len(expected) == 1 else None
        return [one for one in answers if one is not None] or None if isinstance(answers, list) else None

    def with_scorers(self, scorers: Json) -> "Case":
        """None or an empty list takes them away."""
        if not scorers and self.scorers is None:
            return self
        if not isinstance(self.metadata, dict | None):
            raise Invalid("The metadata of a row with `scorers` must be an object.", field=["metadata"])
        others = {key: value for key, value in (self.metadata or {}).items() if key != ROW_SCORERS}
        return replace(self, metadata=others | {ROW_SCORERS: scorers} if scorers else others or None)

    def masked(self, attached: Iterable[str]) -> "Case":
        """The row for templates, in which the fields that are sent as files read `(attached)`."""
        return replace(self, input=masked(self.input, attached, self.metadata))

    def changed(self, changes: dict[str, Json]) -> "Case":
        """`changes` has some of its fields, and may have `scorers`."""
        case = replace(self, **{name: changes[name] for name in CASE_TEXTS if name in changes})
        return case.with_scorers(changes["scorers"]) if "scorers" in changes else case

    def stored(self, limits: Limits) -> "StoredCase":
        """Check the row against the limits, and write it as text."""
        if self.input is None:
            raise Invalid("A row needs an input.", field=["input"])
        limits.check("acceptable_answers", len(self.acceptable or ()), "acceptable answers")
        parts = (self.input, self.expected_output, self.metadata)
        for part in parts:
            jsontext.check_nesting(part, limits)
        texts = [jsontext.dump_optional(part) for part in parts]
        limits.check("row_bytes", sum(len(text.encode()) for text in texts if text), "bytes in a row")
        return StoredCase(texts[0] or "", texts[1], texts[2], jsontext.digest(*texts))


def stored_scorers(metadata: str | None) -> Json:
    return Case(None, metadata=jsontext.load(metadata)).scorers


@dataclass(frozen=True, slots=True)
class StoredCase:
    """A case as JSON text, under the names of the database's columns."""

    input: str
    expected_output: str | None
    metadata: str | None
    digest: str

    @property
    def characters(self) -> int:
        return len(self.input) + len(self.expected_output or "") + len(self.metadata or "")

    def case(self) -> Case:
        return Case(*map(jsontext.load, (self.input, self.expected_output, self.metadata)))
