"""Users' longer texts, cut to a length that a page can hold. The templates escape them."""

from app.core import jsontext
from app.core.jsontext import Json
from app.exports.figures import counted, printable

# Short lines would otherwise fill pages.
_CHARACTERS_FOR_A_LINE = 40


def excerpt(value: Json, most: int) -> str:
    """The start of it, with its line breaks, and a last line that says how much is left out."""
    text = jsontext.as_text(value).strip()
    lines = text[:most].splitlines(keepends=True)[: max(1, most // _CHARACTERS_FOR_A_LINE)]
    shown = "\n".join(printable(line.rstrip().expandtabs(4)) for line in lines)
    rest = len(text) - sum(map(len, lines))
    return f"{shown}…\n[{counted(rest, 'more character')}]" if rest else shown
