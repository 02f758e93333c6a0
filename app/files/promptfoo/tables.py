"""promptfoo's tests in CSV files and workbooks: the `__` columns, and the short form of an assertion."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.files.promptfoo.entries import Entry
from app.files.promptfoo.reading import Reading, script_in
from app.files.rows.delimited import Line, split_lines
from app.files.rows.mapping import pick
from app.files.rows.reader import without_fence
from app.files.yamltext.unquoted import meaning

_THRESHOLD_TYPES = """answer-relevance classifier context-faithfulness context-recall context-relevance cost
latency levenshtein perplexity perplexity-score rouge-l rouge-n rouge-s similar starts-with"""
_OTHER_TYPES = """agent-rubric bleu contains contains-all contains-any contains-html contains-json
contains-sql contains-xml conversation-relevance equals factuality finish-reason g-eval gleu guardrails
icontains icontains-all icontains-any is-html is-json is-refusal is-sql is-valid-function-call
is-valid-openai-function-call is-valid-openai-tools-call is-xml javascript llm-rubric meteor
model-graded-closedqa model-graded-factuality moderation pi python regex ruby search-rubric similar:cosine
similar:dot similar:euclidean skill-used tool-call-f1 trace-error-spans trace-span-count trace-span-duration
trajectory:goal-success trajectory:step-count trajectory:tool-args-match trajectory:tool-sequence
trajectory:tool-used webhook word-count"""
_TYPES = "|".join(sorted(f"{_THRESHOLD_TYPES} {_OTHER_TYPES}".split(), key=len, reverse=True))
_SHORT_FORM = re.compile(rf"((?:not-)?({_TYPES}))(?:\((\d+(?:\.\d+)?)\))?(?::(.*))?", re.DOTALL)
_THRESHOLD_HEADER = re.compile(r"__config:__expected([1-9]\d{0,5})?:threshold")
_OWN_HEADER = re.compile(
    r"__(expected|prefix|suffix|description|providerOutput|metric|threshold|metadata|config)", re.IGNORECASE
)
_MOST_TITLE_LINES = 10


def assertion_of(cell: str) -> dict[str, Json]:
    """Such as `icontains:bonjour` or `similar(0.8):hello`. Any other text is the expected output."""
    start, colon, rest = cell.partition(":")
    if colon and start in ("javascript", "fn", "eval", "python"):
        return {"type": "python" if start == "python" else "javascript", "value": rest.strip()}
    if colon and start in ("grade", "llm-rubric"):
        return {"type": "llm-rubric", "value": rest}
    if start == "file" and (script := script_in(cell)):
        return {"type": "python" if script[0].endswith(".py") else "javascript", "value": cell}
    if not (found := _SHORT_FORM.fullmatch(cell)):
        return {"type": "equals", "value": cell}
    name, base, threshold, value = found.groups()
    if threshold is None and base in _THRESHOLD_TYPES.split():
        threshold = 0.8 if base == "similar" else 0.75
    given = {"value": value and value.strip(), "threshold": threshold and float(threshold)}
    return {"type": name} | {key: one for key, one in given.items() if one is not None}


def _number(cell: str, header: str) -> float:
    if type(number := meaning(cell.strip())) not in (int, float):
        raise Invalid(f"The cell under `{header[:80]}` must be a number, not `{cell[:40]}`.")
    return float(number)


def _test(record: dict[str, str]) -> dict[str, Json]:
    test: dict[str, Json] = {"vars": {}, "assert": [], "options": {}, "metadata": {}}
    thresholds, metric = {}, record.get("__metric")
    for header, cell in record.items():
        name = header.removeprefix("__")
        if header.startswith("__expected"):
            test["assert"] += [assertion_of(cell.strip())] if cell.strip() else []
        elif header in ("__prefix", "__suffix"):
            test["options"][name] = cell
        elif header in ("__description", "__providerOutput"):
            test[name] = cell or None
        elif header == "__threshold":
            test[name] = _number(cell, header) if cell.strip() else None
        elif header.startswith("__metadata:"):
            key = header.partition(":")[2]
            items = [item.strip().replace("\\,", ",") for item in re.split(r"(?<!\\),", cell)]
            if cell.strip():
                test["metadata"][key.removesuffix("[]")] = items if key.endswith("[]") else cell
        elif header.startswith("__config:"):
            if not (found := _THRESHOLD_HEADER.fullmatch(header)):
                raise Invalid(f"The header `{header[:80]}` must be like `__config:__expected2:threshold`.")
            if cell.strip():
                thresholds[int(found[1] or 1)] = _number(cell, header)
        elif header not in ("__metric", "__metadata"):
            test["vars"][header] = cell
    for number, assertion in enumerate(test["assert"], 1):
        assertion |= {"metric": metric} if metric else {}
        assertion |= {"threshold": thresholds[number]} if number in thresholds else {}
    return test


def _header(cell: str) -> str:
    """Read as a variable, `__Expected` would leave its rows without assertions, and they would all pass."""
    if not (found := _OWN_HEADER.match(name := cell.strip())):
        return name
    return found[0].lower().replace("output", "Output") + name[found.end() :]


def _records(lines: Iterator[Line], reading: Reading) -> Iterator[tuple[int, dict[str, str]]]:
    """The header is the first line, or below a title the first that has a `__` column."""
    start = list(islice(lines, _MOST_TITLE_LINES + 1)) or [Line(1, [])]
    at = next(
        (at for at, line in enumerate(start) if any(_OWN_HEADER.match(one.strip()) for one in line.cells)), 0
    )
    headers, lines = list(map(_header, start[at].cells)), chain(start[at + 1 :], lines)
    for count, (number, cells, _) in enumerate(lines, 1):
        reading.files.limits.check("rows", count, "rows")
        if any(map(str.strip, cells[len(headers) :])):
            raise Invalid(
                f"Line {number}: There are more cells than the {len(headers)} that the header names. Quote "
                "the cell that holds a separator."
            )
        padded = cells + [""] * (len(headers) - len(cells))
        yield number, {header: cell for header, cell in zip(headers, padded, strict=False) if header}


def csv_records(name: str, reading: Reading) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row, with its line."""
    text = without_fence(reading.files.text_of(name))
    start = text.lstrip().split("\n", _MOST_TITLE_LINES + 1)[: _MOST_TITLE_LINES + 1]
    header = next(filter(_OWN_HEADER.search, start), start[0])
    usual = next((sign for sign in ",;\t" if sign in header), ",")
    delimiter = reading.environment.setting("PROMPTFOO_CSV_DELIMITER", usual)[0]
    return _records(split_lines([text], delimiter, reading.files.limits), reading)


def _sheet_records(name: str, sheet: str, reading: Reading) -> Iterator[tuple[int, dict[str, str]]]:
    from app.files.rows.xlsx import Workbook

    book = Workbook(reading.files.bytes_of(name), reading.files.limits)
    by_number = {str(number): one for number, one in enumerate(book.sheets, 1)}
    chosen = by_number.get(sheet or "1") or pick(sheet, book.sheets, "sheet", "sheet")
    # promptfoo trims a workbook's cells, but not a CSV file's.
    lines = (Line(line.number, [cell.strip() for cell in line.cells]) for line in book.lines(chosen))
    return _records(lines, reading)


def table_tests(name: str, sheet: str | None, reading: Reading) -> list[Entry]:
    """Of a CSV file, or with a `sheet` of a workbook. An empty `sheet` is the first."""
    records = csv_records(name, reading) if sheet is None else _sheet_records(name, sheet, reading)
    tests = []
    with within(place=name):
        for line, record in records:
            with within(place=f"Line {line}"):
                tests.append(Entry.on_line(_test(record), name, line))
    return tests
