"""Saved scorers, which boards choose from."""

from collections.abc import Iterator
from typing import Any

from proofboard.client.records import Record
from proofboard.client.transport import Transport


class Scorer(Record):
    id: str
    name: str
    kind: str
    version: int
    config: Any


class Scorers:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def get(self, scorer_id: str) -> Scorer:
        return self._transport.get("scorer", scorer_id, Scorer)

    def create(self, kind: str, name: str | None = None, **config: Any) -> Scorer:
        """`config` has the keys of that kind in a board file."""
        return self._transport.mutate(
            "createScorer", "scorer", Scorer, name=name or kind, kind=kind, config=config
        )

    def delete(self, scorer_id: str) -> None:
        self._transport.send("deleteScorer", id=scorer_id)

    def list(self) -> Iterator[Scorer]:
        return self._transport.pages("scorers", Scorer)
