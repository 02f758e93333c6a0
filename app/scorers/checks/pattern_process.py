"""The program that matches JavaScript's patterns for `patterns.py`: a question a line, an answer a line.

It runs by its path and imports nothing of ours, so that it starts quickly and stays small.
"""

import faulthandler
import json
import re
import sys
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


def main(seconds: int) -> None:
    for line in sys.stdin:
        source, flags, text = json.loads(line)
        # Unlike a signal handler, this timer fires while native code holds the interpreter's lock.
        faulthandler.dump_traceback_later(seconds, exit=True)
        try:
            answer: bool | str = _compiled(source, flags).find(_in_units(text)) is not None
        except regress.RegressError as error:
            answer = str(error)
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
