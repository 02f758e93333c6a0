"""promptfoo's assertions as scorers, in the plain data of a board file.

    assertions = Assertions(folder, find_grader)
    row["scorers"] = assertions.row(Graded(asserts, variables, render, threshold=..., transform=...))
    board["scorers"] = assertions.scorers({column_name: its_providers_transform})  # after all rows
    assertions.unhonoured  # by name, place and reason

The first of the board's scorers passes where promptfoo passes the row. Each of the others is a `metric`.
Code stands in that data, and `read_board` makes it the board's `code`, which needs `--allow-code`.
What cannot be honoured raises nothing. It becomes a scorer that keeps its row from passing.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from app.core import templates
from app.core.jsontext import Json
from app.files.boards.document import Document
from app.files.boards.folder import Folder
from app.files.boards.scalars import as_setting


@dataclass(frozen=True, slots=True)
class Placed:
    """A value of the file, and its `place`, such as "tests.csv, line 3".

    `Placed.of` also knows the lines of its parts. `value` may be as a `Document` has it, or plain JSON.
    """

    value: Json
    place: str
    document: Document | None = None
    path: Sequence[str | int] = ()

    @classmethod
    def of(cls, value: Json, document: Document, *path: str | int) -> "Placed":
        return cls(value, document.place(path), document, path)

    def part(self, value: Json, *path: str | int) -> "Placed":
        if self.document is None:
            return Placed(value, self.place)
        return Placed.of(value, self.document, *self.path, *path)


@dataclass(frozen=True, slots=True)
class Graded:
    """How one row is graded: a test after `defaultTest`, scenarios and fan-out have been applied.

    `asserts` has each entry of `assert`. `render` fills a Nunjucks template with the given variables, or
    raises a `Refusal`. `transform` (or `postprocess`), `provider`, `rubric_prompt` and `factuality` are the
    test's `options`, and `scoring_function` is its `assertScoringFunction`.
    """

    asserts: Sequence[Placed]
    variables: Mapping[str, Json]
    render: Callable[[str, Mapping[str, Json]], str]
    threshold: Placed | None = None
    transform: Placed | None = None
    provider: Placed | None = None
    rubric_prompt: Placed | None = None
    factuality: Placed | None = None
    scoring_function: Placed | None = None


@dataclass(frozen=True, slots=True)
class Grader:
    """`provider` is a name among the board file's `providers`, and `params` are as a column's."""

    provider: str
    model: str
    params: Mapping[str, Json] = field(default_factory=dict)


# Takes a provider as promptfoo writes it (an id or `{id, config}`; None for the default), and whether it is
# to embed. It adds that provider to the board, or raises a `Refusal` that says why it cannot be honoured.
FindGrader = Callable[[Json, bool], Grader]


@dataclass(frozen=True, slots=True)
class Unhonoured:
    name: str
    place: str
    reason: str


_TEXT_KINDS = {
    "equals": "exact",
    "contains": "contains",
    "icontains": "contains",
    "starts-with": "starts_with",
}


class Assertions:
    """`file://` names are relative to `folder`. `unhonoured` has a fault once, however many rows share it."""

    def __init__(self, folder: Folder, find_grader: FindGrader) -> None:
        self._folder, self._find_grader = folder, find_grader
        self.unhonoured: list[Unhonoured] = []

    def row(self, graded: Graded) -> list[Json]:
        """The row's `scorers`. They are never empty: a test without assertions passes."""
        scorers = [self._assertion(one, graded) for one in graded.asserts]
        for name in ("threshold", "transform", "scoring_function"):
            if given := getattr(graded, name):
                scorers.append(self._unsupported(name, given))
        return scorers or [{"kind": "word_count", "min": 0}]

    def scorers(self, transforms: Mapping[str, Placed] | None = None) -> list[Json]:
        """The board's `scorers`. `transforms` has the providers', by the names of their columns."""
        return [{"kind": "checks", "name": "assertions"}]

    def _assertion(self, placed: Placed, graded: Graded) -> Json:
        given = as_setting(placed.value)
        name, value = str(given.get("type")), given.get("value")
        kind = _TEXT_KINDS.get(base := name.removeprefix("not-"))
        if not (kind and isinstance(value, str) and given.keys() == {"type", "value"}):
            return self._unsupported(name, placed)
        text = templates.literal(graded.render(value, graded.variables))
        options = {"whitespace": "keep", "ignore_case": base == "icontains", "negate": base != name}
        return {"kind": kind, "name": name, "value": text, **options}

    def _unsupported(self, name: str, placed: Placed) -> Json:
        if (fault := Unhonoured(name, placed.place, "No scorer does this.")) not in self.unhonoured:
            self.unhonoured.append(fault)
        return {"kind": "unsupported", "name": name, "reason": fault.reason}
