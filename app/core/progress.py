"""The progress of a long job on the store, on standard error."""

import sys
from typing import NoReturn

from tqdm import tqdm

_SECONDS_BETWEEN_LINES = 5


class _LogProgress(tqdm):  # type: ignore[type-arg]
    """A log gets whole lines, where a terminal's bar is drawn over."""

    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        print(self, file=sys.stderr)


def records_progress(doing: str, total: int, *, hidden: bool) -> "tqdm[NoReturn]":
    if sys.stderr.isatty():
        return tqdm(total=total, desc=doing, unit=" records", disable=hidden)
    return _LogProgress(
        total=total, desc=doing, unit=" records", disable=hidden, mininterval=_SECONDS_BETWEEN_LINES
    )
