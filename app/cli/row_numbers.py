"""The flag `--row`, which `run` and `show` share."""

import argparse
import re

_NUMBERS = re.compile(r"\s*([0-9]{1,6})(?:-([0-9]{1,6}))?\s*")


def _row_numbers(text: str) -> list[int]:
    numbers = set[int]()
    for part in text.split(","):
        match = _NUMBERS.fullmatch(part)
        if not match or not (some := range(int(match[1]), int(match[2] or match[1]) + 1)):
            raise argparse.ArgumentTypeError(f"{part[:40]!r} is no row's number, such as 7, or range, as 3-5")
        numbers.update(some)
    return sorted(numbers)


def add_row_flag(group: "argparse._ActionsContainer", does: str) -> None:
    help_text = f"{does}, such as 7 or 3-5,9; the file's first row is 1"
    group.add_argument("--row", metavar="N", type=_row_numbers, action="extend", default=[], help=help_text)
