"""The text so far of a run's open cells, put together from what the workers publish."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple


class Delta(NamedTuple):
    cell_id: str
    channel: str
    text: str
    replace: bool


@dataclass(slots=True)
class _Text:
    """`replaces`: whatever a watcher has of this channel is not the start of this text."""

    passed_on: list[str] = field(default_factory=list)
    fresh: str = ""
    length: int = 0
    replaces: bool = True


class Transcript:
    """`has_gap` is set when a piece was missed. The workers then have to say everything again."""

    def __init__(self) -> None:
        self._attempts: dict[str, str] = {}
        self._texts: dict[str, dict[str, _Text]] = {}
        self.unsent: set[str] = set()
        self.has_gap = False

    @property
    def cell_ids(self) -> set[str]:
        return set(self._texts)

    def hear(self, cell_id: str, channel: str, attempt: str, offset: int, piece: str) -> None:
        if self._attempts.get(cell_id) != attempt:
            self._attempts[cell_id] = attempt
            # A retry also wipes a channel on which it says nothing.
            self._texts[cell_id] = {name: _Text() for name in self._texts.get(cell_id, ())}
            if self._texts[cell_id]:
                self.unsent.add(cell_id)
        text = self._texts[cell_id].setdefault(channel, _Text())
        if offset > text.length:
            self.has_gap = True
        elif new := piece[text.length - offset :]:
            text.fresh += new
            text.length += len(new)
            self.unsent.add(cell_id)

    def take(self, cell_ids: Collection[str]) -> list[Delta]:
        """What has not been passed on yet, of these cells."""
        deltas = []
        for cell_id in sorted(self.unsent.intersection(cell_ids)):
            self.unsent.remove(cell_id)
            for channel, text in self._texts[cell_id].items():
                if text.fresh or text.replaces:
                    deltas.append(Delta(cell_id, channel, text.fresh, text.replaces))
                    text.passed_on.append(text.fresh)
                    text.fresh, text.replaces = "", False
        return deltas

    def so_far(self, cell_ids: Iterable[str]) -> list[Delta]:
        """What has been passed on of these cells, for a watcher who was not there."""
        deltas = []
        for cell_id in cell_ids:
            for channel, text in self._texts.get(cell_id, {}).items():
                if text.passed_on:
                    # Joined in place, so that late watchers share one copy with the transcript.
                    text.passed_on = ["".join(text.passed_on)]
                    deltas.append(Delta(cell_id, channel, text.passed_on[0], True))
        return deltas

    def forget(self, cell_ids: Iterable[str]) -> None:
        for cell_id in cell_ids:
            self._attempts.pop(cell_id, None)
            self._texts.pop(cell_id, None)
            self.unsent.discard(cell_id)
