"""What a run of the Python API gives back."""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from html import escape
from statistics import fmean
from typing import TYPE_CHECKING, Any

from proofboard.conditions import CHECKED, Condition, check, locate_in_summaries, parse_condition

if TYPE_CHECKING:
    from pandas import DataFrame

_WORST_ROWS = 5
_QUOTED_CHARACTERS = 200


class Result:
    """A run that has ended. `print` gives the command's summary, and a notebook shows a table."""

    def __init__(self, as_json: bytes, report: Mapping[str, Any]) -> None:
        self._json = as_json
        self._report = report

    @cached_property
    def _run(self) -> dict[str, Any]:
        return self.to_dict()

    @property
    def id(self) -> str:
        """The run's id, which `against=` takes."""
        return str(self._run["id"])

    @property
    def url(self) -> str | None:
        """Its page, where it ran on a server."""
        url: str | None = self._report["url"]
        return url

    @property
    def complete(self) -> bool:
        """False where a cell or a score failed, the budget ran out, or the run was cancelled."""
        return bool(self._report["complete"])

    @property
    def verdict(self) -> str:
        """A line for each column that is compared with the first; empty where there is none.

        Where people's labels have corrected a judge, that verdict leads and the judge's own follows.
        """
        return "\n".join(self._report["overview"]["verdicts"])

    @property
    def agreement(self) -> dict[str, dict[str, Any] | None]:
        """By a judge's name, its `n`, `rate`, `low`, `high` and `kappa` against people; None if unchecked."""
        metrics = self._run["summaries"][0]["metrics"]
        return {one["scorerName"]: one["judgeCheck"]["agreement"] for one in metrics if one["judgeCheck"]}

    @property
    def slices(self) -> list[dict[str, Any]]:
        """Each with its `field`, `value` and `rows`, and `results` for each scorer and column."""
        return list(self._run.get("slices") or ())

    @property
    def classes(self) -> dict[str, Any] | None:
        """The `labels`, and in `columns` each one's confusion matrix and figures; None without classes."""
        classes: dict[str, Any] | None = self._run.get("classes")
        return classes

    @property
    def fields(self) -> list[dict[str, Any]]:
        """Of a `fields` scorer: each with its `name` and `rows`, and `results` for each column."""
        return list(self._run.get("fields") or ())

    @property
    def picked(self) -> bool:
        """Whether it ran with `only_failures` or `row`. It then gives no verdict, and meets no condition."""
        return bool(self._run.get("picked"))

    @property
    def failed_rows(self) -> list[int]:
        """The rows, from 1 as `row=` takes them, in which an answer or a score failed or did not pass."""
        own = (cell for cell in self._run["cells"] if not (self._run["against"] and cell["column"] == "A"))
        return sorted({cell["row"] + 1 for cell in own if _has_failed(cell)})

    @property
    def brief(self) -> str:
        """The verdict or, where nothing is compared, the means; then any warnings, and the link."""
        overview = self._report["overview"]
        lines = overview["verdicts"] or ["  ".join(filter(None, line)) for line in overview["table"][1:]]
        return "\n".join(
            [*lines, *(text for text, warns in self._notes() if warns), *filter(None, [self.url])]
        )

    def require(self, *conditions: str) -> None:
        """Raises `AssertionError` unless the run is complete and each condition holds.

        A condition is such as `"new not-worse"`, `"B better"`, `"new.exact>=0.9"`, `"polite checked"`
        or `"new not-worse in every slice"`. One that cannot be read, or that names what the run lacks, is a
        `ValueError`.
        """
        __tracebackhide__ = True
        lines = []
        for condition in map(parse_condition, conditions):
            finding = check(condition, self._run["summaries"], self._run["margin"], self.slices)
            if not finding.met:
                lines += [f"Not met: `{finding.condition}`. {finding.measured}", *self._worst_rows(condition)]
        if not self.complete:
            lines += ["The run is incomplete.", *(text for text, warns in self._notes() if warns)]
        if lines:
            raise AssertionError("\n".join([*lines, *filter(None, [self.url])]))

    def to_dict(self) -> dict[str, Any]:
        """What `proofboard run --json` prints."""
        run: dict[str, Any] = json.loads(self._json)
        return run

    def to_pandas(self) -> "DataFrame":
        """A line for each cell, with `score.NAME` and `note.NAME` for each scorer."""
        try:
            import pandas
        except ImportError:
            raise ImportError("`to_pandas` needs pandas: pip install pandas") from None
        scorers = [metric["scorerName"] for metric in self._run["summaries"][0]["metrics"]]
        lines = pandas.DataFrame([_line(cell, scorers) for cell in self.to_dict()["cells"]])
        return lines.astype({"cost_usd": float, **{f"score.{name}": float for name in scorers}})

    def __str__(self) -> str:
        return str(self._report["summary"]).rstrip()

    def __repr__(self) -> str:
        overview = self._report["overview"]
        return (
            f"<Result of {overview['title']!r}: {'. '.join([overview['size'], *overview['verdicts'][:1]])}>"
        )

    def _repr_html_(self) -> str:
        overview = self._report["overview"]

        def text(value: str) -> str:
            # A notebook would take what lies between two dollar signs for mathematics.
            return escape(value).replace("$", "<span>$</span>")

        def line(values: list[str], tag: str) -> str:
            return (
                "<tr>"
                + "".join(f'<{tag} style="text-align: left">{text(one)}</{tag}>' for one in values)
                + "</tr>"
            )

        def table(lines: list[list[str]]) -> str:
            body = "".join(line(one, "td") for one in lines[1:])
            return f"<table><thead>{line(lines[0], 'th')}</thead><tbody>{body}</tbody></table>"

        parts = [f"<p><b>{text(overview['title'])}</b>: {text(overview['size'])}</p>"]
        if overview["table"]:
            parts.append(table(overview["table"]))
        parts += [f"<p><b>{text(verdict)}</b></p>" for verdict in overview["verdicts"]]
        parts += [f"<p>{text(note)}</p>" for note, _ in self._notes()]
        parts += [
            f"<details><summary>{text(one['title'])}</summary>{table(one['lines'])}</details>"
            for one in overview["slice_tables"]
        ]
        if self.url:
            parts.append(f'<p><a href="{escape(self.url)}">{text(self.url)}</a></p>')
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'

    def _notes(self) -> list[tuple[str, bool]]:
        return [
            (f"{one['text']} {one['quote']}".strip(), one["warns"])
            for one in self._report["overview"]["notes"]
        ]

    def _worst_rows(self, condition: Condition) -> list[str]:
        """Those that lost most against the baseline or, for a bound, lie furthest from it."""
        if condition.test == CHECKED or condition.on_slices:
            return []
        summaries = self._run["summaries"]
        column, scorer = locate_in_summaries(condition, summaries)
        metric, letter = summaries[column]["metrics"][scorer], summaries[column]["column"]
        baseline = next(one["column"] for one in summaries if one["isBaseline"])
        letters = [baseline, letter] if condition.compares else [letter]
        scored = defaultdict[int, dict[str, list[tuple[float, Any]]]](lambda: defaultdict(list))
        is_pairwise = (
            condition.compares and summaries[column]["comparisons"][scorer]["decidedByPosition"] is not None
        )
        for cell in self._run["cells"]:
            if is_pairwise and cell["column"] == baseline:
                # It has no score of its own, and would tie with itself.
                scored[cell["row"]][baseline].append((0.5, cell))
                continue
            score = next((one for one in cell["scores"] if one["scorerId"] == metric["scorerId"]), None)
            if cell["column"] in letters and score and score["value"] is not None:
                scored[cell["row"]][cell["column"]].append((score["value"], cell))
        low_is_bad = metric["higherIsBetter"] if condition.compares else "<" not in condition.test
        losses = {}
        for row, sides in scored.items():
            if len(sides) == len(letters):
                means = [fmean(value for value, _ in sides[one]) for one in letters]
                reference = means[0] if condition.compares else condition.bound
                losses[row] = (reference - means[-1]) * (1 if low_is_bad else -1)
        worst = sorted((row for row in losses if losses[row] > 0), key=lambda row: -losses[row])
        lines = [f"The worst rows, of {len(worst):,}:"] if worst else []
        for row in worst[:_WORST_ROWS]:
            shown = [
                (min if low_is_bad else max)(scored[row][one], key=lambda pair: pair[0]) for one in letters
            ]
            first = shown[0][1]
            lines.append(f"  Row {row + 1}: {_quoted(first['input'])}")
            if first["expectedOutput"] is not None:
                lines.append(f"    expected: {_quoted(first['expectedOutput'])}")
            lines += [
                f"    {cell['columnName']} ({value:g}): "
                + (_wrong_fields(cell, metric["scorerId"]) or _quoted(cell["output"]))
                for value, cell in shown
            ]
        return lines


def _has_failed(cell: Mapping[str, Any]) -> bool:
    failed = (score["outcome"] == "FAILED" or score["passed"] is False for score in cell["scores"])
    return cell["status"] == "FAILED" or any(failed)


def _wrong_fields(cell: Mapping[str, Any], scorer_id: str) -> str | None:
    score: Mapping[str, Any] = next((one for one in cell["scores"] if one["scorerId"] == scorer_id), {})
    return " ".join(score["reasoning"].split()) if score.get("fields") and not score["unreadable"] else None


def _quoted(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= _QUOTED_CHARACTERS else f"{text[: _QUOTED_CHARACTERS - 1]}…"


def _problem(record: Mapping[str, Any]) -> str | None:
    error = record.get("error")
    return f"{error['code']}: {error['message']}" if error else None


def _line(cell: Mapping[str, Any], scorers: list[str]) -> dict[str, Any]:
    """Its names are those of a CSV export."""
    line = {name: cell[name] for name in ("row", "column")} | {
        "name": cell["columnName"],
        "repeat": cell["repeat"],
    }
    line |= {"input": cell["input"], "expected_output": cell["expectedOutput"]}
    line |= {"output": cell["output"], "status": cell["status"]}
    scores, usage = {score["scorerName"]: score for score in cell["scores"]}, cell["usage"] or {}
    for name in scorers:
        score = scores.get(name, {})
        line[f"score.{name}"] = score.get("value")
        line[f"note.{name}"] = _problem(score) or score.get("reasoning") or score.get("label")
    return line | {
        "error": _problem(cell),
        "context": cell.get("context"),
        "model": cell["model"],
        "input_tokens": usage.get("inputTokens"),
        "output_tokens": usage.get("outputTokens"),
        "cost_usd": cell["cost"],
        "latency_ms": cell["latencyMs"],
        "reused": cell["reused"],
        "metadata": cell["metadata"],
        "labels": cell["labels"],
        "comments": cell["comments"],
        "finish_reason": cell.get("finishReason"),
        "steps": cell.get("steps"),
    }
