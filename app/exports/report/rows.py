"""The rows that a report shows. They are chosen by their scores, so only the chosen ones' texts are read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.columns.variants import Variant
from app.core.jsontext import Json
from app.core.names import column_letter
from app.exports.figures import counted, one_line
from app.exports.report.plots import NAME_CHARACTERS
from app.exports.report.texts import excerpt
from app.exports.results import Entry, Results
from app.exports.shown_rows import own_input
from app.runs.results.analysis import Analysis
from app.runs.results.fields import WRONG_FIELD
from app.runs.results.filters import RowFilter
from app.runs.results.pairing import gain
from app.runs.results.tally import SAME_SCORE, Tally, mixes_judges
from app.runs.states import CellStatus
from app.scorers.checks.pairs import IS_BASELINE
from app.scorers.scores import Outcome, Score
from app.stats.parts import PartKind
from proofboard.rendering import templates

_MOST_WORSE = 30
_MOST_OF_OTHERS = 10
_MOST_PARTS = 3
# Of one group, so that many columns make for fewer rows.
_MOST_ANSWERS = 150
_MOST_REPEATS = 3
_MOST_INPUT_FIELDS = 8
_TEXT_CHARACTERS = 800
_REASON_CHARACTERS = 400


@dataclass(frozen=True, slots=True)
class Grade:
    text: str
    tone: str


@dataclass(slots=True)
class Answer:
    """It stands for `times` repeats, which had the same grades."""

    letter: str
    name: str
    grades: list[Grade]
    text: str
    reasons: list[str]
    times: int = 1


@dataclass(slots=True)
class Row:
    """`number` counts from 1. `given` has the input's fields and the expected output, each with its name."""

    number: int
    given: list[tuple[str, str]]
    answers: list[Answer] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Group:
    """`selection` says which of its rows are shown."""

    title: str
    selection: str
    rows: list[Row]


def _grade(score: Score, *, named: bool) -> Grade:
    if score.outcome != Outcome.SCORED:
        text, tone = "baseline" if score.error_code == IS_BASELINE.problem.code else "unscored", "neutral"
    elif score.unreadable:
        text, tone = "unreadable", "bad"
    elif score.passed is not None:
        text, tone = ("pass", "good") if score.passed else ("fail", "bad")
    else:
        text, tone = one_line(score.label or f"{score.value or 0:.4g}", NAME_CHARACTERS), "info"
    return Grade(f"{one_line(score.scorer_name, NAME_CHARACTERS)}: {text}" if named else text, tone)


def _answer(entry: Entry) -> Answer:
    cell, answer = entry.cell, entry.cell.answer
    if cell.status != CellStatus.DONE:
        grade = Grade(answer.error_code or cell.status.lower(), "warn")
        return Answer(
            entry.letter, entry.name, [grade], excerpt(answer.error_message or "", _REASON_CHARACTERS), []
        )
    return Answer(
        entry.letter,
        entry.name,
        [_grade(score, named=len(cell.scores) > 1) for score in cell.scores],
        excerpt(answer.output or answer.tool_calls_text or "", _TEXT_CHARACTERS),
        [
            excerpt(one.reasoning, _REASON_CHARACTERS)
            for one in cell.scores
            if one.reasoning and not one.passed
        ],
    )


def _given(entry: Entry, recorded: Sequence[str]) -> list[tuple[str, str]]:
    """Without the fields that hold `recorded` outputs, which are shown as answers."""
    if entry.case is None:
        return []
    given, expected = templates.without(own_input(entry.case.input), recorded), entry.case.expected_output
    fields: list[tuple[str, Json]] = list(given.items()) if isinstance(given, dict) else [("Input", given)]
    if rest := fields[_MOST_INPUT_FIELDS:]:
        fields[_MOST_INPUT_FIELDS:] = [("…", f"[{counted(len(rest), 'more field')}]")]
    fields += [] if expected is None else [("Expected", expected)]
    return [(one_line(name, NAME_CHARACTERS), excerpt(value, _TEXT_CHARACTERS)) for name, value in fields]


async def _read(results: Results, positions: Sequence[int]) -> list[Row]:
    rows: list[Row] = []
    recorded = [name for one in results.summaries for name in Variant.load(one.column.variant).hidden]
    async for entry in results.entries(RowFilter(rows=tuple(positions))):
        if entry.cell.stale:
            continue
        if not rows or rows[-1].number != entry.row + 1:
            rows.append(Row(entry.row + 1, _given(entry, recorded)))
        answer = _answer(entry)
        repeats = [one for one in rows[-1].answers if one.letter == answer.letter]
        if alike := next((one for one in repeats if one.grades == answer.grades), None):
            alike.times += 1
        elif len(repeats) < _MOST_REPEATS:
            rows[-1].answers.append(answer)
    return rows


def _moved(tally: Tally, baseline: int) -> tuple[set[int], set[int]]:
    """The rows in which some column has a worse first score than the baseline, and a better one."""
    worse, better = set[int](), set[int]()
    for column in tally.columns if tally.scorers else ():
        if mixes_judges([tally.columns[baseline], column], 0):
            continue
        pairs = zip(tally.columns[baseline].scores[0].means, column.scores[0].means, strict=True)
        for row, (before, after) in enumerate(pairs):
            if before is not None and after is not None and abs(after - before) > SAME_SCORE:
                (better if gain(before, after, tally.scorers[0].check.scale) > 0 else worse).add(row)
    return worse, better


async def _rows_behind_the_verdicts(
    results: Results, analysis: Analysis, worse: set[int]
) -> list[tuple[str, set[int]]]:
    """Of each slice, class or field that a verdict names, since a sample of all rows may well miss those."""
    groups: dict[str, set[int]] = {}
    places = {column_letter(place): place for place in range(len(analysis.tally.columns))}
    for summary in results.summaries:
        for part in summary.comparisons[0].worse_parts if summary.comparisons else ():
            if part.name is None or len(groups) == _MOST_PARTS:
                continue
            name = one_line(part.name, NAME_CHARACTERS)
            if part.kind is PartKind.FIELD:
                sides = (
                    summary.column.position if results.run else places[summary.column.letter],
                    analysis.method.baseline,
                )
                wanted = (RowFilter(slice=(WRONG_FIELD, part.name), columns=frozenset([at])) for at in sides)
                after, before = [set(await analysis.matching(one)) for one in wanted]
                groups[f"{summary.column.letter} loses the field “{name}”"] = after - before
            elif part.kind in (PartKind.CLASS, PartKind.SLICE) and part.within:
                within = (
                    "the class" if part.kind is PartKind.CLASS else one_line(part.within, NAME_CHARACTERS)
                )
                inside = await analysis.matching(RowFilter(slice=(part.within, part.name)))
                groups[f"Worse in {within} “{name}”"] = worse.intersection(inside)
    return list(groups.items())


def _spread(positions: Sequence[int], most: int) -> Sequence[int]:
    """At even steps, since the first rows of a sorted file are all of one kind."""
    if len(positions) <= most:
        return positions
    return [positions[step * len(positions) // most] for step in range(most)]


async def row_groups(results: Results, analysis: Analysis) -> list[Group]:
    """No row is shown twice."""
    tally = analysis.tally
    if not results.summaries:
        return []
    worse, better = _moved(tally, analysis.method.baseline)
    errors = {row for column in tally.columns for row in column.failed}
    differing = set(await analysis.matching(RowFilter(differences=True)))
    wanted = [
        *((*part, _MOST_OF_OTHERS) for part in await _rows_behind_the_verdicts(results, analysis, worse)),
        ("Worse than the baseline", worse, _MOST_WORSE),
        ("Better than the baseline", better, _MOST_OF_OTHERS),
        (
            "Different in another way" if tally.scorers else "Different",
            differing - worse - better,
            _MOST_OF_OTHERS,
        ),
        ("With an error", errors, _MOST_OF_OTHERS),
    ]
    if not differing:
        failing = set(await analysis.matching(RowFilter(failures=True)))
        wanted.append(("Not passed", failing - errors, _MOST_WORSE))
    if not any(rows for _, rows, _ in wanted):
        answered = {
            row for one in tally.columns for row, output in enumerate(one.outputs) if output is not None
        }
        wanted.append(("Answered", answered, _MOST_OF_OTHERS))

    groups, shown = [], set[int]()
    for title, rows, most in wanted:
        if not rows:
            continue
        left = sorted(rows - shown)
        chosen = _spread(left, min(most, max(1, _MOST_ANSWERS // len(tally.columns))))
        shown.update(chosen)
        selection = _selection(len(rows), len(rows) - len(left), len(chosen))
        groups.append(Group(title, selection, await _read(results, chosen) if chosen else []))
    return groups


def _selection(total: int, above: int, chosen: int) -> str:
    rows = counted(total, "row") + (f", {above:,} of them shown above" if above else "")
    if above + chosen < total:
        return f"{rows}. Here are {chosen:,}{' more' * bool(above)}, taken at even steps from first to last."
    return f"{rows}." if above else f"{rows}, shown below."
