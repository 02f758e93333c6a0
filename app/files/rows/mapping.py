"""How a row file is to be read, as a board file's `rows` or an upload says it."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json

# Ends the header of a table's column whose cells are JSON.
JSON_SUFFIX = ":json"
EXPECTED = ("expected_output", "expected output", "expected")
_HEADERS_LISTED = 30
_LONGEST_NAME = 1_000
_MOST_NAMES = 2_000

SummaryRows: TypeAlias = Literal["skip", "keep"]


@dataclass(frozen=True, slots=True)
class HeaderMap:
    """A part left unset goes by the standard headers; `input` then takes every column that remains.

    The input is an object with a field for each header. It is the cell itself where the only one is
    called `input`, or with `bare_input`. There `keep_header` notes the header in the row's metadata.
    The headers in `unused` feed nothing, even a standard one. Without `summary_rows`, a table that has any is
    refused. A field that is `in_templates` stays in the input as it is, unless it is mapped or standard.
    `expected_fields` makes the expected output an object with a field for each of these headers.
    Without `detect_shape`, chat records and a lone JSON object are read field by field, like any other row.
    The other parts are the keys of those names in docs/row-files.md.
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
    path: str | None = None
    headers: Sequence[str] | None = None
    chat: str | None = None
    any_of: bool | None = None
    separator: str | None = None
    labels: Sequence[str] | None = None
    extract: Json = None
    limit: int | None = None
    sample: int | None = None
    seed: int | None = None
    in_templates: Sequence[str] = ()
    expected_fields: Sequence[str] | None = None
    detect_shape: bool = True

    @property
    def named(self) -> list[str]:
        expected = [*filter(None, (self.expected_output, self.chat)), *(self.expected_fields or ())]
        return [*(self.input or ()), *expected, *(self.metadata or ())]

    def knows(self, header: str) -> bool:
        """Whether this is a standard header or a mapped one."""
        name = folded(header).removesuffix(JSON_SUFFIX)
        return name == "input" or name in EXPECTED or is_metadata(name) or name in map(folded, self.named)

    def check(self) -> None:
        """Refuse what is wrong whatever the file."""
        for key, least in (("limit", 1), ("sample", 1), ("seed", 0)):
            if (number := getattr(self, key)) is not None and number < least:
                raise Invalid(f"`{key}` must be at least {least}, not {number}.", field=[key])
        if self.seed is not None and not self.sample:
            raise Invalid("`seed` picks the rows of a `sample`. Give that too.", field=["seed"])
        for key in ("input", "expected_output", "expected_fields", "metadata", "path", "headers", "labels"):
            names = [given] if isinstance(given := getattr(self, key) or [], str) else given
            if len(names) > _MOST_NAMES or any(len(name) > _LONGEST_NAME for name in names):
                raise Invalid(
                    f"`{key}` takes at most {_MOST_NAMES:,} names of {_LONGEST_NAME:,} characters.",
                    field=[key],
                )
        for key in ("expected_output", "chat", "any_of", "separator", "labels", "extract"):
            if self.expected_fields and getattr(self, key):
                raise Invalid(f"`{key}` does not go with an expected output of several fields.", field=[key])
        if self.headers and not any(map(str.strip, self.headers)):
            raise Invalid("`headers` names no column.", field=["headers"])


def folded(header: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", header).casefold().split())


def listed(names: Sequence[str]) -> str:
    shown = ", ".join(f"`{name[:80]}`" for name in names[:_HEADERS_LISTED])
    return f"{shown} and {len(names) - _HEADERS_LISTED:,} more" if len(names) > _HEADERS_LISTED else shown


def is_metadata(header: str) -> bool:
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
