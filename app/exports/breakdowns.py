"""Slices, classes and fields as JSON, under the names of the GraphQL schema."""

from collections.abc import Sequence

from app.core.jsontext import Json
from app.exports.fields import pick
from app.runs.results.classes import Classes
from app.runs.results.fields import FieldSummary
from app.runs.results.slices import SliceResult, SliceSummary

_COMPARISON = "wins losses ties difference low high decision settled tooSmall doubtful outcome"
_OF_CLASS = "label support predicted correct precision recall"
_OF_COLUMN = {
    "unknown_answers": "text count",
    "changes": "expected answered baselineCount count",
}


def _results(results: Sequence[SliceResult]) -> Json:
    return [
        {
            "column": result.column.letter,
            "scorerId": result.scorer.id,
            "scorerName": result.scorer.name,
            **pick(result, "n mean low high comparison", comparison=_COMPARISON),
        }
        for result in results
    ]


def slices_json(slices: Sequence[SliceSummary] | None) -> Json:
    if slices is None:
        return None
    return [{**pick(one, "field value isClass rows"), "results": _results(one.results)} for one in slices]


def fields_json(fields: Sequence[FieldSummary] | None) -> Json:
    if fields is None:
        return None
    return [{**pick(one, "name rows"), "results": _results(one.results)} for one in fields]


def classes_json(classes: Classes | None) -> Json:
    return classes and {
        "labels": classes.labels,
        "columns": [
            {
                "column": one.column.letter,
                "macroF1": one.macro_f1,
                "perClass": [pick(of, _OF_CLASS) | {"f1": of.f1} for of in one.per_class],
                **pick(one, "matrix unknown unknownAnswers changes", **_OF_COLUMN),
            }
            for one in classes.columns
        ],
    }
