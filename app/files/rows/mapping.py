"""Which of a file's headers feed a row's input, expected output and metadata."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from app.core import jsontext
from app.core.cases import INPUT_HEADER, ROW_SCORERS, Case
from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json
from app.scorers.checks.jsonreading import parse
from app.scorers.registry import KINDS

# Ends the header of a table's column whose cells are JSON.
JSON_SUFFIX = ":json"
_EXPECTED = ("expected_output", "expected output", "expected")
_METADATA_PREFIX = "metadata."
_HEADERS_LISTED = 30
_KIND_KEY = re.compile(r"""\s*[\[{].*?\bkind["'”]?\s*:""", re.DOTALL)

SummaryRows: TypeAlias = Literal["skip", "keep"]


@dataclass(frozen=True, slots=True)
class HeaderMap:
    """A part left unset goes by the standard headers; `input` then takes every column that remains.

    The input is an object with a field for each header. It is the cell itself where the only one is
    called `input`, or with `bare_input`. There `keep_header` notes the header in the row's metadata.
    The headers in `unused` feed nothing, even a standard one. Without `summary_rows`, a table that has any is
    refused.
    """

    sheet: str | None = None
    input: Sequence[str] | None = None
    expected_output: str | None = None
    metadata: Sequence[str] | None = None
    bare_input: bool = False
    keep_header: bool = False
    summary_rows: SummaryRows | None = None
    encoding: str | None = None
    unused: Sequence[str] | None = None

    @property
    def named(self) -> list[str]:
        expected = [self.expected_output] if self.expected_output else []
        return [*(self.input or ()), *expected, *(self.metadata or ())]

    def knows(self, header: str) -> bool:
        """Whether this is a standard header or a mapped one."""
        name = folded(header).removesuffix(JSON_SUFFIX)
        return name == "input" or name in _EXPECTED or _is_metadata(name) or name in map(folded, self.named)


def folded(header: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", header).casefold().split())


def listed(names: Sequence[str]) -> str:
    shown = ", ".join(f"`{name[:80]}`" for name in names[:_HEADERS_LISTED])
    return f"{shown} and {len(names) - _HEADERS_LISTED:,} more" if len(names) > _HEADERS_LISTED else shown


def _is_metadata(header: str) -> bool:
    return folded(header).partition(".")[0] == "metadata"


def pick(name: str, among: Sequence[str], what: str, field: str) -> str:
    """The header or sheet that `name` means, in whichever letter case."""
    if name in among:
        return name
    fitting = [candidate for candidate in among if folded(candidate) == folded(name)]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Invalid(f"`{name[:80]}` fits the {what}s {listed(fitting)}. Spell it as one.", field=[field])
    raise Invalid(
        f"There is no {what} `{name[:80]}`.{did_you_mean(name, among)} The {what}s are {listed(among)}.",
        field=[field],
    )


def first_guess(headers: Sequence[str], mapping: HeaderMap) -> HeaderMap:
    """A start for a person to correct, where `mapping` does not work. No answer is among its inputs."""
    metadata = [header for header in headers if _is_metadata(header)]
    inputs = [header for header in headers if header not in metadata and folded(header) not in _EXPECTED]
    return replace(mapping, input=inputs, expected_output=None, metadata=metadata)


def scorers_header(headers: Sequence[str], records: Sequence[Mapping[str, Json]]) -> str | None:
    """The column of the rows' own scorers. One of that name that holds none, such as players, is data."""
    for header in headers:
        if folded(header) == "scorers":
            cells = (record.get(header) for record in records)
            if any(_KIND_KEY.match(jsontext.as_text(cell)) or _lists_kinds(cell) for cell in cells if cell):
                return header
    return None


def _lists_kinds(cell: Json) -> bool:
    names = re.fullmatch(r'\s*\[\s*"(\w+)"[\w\s,"]*\]\s*', jsontext.as_text(cell))
    return names is not None and names[1] in KINDS


def _scorers_in(cell: Json) -> Json:
    if isinstance(cell, str):
        try:
            cell = parse(cell) if cell.strip() else None
        except ValueError as error:
            raise Invalid(f"`scorers` is not JSON: {error}.") from None
    return [cell] if isinstance(cell, dict) else cell or None


class CaseMaker:
    """Turns records with these headers into cases. `applied` is the mapping with nothing left unset.

    `scorers` is what `scorers_header` found.
    """

    def __init__(self, headers: Sequence[str], mapping: HeaderMap, scorers: str | None = None) -> None:
        inputs = {pick(name, headers, "header", "input"): name for name in mapping.input or ()}
        metadata = {pick(name, headers, "header", "metadata"): name for name in mapping.metadata or ()}
        if scorers and scorers not in inputs:
            metadata[scorers] = ROW_SCORERS
        free = [header for header in headers if header not in inputs and header not in metadata]
        if mapping.expected_output:
            expected = [pick(mapping.expected_output, headers, "header", "expected_output")]
        else:
            expected = [header for header in free if folded(header) in _EXPECTED]
        if len(expected) > 1:
            raise Invalid(f"The headers {listed(expected)} each mean the expected output. Keep or map one.")
        free = [header for header in free if header not in expected]
        metadata |= {header: header for header in free if _is_metadata(header)}
        # A column with a standard name for the answer never reaches the model unless it is asked for.
        inputs = inputs or {
            header: header for header in free if header not in metadata and folded(header) not in _EXPECTED
        }
        if not inputs:
            raise Invalid(f"No column is left for the input. The headers are {listed(headers)}.")
        self._inputs = {
            header: "input" if folded(name) == "input" else name for header, name in inputs.items()
        }
        if len(set(self._inputs.values())) < len(inputs):
            raise Invalid("Two headers are called `input`. Rename one.")
        self._expected = expected[0] if expected else None
        self._metadata = {
            header: name[len(_METADATA_PREFIX) :].strip() if _is_metadata(name) else name
            for header, name in metadata.items()
        }
        self._bare = len(inputs) == 1 and (mapping.bare_input or "input" in self._inputs.values())
        named = self._bare and mapping.keep_header and "input" not in self._inputs.values()
        self._noted = {INPUT_HEADER: next(iter(inputs))} if named else {}
        self.applied = replace(
            mapping,
            input=list(inputs),
            expected_output=self._expected,
            metadata=list(metadata),
            bare_input=self._bare,
        )

    def case(self, record: Mapping[str, Json]) -> Case:
        fields = {name: record[header] for header, name in self._inputs.items() if header in record}
        row_input = next(iter(fields.values()), None) if self._bare else fields or None
        if row_input is None:
            raise Invalid(f"The row has no input: it lacks {listed(list(self._inputs))}.")
        metadata: dict[str, Json] = dict(self._noted)
        for header, name in self._metadata.items():
            value = _scorers_in(record.get(header)) if name == ROW_SCORERS else record.get(header)
            if not name and isinstance(value, dict):
                metadata |= value
            elif value is not None:
                metadata[name or "metadata"] = value
        return Case(row_input, record.get(self._expected) if self._expected else None, metadata or None)
