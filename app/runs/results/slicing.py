"""Which rows belong to which slice: by a field's value, or by class where the expected outputs are labels."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from app.core import jsontext
from app.core.cases import ANY_OF, ROW_SCORERS, Case
from app.core.jsontext import Json
from app.core.store import sql
from proofboard.rendering import templates
from proofboard.rendering.templates import INPUT_HEADER

EXPECTED_OUTPUT = "expected_output"
NO_VALUE, OTHER_VALUES, SEVERAL_ANSWERS = "(none)", "(other)", "(several)"
MOST_VALUES = 200
VALUE_CHARACTERS = 200
# Where more rows than this have an expected output that no other row shares, those are answers, not labels.
_MOST_UNIQUE_SHARE = 0.2
_ROWS_AT_A_TIME = 500
_EXPECTED_AT_A_TIME = 10_000
# JSON writes no character of a label as more than six.
_READ_CHARACTERS = 6 * VALUE_CHARACTERS + 20


@dataclass(frozen=True, slots=True)
class Slice:
    """`rows` are places in a tally, in order."""

    field: str
    value: str
    rows: Sequence[int]
    is_class: bool = False


@dataclass(frozen=True, slots=True)
class RowSource:
    """Where a tally's rows are stored. `places` gives a position's row in the tally, where the two differ."""

    tables: str
    owner_id: str
    count: int
    places: Mapping[int, int] | None = None

    @staticmethod
    def of_run(run_id: str, count: int, places: Mapping[int, int] | None = None) -> "RowSource":
        return RowSource("run_row r JOIN row_text t ON t.id = r.text_id WHERE run_id", run_id, count, places)

    @staticmethod
    def of_board(board_id: str, count: int) -> "RowSource":
        return RowSource("board_row WHERE board_id", board_id, count)

    async def pages(self, columns: str, size: int) -> AsyncIterator[Sequence[Any]]:
        """Each row's place, and then `columns`. The first page is small, since it often shows enough."""
        start, end = 0, _ROWS_AT_A_TIME
        statement = f"SELECT position, {columns} FROM {self.tables} = ? AND position >= ? AND position < ?"
        while start < self.count:
            rows = await sql.select(
                f"{statement} ORDER BY position", self.owner_id, start, min(end, self.count)
            )
            places = self.places
            yield rows if places is None else [(places[at], *rest) for at, *rest in rows if at in places]
            start, end = end, end + size


def folded(value: str) -> str:
    """Spellings that differ only in letter case or spacing are one value."""
    return " ".join(value.split()).casefold()


def _text(value: Json) -> str:
    return " ".join(jsontext.as_text(value)[:VALUE_CHARACTERS].split())


def values_in(case: Case, field: str) -> list[str]:
    """From the metadata, or else the input, where a spreadsheet's other columns go. A list gives several."""
    for holder, path in ((case.metadata, field.removeprefix("metadata.")), (case.input, field)):
        with suppress(KeyError):
            found = templates.find(holder, path)
            items = found if isinstance(found, list) else [found]
            return [text for item in items if item is not None and (text := _text(item))]
    return []


def fields_in(cases: Iterable[Case]) -> dict[str, list[Json]]:
    """The values of each field of these rows' metadata and inputs."""
    found = defaultdict(list)
    for case in cases:
        for holder in (case.metadata, case.input):
            for name, value in holder.items() if isinstance(holder, dict) else ():
                if name not in (INPUT_HEADER, ROW_SCORERS):
                    found[name].append(value)
    return found


class _Groups:
    """Rows by value, under the spelling that came first."""

    def __init__(self) -> None:
        self.rows: dict[str, list[int]] = defaultdict(list)
        self._spellings: dict[str, str] = {}

    def add(self, value: str, rows: Iterable[int]) -> None:
        self.rows[self._spellings.setdefault(folded(value), value)] += rows

    def slices(self, field: str, *, are_classes: bool = False) -> list[Slice]:
        """The largest first. Past the limit, the smallest share one slice."""
        groups = sorted(self.rows.items(), key=lambda group: (-len(group[1]), group[0]))
        if len(groups) > MOST_VALUES:
            pooled = [row for _, rows in groups[MOST_VALUES - 1 :] for row in rows]
            groups[MOST_VALUES - 1 :] = [(OTHER_VALUES, pooled)]
        return [
            Slice(field, value, sorted(set(rows)), are_classes and value != SEVERAL_ANSWERS)
            for value, rows in groups
        ]


class ExpectedOutputs:
    """Groups rows by their expected outputs as stored, and says whether those are a small set of labels."""

    def __init__(self) -> None:
        self._groups = _Groups()
        self._all_labels = True

    def add(self, rows: Iterable[Sequence[Any]]) -> None:
        """Each has its place and its expected output as JSON, which may be cut short."""
        by_text = defaultdict(list)
        for row, text in rows:
            by_text[text].append(row)
        for text, some in by_text.items():
            if text is not None and (value := self._value(text)):
                self._groups.add(value, some)

    def _value(self, text: str) -> str:
        if len(text) >= _READ_CHARACTERS:
            several = text.startswith(f'{{"{ANY_OF}":[')
            self._all_labels &= several
            return SEVERAL_ANSWERS if several else _text(text.removeprefix('"'))
        case = Case(None, jsontext.load(text))
        expected, *others = case.acceptable or [case.expected_output]
        if others:
            return SEVERAL_ANSWERS
        written = jsontext.as_text(expected).strip()
        self._all_labels &= not (
            isinstance(expected, dict | list) or "\n" in written or len(written) > VALUE_CHARACTERS
        )
        return _text(expected)

    @property
    def may_be_labels(self) -> bool:
        return self._all_labels and len(self._groups.rows) <= MOST_VALUES

    def slices(self, *, asked_for: bool) -> list[Slice]:
        """Unless they were asked for, there are none but classes."""
        sizes = [len(rows) for value, rows in self._groups.rows.items() if value != SEVERAL_ANSWERS]
        labels = self.may_be_labels and len(sizes) > 1
        if asked_for or (labels and sizes.count(1) <= _MOST_UNIQUE_SHARE * sum(sizes)):
            return self._groups.slices(EXPECTED_OUTPUT, are_classes=labels)
        return []


async def _by_expected_output(source: RowSource, *, asked_for: bool) -> list[Slice]:
    expected = ExpectedOutputs()
    async for rows in source.pages(f"SUBSTR(expected_output, 1, {_READ_CHARACTERS})", _EXPECTED_AT_A_TIME):
        expected.add(rows)
        if not (asked_for or expected.may_be_labels):
            return []
    return expected.slices(asked_for=asked_for)


async def _cases(source: RowSource) -> AsyncIterator[list[tuple[int, Case]]]:
    async for rows in source.pages("input, metadata", _ROWS_AT_A_TIME):
        yield [(row, Case(jsontext.load(given), None, jsontext.load(about))) for row, given, about in rows]


async def load_slices(source: RowSource, fields: Sequence[str]) -> list[Slice]:
    """Those of `fields`, and then those by expected output."""
    groups = {field: _Groups() for field in fields if field != EXPECTED_OUTPUT}
    if groups:
        async for cases in _cases(source):
            for field, of_field in groups.items():
                for row, case in cases:
                    for value in values_in(case, field) or [NO_VALUE]:
                        of_field.add(value, [row])
    slices = [one for field, of_field in groups.items() for one in of_field.slices(field)]
    return slices + await _by_expected_output(source, asked_for=EXPECTED_OUTPUT in fields)


async def suggested_fields(source: RowSource) -> list[str]:
    """Those whose values repeat among the first rows."""
    async for cases in _cases(source):
        return [
            name
            for name, values in fields_in(case for _, case in cases).items()
            if not any(isinstance(value, dict) for value in values)
            and 3 * len(set(map(_text, values))) <= 2 * len(values)
        ][:MOST_VALUES]
    return []
