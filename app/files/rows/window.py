"""The part of a long text that is being read."""

from collections.abc import Iterable


class Window:
    """Over a text that comes whole or in pieces."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces = iter([pieces] if isinstance(pieces, str) else pieces)
        self.text = ""
        self.has_end = False

    def reach(self, start: int, count: int) -> int:
        """Make `text` hold `count` characters from `start`, or all that are left. Gives the new `start`."""
        if self.has_end or len(self.text) - start >= count:
            return start
        kept = [self.text[start:]]
        size = len(kept[0])
        while size < count and not self.has_end:
            piece = next(self._pieces, None)
            self.has_end = piece is None
            kept.append(piece or "")
            size += len(kept[-1])
        self.text = "".join(kept)
        return 0
