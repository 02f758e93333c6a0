"""Where the expected outputs are labels: which label each column answers for which."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from app.columns.variants import Variant
from app.core.store import sql
from app.runs.models import RunColumn
from app.runs.results.slicing import VALUE_CHARACTERS, Slice, folded
from app.runs.results.tally import ColumnTally, Tally
from app.scorers.checks.bounds import COMPARED_CHARACTERS
from app.scorers.kinds.choice import ChoiceReader
from app.scorers.kinds.text import Exact
from app.stats.classification import ClassFigures, class_figures, macro_f1

_MOST_LISTED = 10
_ANSWERS_AT_A_TIME = 200


@dataclass(frozen=True, slots=True)
class UnknownAnswer:
    text: str
    count: int


@dataclass(frozen=True, slots=True)
class ConfusionChange:
    """Over the rows that both columns answered. `answered` is None for answers that are no known label."""

    expected: str
    answered: str | None
    baseline_count: int
    count: int


@dataclass(frozen=True, slots=True)
class ColumnClasses:
    """`matrix` has a line for each expected label: a count for each answered one, and last for none."""

    column: RunColumn
    matrix: list[list[int]]
    per_class: list[ClassFigures]
    macro_f1: float | None
    unknown: int
    unknown_answers: list[UnknownAnswer]
    changes: list[ConfusionChange]


@dataclass(frozen=True, slots=True)
class Classes:
    labels: list[str]
    columns: list[ColumnClasses]


def _label_reader(labels: Sequence[str], tally: Tally, column: RunColumn) -> Callable[[str], int | str]:
    """It gives the place of an output's label or, where it has none, the output's start."""
    extract, places = (
        Variant.load(column.variant).extractor(),
        {folded(one): at for at, one in enumerate(labels)},
    )
    # What the deciding scorer fails for a word too many must not count as right here.
    strict = bool(tally.scorers) and isinstance(tally.scorers[0].check, Exact)
    reader = None if strict else ChoiceReader(labels)

    def read(output: str) -> int | str:
        text = extract(output) if extract else output
        place = None if text is None else places.get(folded(text))
        if place is None and reader and text and len(text) <= COMPARED_CHARACTERS:
            place = places.get(folded(reader.read(text) or ""))
        return " ".join((text or output)[:VALUE_CHARACTERS].split()) if place is None else place

    return read


class AnswerLabels:
    """What each of a column's distinct outputs says, read once."""

    def __init__(self) -> None:
        self._known: dict[int, dict[str | None, int | str]] = {}

    async def read(
        self, tally: Tally, place: int, column: RunColumn, labels: Sequence[str]
    ) -> list[tuple[int | str, list[int]]]:
        """Each output's label with its rows."""
        known, answers = self._known.setdefault(place, {}), dict(tally.columns[place].answers or {})
        if new := [answer_id for digest, (answer_id, _) in answers.items() if digest not in known]:
            read = _label_reader(labels, tally, column)
            for start in range(0, len(new), _ANSWERS_AT_A_TIME):
                statement = "SELECT output_digest, COALESCE(output, '') FROM answer WHERE id IN ({})"
                found = await sql.select_in(statement, new[start : start + _ANSWERS_AT_A_TIME])
                known |= await asyncio.to_thread(dict, ((one[0], read(one[1])) for one in found))
        return [(known[digest], rows) for digest, (_, rows) in answers.items() if digest in known]


async def classes_of(
    tally: Tally,
    slices: Sequence[Slice],
    columns: Mapping[int, RunColumn],
    baseline: int,
    known: AnswerLabels,
) -> Classes | None:
    """Every repeat counts as an answer. A row with several acceptable answers is in no class."""
    classes = [one for one in slices if one.is_class]
    if not classes:
        return None
    labels, expected = (
        [one.value for one in classes],
        {row: at for at, one in enumerate(classes) for row in one.rows},
    )
    answers = {place: await known.read(tally, place, column, labels) for place, column in columns.items()}

    def confusion(place: int, beside: ColumnTally) -> Counter[tuple[int, int]]:
        """By expected and answered label, over the rows that `beside` has answered too."""
        return Counter(
            (expected[row], len(labels) if isinstance(label, str) else label)
            for label, rows in answers.get(place, ())
            for row in rows
            if row in expected and beside.outputs[row] is not None
        )

    found = []
    for place, column in columns.items():
        own, unknown = confusion(place, tally.columns[place]), Counter[str]()
        matrix = [[own[line, at] for at in range(len(labels) + 1)] for line in range(len(labels))]
        for label, rows in answers[place]:
            if isinstance(label, str) and (count := sum(row in expected for row in rows)):
                unknown[label] += count
        commonest = sorted(unknown.items(), key=lambda one: (-one[1], one[0]))[:_MOST_LISTED]
        changes = []
        if place != baseline:
            before, after = (
                confusion(baseline, tally.columns[place]),
                confusion(place, tally.columns[baseline]),
            )
            changes = _changes(labels, before, after)
        figures, examples = class_figures(labels, matrix), [UnknownAnswer(*one) for one in commonest]
        found.append(
            ColumnClasses(column, matrix, figures, macro_f1(figures), unknown.total(), examples, changes)
        )
    return Classes(labels, found)


def _changes(
    labels: Sequence[str], before: Counter[tuple[int, int]], after: Counter[tuple[int, int]]
) -> list[ConfusionChange]:
    """The mistakes whose counts differ most."""
    changed = [pair for pair in before | after if pair[0] != pair[1] and before[pair] != after[pair]]
    changed.sort(key=lambda pair: (-abs(after[pair] - before[pair]), pair))
    return [
        ConfusionChange(
            labels[line], labels[at] if at < len(labels) else None, before[line, at], after[line, at]
        )
        for line, at in changed[:_MOST_LISTED]
    ]
