"""Users' regular expressions, matched by RE2 in time linear in the text, or as JavaScript's."""

import re
from pathlib import Path
from typing import Any

import re2

from app.core.children import ChildLost, Children
from app.core.errors import Invalid, LimitExceeded
from app.core.jsontext import storable
from app.scorers.checks.bounds import (
    PATTERN_CHARACTERS,
    PATTERN_INSTRUCTIONS,
    PATTERN_SECONDS,
    SCHEMA_MEMORY_BYTES,
    SEARCH_STEPS,
    check_size,
)

_WORD = r"\pL\pM\pN_"
_PIECE = re.compile(r"\\Q.*?(?:\\E|\Z)|\[\^?\]?(?>\[:\^?[a-z]+:\]|\\.|[^\]\\])*+\]|\\.", re.DOTALL)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_STEPS = "steps (bytes × the pattern's size)"
_MEMORY_BYTES = 32 * 1024 * 1024
_children = Children(Path(__file__).with_name("pattern_process.py"), PATTERN_SECONDS, SCHEMA_MEMORY_BYTES)


def _widen(piece: re.Match[str]) -> str:
    r"""RE2's `\w` is ASCII; people who write it mean a letter of any script."""
    if piece[0].startswith("["):
        return _ESCAPE.sub(lambda escape: _WORD if escape[0] == r"\w" else escape[0], piece[0])
    return {r"\w": f"[{_WORD}]", r"\W": f"[^{_WORD}]"}.get(piece[0], piece[0])


def _compile(source: str, ignore_case: bool) -> Any:
    options = re2.Options()
    options.log_errors = False
    options.case_sensitive = not ignore_case
    options.max_mem = _MEMORY_BYTES
    try:
        return re2.compile(storable(source).encode(), options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error.args[0]
        hint = ""
        if re.search(r"\(\?<?[=!]|\\[1-9]", source):
            hint = " Patterns are RE2, which has no lookaround or backreferences."
        raise Invalid(f"The pattern is not valid: {reason[:200]}.{hint}") from None


def _check_length(source: str) -> None:
    if not 0 < len(source) <= PATTERN_CHARACTERS:
        raise Invalid(f"A pattern has 1 to {PATTERN_CHARACTERS:,} characters, not {len(source):,}.")


class JavaScriptPattern:
    """It backtracks, and so may never end. It is matched in a child process that may be lost."""

    def __init__(self, source: str, *, ignore_case: bool = False) -> None:
        _check_length(source)
        self._source, self._flags = source, "i" if ignore_case else ""
        self.matches("")

    def matches(self, text: str) -> bool:
        try:
            answer = _children.ask([self._source, self._flags, text])
        except ChildLost:
            raise LimitExceeded(
                f"The pattern needs more than its limit of {PATTERN_SECONDS} seconds."
            ) from None
        if isinstance(answer, str):
            raise Invalid(f"The pattern is not valid: {storable(answer)[:200]}.")
        return bool(answer)


class Pattern:
    def __init__(self, source: str, *, ignore_case: bool = False) -> None:
        _check_length(source)
        # Errors quote the pattern as it was typed, and a wide class is no more work than a narrow one.
        typed = _compile(source, ignore_case)
        self.instructions: int = typed.programsize
        if self.instructions > PATTERN_INSTRUCTIONS:
            raise Invalid(
                f"The pattern compiles to {self.instructions:,} instructions, over the limit of "
                f"{PATTERN_INSTRUCTIONS:,}. Use smaller repeat counts."
            )
        self._compiled = _compile(_PIECE.sub(_widen, source), ignore_case)

    def matches(self, text: str) -> bool:
        return self.find(text) is not None

    def find(self, text: str, *, last: bool = False) -> str | None:
        """The first or last match's group 1 if it took part, else the whole match."""
        data = text.encode(errors="replace")
        check_size(len(data) * self.instructions, SEARCH_STEPS, _STEPS)
        match = self._last_match(data) if last else self._compiled.search(data)
        if match is None:
            return None
        group = match[1] if self._compiled.groups else None
        found: bytes = match[0] if group is None else group
        return found.decode(errors="replace")

    def _last_match(self, data: bytes) -> Any:
        """Passes over empty matches, since a pattern that allows one also matches at the very end."""
        last, searched = None, 0
        for match in self._compiled.finditer(data):
            # At worst, each search reads the rest of the text.
            searched += len(data) - match.start()
            check_size(searched * self.instructions, SEARCH_STEPS, _STEPS)
            if match[0]:
                last = match
        return last
