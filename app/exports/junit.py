"""Results as JUnit XML: a suite for each column, with a test for each cell, and one for `--require`."""

import re
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack
from typing import IO
from xml.etree.ElementTree import Element, SubElement, tostring

from app.core import jsontext
from app.exports.figures import one_line
from app.exports.results import Entry, Results
from app.exports.shown_rows import own_input
from app.exports.tables import CHUNK_BYTES, joined
from app.runs.states import CellStatus
from app.scorers.scores import Outcome
from proofboard.conditions import Finding

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_COUNTED = {"failure": "failures", "error": "errors", "skipped": "skipped"}
_MESSAGE_CHARACTERS = 300


def _xml(element: Element) -> bytes:
    text = tostring(element, "unicode", short_empty_elements=False)
    return _NOT_IN_XML.sub("\ufffd", text).replace("\r", "&#13;").encode() + b"\n"


def _opening(tag: str, name: str, counts: Counter[str]) -> bytes:
    numbers = {what: str(counts[what]) for what in ("tests", *_COUNTED.values())}
    return _xml(Element(tag, {"name": name, **numbers})).replace(f"</{tag}>".encode(), b"")


class _Suite:
    """Its counts come before its tests, which meanwhile wait in a file."""

    def __init__(self, name: str, spool: IO[bytes]) -> None:
        self.name = name
        self.counts = Counter[str]()
        self._spool = spool

    def add(self, test: Element) -> None:
        test.set("classname", self.name)
        self.counts.update(["tests", *(_COUNTED[part.tag] for part in test if part.tag in _COUNTED)])
        self._spool.write(_xml(test))

    def chunks(self) -> Iterator[bytes]:
        yield _opening("testsuite", self.name, self.counts)
        self._spool.seek(0)
        while chunk := self._spool.read(CHUNK_BYTES):
            yield chunk
        yield b"</testsuite>\n"


def _outcome(entry: Entry) -> tuple[str, str] | None:
    """The element that says why it is no pass, and its message."""
    cell, scores = entry.cell, entry.cell.scores
    if cell.stale:
        return "skipped", "Its column, row, model or provider's address has changed since."
    if cell.status != CellStatus.DONE:
        why = joined(cell.answer.error_code, cell.answer.error_message) or cell.status
        return "error" if cell.status == CellStatus.FAILED else "skipped", why
    problems = [
        joined(one.scorer_name, one.error_code, one.error_message) for one in scores if one.error_code
    ]
    if any(one.outcome == Outcome.FAILED for one in scores):
        return "error", "\n".join(problems)
    failed = [
        joined(f"{'Unreadable to' if one.unreadable else 'Fails'} {one.scorer_name}", one.reasoning)
        for one in scores
        if one.passed is False
    ]
    if failed:
        return "failure", "\n".join(failed)
    if scores and all(one.outcome == Outcome.SKIPPED for one in scores):
        return "skipped", "\n".join(problems)
    return None


def _cell_test(entry: Entry) -> Element:
    cell, case = entry.cell, entry.case
    name = f"row {entry.row + 1}" + (f", repeat {cell.repeat + 1}" if cell.repeat else "")
    test = Element("testcase", name=name, time=f"{(cell.answer.latency_ms or 0) / 1000:.3f}")
    if outcome := _outcome(entry):
        tag, why = outcome
        row = {"Input": own_input(case.input), "Expected": case.expected_output} if case else {}
        lines = [f"{what}: {jsontext.as_text(value)}" for what, value in row.items() if value is not None]
        SubElement(test, tag, message=one_line(why, _MESSAGE_CHARACTERS)).text = "\n".join([why, *lines])
    if output := cell.answer.output or cell.answer.tool_calls_text:
        SubElement(test, "system-out").text = output
    return test


def _finding_test(finding: Finding) -> Element:
    test = Element("testcase", name=finding.condition)
    if not finding.met:
        SubElement(test, "failure", message=finding.measured)
    return test


async def as_junit(results: Results) -> AsyncIterator[bytes]:
    suites: dict[str, _Suite] = {}
    with ExitStack() as stack:

        def suite(name: str) -> _Suite:
            if name not in suites:
                suites[name] = _Suite(name, stack.enter_context(tempfile.TemporaryFile()))
            return suites[name]

        for finding in results.findings:
            suite("requirements").add(_finding_test(finding))
        async for entry in results.entries():
            suite(f"{entry.letter} {entry.name}").add(_cell_test(entry))
        yield b'<?xml version="1.0" encoding="UTF-8"?>\n'
        yield _opening("testsuites", results.title, sum((one.counts for one in suites.values()), Counter()))
        for one in suites.values():
            for chunk in one.chunks():
                yield chunk
        yield b"</testsuites>\n"
