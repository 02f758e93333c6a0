"""What a board file says, as plain data. None stands for a key that was left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from app.columns.config import DEFAULT_KIND, KIND_OF_FIELD
from app.core.cases import Case
from app.core.jsontext import Json
from app.files.boards.document import Document
from proofboard.functions.definitions import Function


@dataclass(frozen=True, slots=True)
class FileProvider:
    name: str
    kind: str
    base_url: str | None = None
    default_model: str | None = None
    concurrency: int | None = None
    prices: dict[str, dict[str, Json]] | None = None
    requests_per_minute: int | None = None
    tokens_per_minute: int | None = None
    region: str | None = None
    project: str | None = None
    headers: dict[str, str] | None = field(default=None, repr=False)
    secret_headers: list[str] | None = None
    ca_certificate: str | None = None


@dataclass(frozen=True, slots=True)
class FileColumn:
    """Without a `kind`, it has one of `messages` (in OpenAI's form), a recorded `output` and a `target`."""

    name: str | None = None
    provider: str | None = None
    model: str | None = None
    messages: list[dict[str, Json]] = field(default_factory=list)
    params: dict[str, Json] = field(default_factory=dict)
    tools: list[Json] | None = None
    response_format: Json = None
    extract: Json = None
    output: str | None = None
    target: str | None = None
    kind: str | None = None
    options: dict[str, Json] = field(default_factory=dict)
    template: str | None = None
    attachments: list[str] = field(default_factory=list)
    tool_results: Json = None
    max_steps: int | None = None
    turns: Json = None
    user: Json = None
    # A named prompt, which gives whatever the other fields leave out.
    from_prompt: str | None = None

    @property
    def implied_kind(self) -> str:
        """What it is where the file does not say."""
        if self.target is not None:
            return KIND_OF_FIELD["target_id"]
        return DEFAULT_KIND if self.output is None else KIND_OF_FIELD["output"]


@dataclass(frozen=True, slots=True)
class FileScorer:
    name: str
    kind: str
    config: dict[str, Json] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class FileBudget:
    tokens: int | None = None
    usd: Decimal | None = None


@dataclass(frozen=True, slots=True)
class Source:
    """Where a board was read from. `row_lines` are lines of `row_file`, if the rows have their own file.

    `paths` are all the files that were read, and `guessed` names those whose encoding was a guess.
    """

    document: Document
    row_file: str | None = None
    row_lines: Sequence[int] = ()
    paths: Sequence[Path] = ()
    guessed: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class BoardFile:
    """`headers` are the row file's, or the fields of the rows in the board file itself.

    `code` has the functions that its columns and scorers name. It never leaves this machine.
    `files` has the rows' attachments, by their keys.
    """

    name: str
    columns: list[FileColumn]
    cases: list[Case]
    providers: list[FileProvider] = field(default_factory=list)
    scorers: list[FileScorer] = field(default_factory=list)
    repeats: int = 1
    budget: FileBudget | None = None
    stop_when_decided: bool = False
    margin: float = 0
    slice_by: list[str] = field(default_factory=list)
    description: str | None = None
    headers: list[str] = field(default_factory=list, compare=False)
    source: Source | None = field(default=None, compare=False, repr=False)
    code: list[Function] = field(default_factory=list, compare=False)
    files: dict[str, Path | bytes] = field(default_factory=dict, compare=False, repr=False)

    def place(self, path: Sequence[str]) -> str:
        """Where a refusal's `field` is, such as "board.yaml, line 14" or "tickets.csv, line 3".

        Steps may be spelt as in the API (`responseFormat`, `providerId`, a scorer's `config`), and a
        provider may go by its name or its index.
        """
        if self.source is None:
            return self.name
        steps = [str(step) for step in path]
        index = int(steps[1]) if steps[1:] and steps[1].isdecimal() else None
        if steps[:1] == ["rows"] and self.source.row_file and index is not None:
            lines = self.source.row_lines
            return (
                f"{self.source.row_file}, line {lines[index]}" if index < len(lines) else self.source.row_file
            )
        if steps[:1] == ["providers"] and index is not None and index < len(self.providers):
            steps[1] = self.providers[index].name
        if steps[:1] == ["scorers"] and steps[2:3] == ["config"]:
            del steps[2]
        steps = [_file_key(step) if depth in (0, 2) else step for depth, step in enumerate(steps)]
        return self.source.document.place(steps)


def _file_key(step: str) -> str:
    return re.sub("[A-Z]", r"_\g<0>", step).lower().removesuffix("_id")
