"""People's labels and comments, and what they add to a summary, in the formats that list their fields."""

from app.core.jsontext import Json
from app.exports.fields import pick
from app.exports.results import Entry

# For `pick`: the inner records of a metric, and of a comparison.
_CHECK = {"judge_check": "text checked optimistic agreement", "agreement": "n rate low high kappa"}
OF_METRIC = _CHECK | {"corrected": "rows mean low high"}


def of_comparison(*, camel: bool) -> dict[str, str]:
    named = (
        "pValue labelsNeeded failuresCouldChange" if camel else "p_value labels_needed failures_could_change"
    )
    return _CHECK | {
        "corrected": f"round rows wins losses ties difference low high decision sentence {named}"
    }


def remarks_json(entry: Entry) -> dict[str, Json]:
    """A note and a comment's text are bodies."""
    return {
        "labels": [
            pick(one, "scorerId scorerName value choice source random")
            | {"authorName": one.author, "note": one.note if entry.case else None}
            for one in entry.labels
        ],
        "comments": [
            {"authorName": one.author, "text": one.text if entry.case else None} for one in entry.comments
        ],
    }


def remarks_text(entry: Entry) -> list[str]:
    """The labels and the comments, each with a line for one, such as "Kim: polite: Fail: Too curt"."""
    remarks = remarks_json(entry)
    labels = [
        (one["authorName"], one["scorerName"], one["choice"] or f"{one['value']:g}", one["note"])
        for one in remarks["labels"]
    ]
    comments = [(one["authorName"], one["text"]) for one in remarks["comments"]]
    return ["\n".join(": ".join(filter(None, parts)) for parts in some) for some in (labels, comments)]
