"""The content of a row, wherever it is kept: a board, a run, a dataset or a file."""

from dataclasses import dataclass

from app.core import jsontext
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.limits import Limits

# The key of a row's metadata that holds the header under which a text input stood in its file.
INPUT_HEADER = "input_header"
CASE_TEXTS = ("input", "expected_output", "metadata")


def input_header(metadata: Json) -> str | None:
    header = metadata.get(INPUT_HEADER) if isinstance(metadata, dict) else None
    return header if isinstance(header, str) else None


@dataclass(frozen=True, slots=True)
class Case:
    """`expected_output` and `metadata` are None where the row has none."""

    input: Json
    expected_output: Json = None
    metadata: Json = None

    def stored(self, limits: Limits) -> "StoredCase":
        """Check the row against the limits, and write it as text."""
        if self.input is None:
            raise Invalid("A row needs an input.", field=["input"])
        parts = (self.input, self.expected_output, self.metadata)
        for part in parts:
            jsontext.check_nesting(part, limits)
        texts = [jsontext.dump_optional(part) for part in parts]
        limits.check("row_bytes", sum(len(text.encode()) for text in texts if text), "bytes in a row")
        return StoredCase(texts[0] or "", texts[1], texts[2], jsontext.digest(*texts))


@dataclass(frozen=True, slots=True)
class StoredCase:
    """A case as JSON text, under the names of the database's columns."""

    input: str
    expected_output: str | None
    metadata: str | None
    digest: str

    def case(self) -> Case:
        return Case(*map(jsontext.load, (self.input, self.expected_output, self.metadata)))
