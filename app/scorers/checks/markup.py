"""What surrounds an answer: Markdown, HTML, LaTeX, and sentences that only suppose one."""

import html
import re
from collections.abc import Callable
from typing import TypeAlias

BOX_START, BOX_END = "⟦", "⟧"
FUNCTIONS = ("log", "ln", "exp", "sin", "cos", "tan", "arcsin", "arccos", "arctan")
OVERLINE = "\u0305"

_Rewrite: TypeAlias = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]
_BRACED = r"\{((?>[^{}]|\{[^{}]*+\})*+)\}"
_ARGUMENT = rf"\s?(?:{_BRACED}|(\d))"
_SYMBOLS = {
    **dict.fromkeys(("times", "cdot"), "×"),
    **dict.fromkeys(("le", "leq", "leqslant"), "≤"),
    **dict.fromkeys(("ge", "geq", "geqslant"), "≥"),
    **dict.fromkeys(("ne", "neq"), "≠"),
    **dict.fromkeys(("left", "right", "displaystyle"), ""),
    **{name: f" {name} " for name in FUNCTIONS},
    "lt": "<",
    "gt": ">",
    "pm": "±",
    "mp": "±",
    "pi": "π",
    "sqrt": "√",
    "circ": "°",
}


def _fraction(match: re.Match[str]) -> str:
    whole = f"{match[1]} " if match[1] else ""
    return f"{whole}{match[2] or match[3] or ''}/{match[4] or match[5] or ''}"


_COMMANDS: tuple[_Rewrite, ...] = (
    (re.compile(rf"\\(?:text(?:bf|it|rm)?|math(?:bf|it|rm|sf)|mbox|bm|boldsymbol)\s?{_BRACED}"), r"\1"),
    (re.compile(rf"(\d?)\\[dtc]?frac{_ARGUMENT}{_ARGUMENT}"), _fraction),
    (re.compile(rf"\\(?:boxed|fbox)\s?{_BRACED}"), rf"{BOX_START}\1{BOX_END}"),
)
_MARKS: tuple[_Rewrite, ...] = (
    (re.compile(r"\\(?:overline|bar|dot)\s?\{?(\d+)"), rf"\1{OVERLINE}"),
    # A `!` that ends a formula is a factorial. The full stop keeps it from passing for an exclamation.
    (re.compile(r"(?<=\d)!(?=\$|\\[)\]])"), "!."),
    (re.compile(r"\\([a-zA-Z]+)"), lambda match: _SYMBOLS.get(match[1], " ")),
    (re.compile(r"(?m)^>++ (?![-$]?\d)"), ""),
    (re.compile(r"&#?\w{1,8};"), lambda match: html.unescape(match[0])),
    (re.compile(r"</?[a-zA-Z_]\w*+>|\\[,;: ]|[\u00a0\u2009\u202f]|(?<=[a-zA-Z])\$"), " "),
    (re.compile(r"(?<=\d)\*\*(?=\d)"), "^"),
    (re.compile(r"(?<=\d) ?\* ?(?=\d)"), "×"),
    (re.compile(r"\\[()\[\]!]|[\\*`${}]|(?<!\w)_++|(?<!_)_++(?!\w)"), ""),
)

_SUPPOSITION = re.compile(
    r"""
    (?:\A | [.!?][ ] | \n)
    (?: (?:if|had)\b[^.!?\n]*\bwould[ ]be
      | (?:many|some|people|students|(?:one|you)[ ]m(?:ight|ay))\b[^.!?\n]{0,30}\b(?:think|believe|assume|say)
        (?:[ ]that)?[ ]the[ ]answer[ ]is
    ) [^.!?\n]{0,12}\Z
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SENTENCE_CHARACTERS = 200


def plain(text: str) -> str:
    r"""`\frac{3}{4}` becomes `3/4`, and what `\boxed` held stands between `BOX_START` and `BOX_END`."""
    text = text.replace("{,}", ",")
    # The second pass reads a command inside another of its kind.
    for pattern, replacement in (*_COMMANDS, *_COMMANDS, *_MARKS):
        text = pattern.sub(replacement, text)
    return text


def is_supposed(text: str, start: int) -> bool:
    """Whether the answer at `start` is that of another question, or of other people."""
    return _SUPPOSITION.search(text, max(0, start - _SENTENCE_CHARACTERS), start) is not None


def last_boxed(text: str) -> str | None:
    """Of a `plain` text."""
    before, closed, _ = text.rpartition(BOX_END)
    return before.rpartition(BOX_START)[2] if closed else None
