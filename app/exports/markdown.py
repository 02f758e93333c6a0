"""The summary in Markdown, for a pull request. Users' text cannot link, mention or format anything."""

import re
from collections.abc import AsyncIterator, Sequence
from urllib.parse import quote

from app.exports.figures import one_line
from app.exports.overview import overview_of
from app.exports.results import Results
from app.exports.shown_rows import ShownRow

_QUOTED_CHARACTERS = 300
# Letters, digits and the signs of our own figures. A dot before a letter could make a link.
_PLAIN = re.compile(r"(?:[^\W_]|[ ,%()/-]|(?<=[^\W_])_(?=[^\W_])|\.(?![^\W\d])|\$(?=\d))*")
_WORD = re.compile(rf"[(“]?\+?{_PLAIN.pattern}(?:'s)?…?”?[:;,.)]*")


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`" if text else ""


def _safe(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else _code(text)


def _sentence(text: str) -> str:
    """Ours, with users' names in it. A word that is more than letters and our punctuation is set as code."""
    return " ".join(word if _WORD.fullmatch(word) else _code(word) for word in text.split())


def _quoted(text: str) -> str:
    return _code(one_line(text, _QUOTED_CHARACTERS))


def _table(lines: Sequence[Sequence[str]]) -> str:
    rows = [" | ".join(_safe(text).replace("|", "\\|") for text in line) for line in lines]
    return "\n".join(f"| {row} |" for row in [rows[0], " | ".join("---" for _ in lines[0]), *rows[1:]])


def _row(row: ShownRow) -> str:
    expected = [] if row.expected is None else [f"- Expected: {_quoted(row.expected)}"]
    answers = [
        f"- {answer.letter}{f' ({_safe(answer.grade)})' if answer.grade else ''}: "
        + " ".join(map(_quoted, [answer.text, *answer.more]))
        for answer in row.answers
    ]
    return "\n".join([f"Row {row.number}: {_quoted(row.input)}", "", *expected, *answers])


async def as_markdown(results: Results) -> AsyncIterator[bytes]:
    overview = await overview_of(results)
    blocks = [f"## {_safe(overview.title)}", *(f"**{_sentence(verdict)}**" for verdict in overview.verdicts)]
    if overview.table:
        blocks.append(_table(overview.table))
    points = [
        f"**{'Met' if one.met else 'Not met'}:** {_quoted(one.condition)}. {_quoted(one.measured)}"
        for one in results.findings
    ]
    points += [f"{overview.size}.", *(f"{note.text} {_code(note.quote)}".strip() for note in overview.notes)]
    blocks.append("\n".join(f"- {point}" for point in points))
    if overview.slice_tables:
        blocks.append("<details><summary>Slices, classes and fields</summary>")
        blocks += [f"{_sentence(one.title)}:\n\n{_table(one.lines)}" for one in overview.slice_tables]
        blocks.append("</details>")
    if overview.rows:
        blocks += [f"<details><summary>{overview.rows_heading}</summary>", *map(_row, overview.rows)]
        blocks.append("</details>")
    if results.url:
        blocks.append(f"[Open the run]({quote(results.url, safe=':/[]')})")
    yield ("\n\n".join(blocks) + "\n").encode()
