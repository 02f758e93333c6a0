"""Text in any script, made comparable and split into words."""

import re
import unicodedata
from functools import cache
from itertools import chain
from typing import Literal

# Composing a run of combining marks takes quadratic time, so a run is cut short of that.
_RUN = re.compile(r"\S{1,256}")
# Thai and Lao, Myanmar, Khmer, kana and Han are written without spaces between words.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f"
    "\U00020000-\U000323af"
)


def composed(text: str, form: Literal["NFC", "NFD", "NFKC", "NFKD"] = "NFC") -> str:
    """In one of Unicode's normal forms, so that `é` is the same however it was encoded."""
    if text.isascii() or unicodedata.is_normalized(form, text):
        return text
    return _RUN.sub(lambda run: unicodedata.normalize(form, run[0]), text)


@cache
def _word() -> re.Pattern[str]:
    # Python's \w leaves out combining marks, which would cut Hindi or Arabic words apart.
    characters = map(chr, chain(range(0x300, 0x10000), range(0x11000, 0x12000)))
    marks = "".join(char for char in characters if unicodedata.category(char)[0] == "M") + "\u200c\u200d"
    letter = rf"[^\W_{_UNSPACED}]"
    joiner = rf"['’](?={letter})|(?<=\d)[.,](?=\d)"
    return re.compile(rf"{letter}(?>{letter}++|[{marks}]++|{joiner})*+|[^\W_][{marks}]*+")


def words(text: str) -> list[str]:
    """Runs of letters and digits. In a script written without spaces, each character is a word."""
    return _word().findall(text)


def count_words(text: str) -> int:
    # Unlike one `findall`, this holds neither a list nor the interpreter's lock for a whole long output.
    return sum(1 for _ in _word().finditer(text))
