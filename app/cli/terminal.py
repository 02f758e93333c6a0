"""Laying a summary out as plain text, in colour where a terminal shows it."""

import os
import shutil
import sys
import textwrap
from collections.abc import Sequence
from typing import TextIO

from tqdm.utils import disp_len, disp_trim

from app.exports.figures import one_line
from app.exports.overview import Overview
from app.exports.shown_rows import ShownRow
from app.files.rows.decoding import GUESSED_ENCODING

BOLD, FAINT, RED, GREEN, YELLOW = "1", "2", "31", "32", "33"
_COLOURS = {"pass": GREEN, "better": GREEN, "not worse": GREEN, "fail": RED, "worse": RED, "error": RED}
_WIDEST = 110


def say(message: str) -> None:
    print(one_line(message), file=sys.stderr, flush=True)


def say_guessed(file_names: Sequence[str]) -> None:
    for name in file_names:
        say(f"{name} is not UTF-8, and was read as {GUESSED_ENCODING}. If that is wrong, set --encoding.")


class Screen:
    """Sentences are wrapped for a terminal alone, so that a log can be searched for them."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._is_terminal = stream.isatty()
        self._colours = self._is_terminal and not os.getenv("NO_COLOR") and os.getenv("TERM") != "dumb"
        self.width = min(shutil.get_terminal_size().columns, _WIDEST) if self._is_terminal else _WIDEST

    def styled(self, text: str, style: str | None) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._colours and style and text else text

    def line(self, text: str = "") -> None:
        print(text.rstrip(), file=self._stream)

    def sentence(self, text: str, style: str | None = None) -> None:
        for line in textwrap.wrap(text, self.width, subsequent_indent="  ") if self._is_terminal else [text]:
            self.line(self.styled(line, style))

    def clipped(self, start: str, text: str) -> None:
        room = max(10, self.width - disp_len(start))
        self.line(start + (text if disp_len(text) <= room else f"{disp_trim(text[:room], room - 1)}…"))

    def table(self, lines: Sequence[Sequence[str]]) -> None:
        widths = [max(map(disp_len, texts)) for texts in zip(*lines, strict=True)]
        for number, line in enumerate(lines):
            styled = [self.styled(text, _COLOURS.get(text) if number else FAINT) for text in line]
            self.line("  ".join(map(_padded, styled, widths)))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - disp_len(text))


def print_row(screen: Screen, row: ShownRow) -> None:
    screen.clipped(screen.styled(f"Row {row.number}: ", FAINT), row.input)
    lines = []
    for one in row.answers:
        lines.append((f"{one.letter} {screen.styled(one.grade, _COLOURS.get(one.grade))}", one.text))
        lines += [("", text) for text in one.more]
    if row.expected is not None:
        lines.insert(0, (screen.styled("expected", FAINT), row.expected))
    width = max(disp_len(label) for label, _ in lines)
    for label, text in lines:
        screen.clipped(f"  {_padded(label, width)}  ", text)


def print_overview(
    overview: Overview, stream: TextIO, url: str | None = None, next_steps: Sequence[str] = ()
) -> None:
    screen = Screen(stream)
    screen.line(f"{screen.styled(overview.title, BOLD)}: {overview.size}")
    if overview.rows:
        screen.line()
        screen.line(f"{overview.rows_heading}:")
    for row in overview.rows:
        print_row(screen, row)
    for table in overview.slice_tables:
        screen.line()
        screen.line(f"{table.title}:")
        screen.table(table.lines)
    screen.line()
    screen.table(overview.table)
    screen.line()
    for note in overview.notes:
        screen.sentence(f"{note.text} {note.quote}", YELLOW if note.warns else None)
    for step in next_steps:
        # Not wrapped, so that its command can be copied.
        screen.line(one_line(step))
    if overview.verdicts:
        screen.line()
    for verdict in overview.verdicts:
        screen.sentence(verdict, BOLD)
    if url:
        screen.line()
        screen.line(one_line(url))
