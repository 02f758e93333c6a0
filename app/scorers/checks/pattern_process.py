"""Matches JavaScript's patterns for `patterns.py`, in a child process.

It imports nothing of ours, so that the process starts quickly and stays small.
"""

import re
from functools import lru_cache

import regress

_BEYOND_16_BITS = re.compile("[\ud800-\udfff\U00010000-\U0010ffff]")
_ESCAPE = re.compile(r"\\u([dD][89a-fA-F][0-9a-fA-F]{2})|\\.", re.DOTALL)
_SURROGATES_TO_PRIVATE_USE = 0xE000 - 0xD800


def _in_units(text: str) -> str:
    """JavaScript sees an emoji as two surrogates. The engine takes none, so private characters stand in."""

    def halves(found: re.Match[str]) -> str:
        data = found[0].encode("utf-16-be", "surrogatepass")
        units = (int.from_bytes(data[at : at + 2]) for at in range(0, len(data), 2))
        return "".join(chr(unit + _SURROGATES_TO_PRIVATE_USE) for unit in units)

    return _BEYOND_16_BITS.sub(halves, text)


@lru_cache(maxsize=256)
def _compiled(source: str, flags: str) -> regress.Regex:
    unescaped = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else found[0], source)
    return regress.Regex(_in_units(unescaped), flags)


def answer(source: str, flags: str, text: str) -> bool | str:
    """Whether the pattern is found in the text, or else what is wrong with the pattern."""
    try:
        return _compiled(source, flags).find(_in_units(text)) is not None
    except regress.RegressError as error:
        return str(error)
