"""The frozen part of a run, as a shift keeps it in memory."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

from app import jsontext
from app.cases import Case, StoredCase
from app.columns.variants import Variant
from app.providers.routes import load_routes
from app.runs.models import Run, RunColumn
from app.runtime import Runtime
from app.scorers.frozen import FrozenScorer
from app.scorers.grading import Extractor
from app.store import sql
from app.wire.messages import Route

_ROUTE_SECONDS = 2.0
_ROWS_TO_KEEP = 256


def scorers_of(run: Run) -> list[FrozenScorer]:
    return [FrozenScorer.from_json(stored) for stored in jsontext.load(run.scorers)]


@dataclass(slots=True)
class Script:
    """`routes` are not frozen: a key that is replaced, or a new concurrency, applies within seconds."""

    runtime: Runtime
    run: Run
    variants: list[Variant]
    extractors: list[Extractor | None]
    scorers: list[FrozenScorer]
    routes: dict[str, Route] = field(default_factory=dict)
    _routes_expire_at: float = 0.0
    _cases: dict[int, Case] = field(default_factory=dict)

    @classmethod
    async def load(cls, runtime: Runtime, run: Run) -> "Script":
        columns = await RunColumn.filter(run_id=run.id).order_by("position")
        variants = [Variant.load(column.variant) for column in columns]
        extractors = [one.extractor() for one in variants]
        return cls(runtime, run, variants, extractors, scorers_of(run))

    @property
    def column_lanes(self) -> list[str]:
        """Of the run's cells. The empty one is that of the cells which make no call."""
        return sorted({"", *(variant.lane or "" for variant in self.variants)})

    @property
    def judge_lanes(self) -> tuple[str, ...]:
        return tuple(sorted({scorer.lane for scorer in self.scorers if scorer.lane}))

    def has_scorer(self, scorer_id: str) -> bool:
        """A cell of a scoring run may hold the scores of others too."""
        return any(scorer.id == scorer_id for scorer in self.scorers)

    async def refresh_routes(self) -> None:
        if time.monotonic() >= self._routes_expire_at:
            lanes = {*self.column_lanes, *self.judge_lanes} - {""}
            self.routes = await load_routes(self.runtime, self.run.organization_id, lanes)
            self._routes_expire_at = time.monotonic() + _ROUTE_SECONDS

    async def cases(self, positions: Collection[int]) -> dict[int, Case]:
        """The rows at these positions, and maybe others."""
        if len(self._cases) > _ROWS_TO_KEEP:
            self._cases = {position: case for position, case in self._cases.items() if position in positions}
        if missing := [position for position in positions if position not in self._cases]:
            rows = await sql.select(
                "SELECT position, input, expected_output, metadata, digest FROM run_row"
                f" WHERE run_id = ? AND position IN ({sql.marks(missing)})",
                *(self.run.id, *missing),
            )
            self._cases.update((position, StoredCase(*case).case()) for position, *case in rows)
        return self._cases
