"""What never changes about a run, as a job keeps it in memory."""

import json
import time
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from app.calls.pacing.pace import pace_of
from app.calls.surcharges import Surcharge, keep_highest
from app.columns.variants import Variant
from app.core import jsontext
from app.core.cases import Case, StoredCase
from app.core.runtime import Runtime
from app.providers.routes import load_routes
from app.providers.wire.messages import Route
from app.runs.engine import queries
from app.runs.models import Run, RunColumn
from app.scorers.frozen import FrozenScorer, any_pairwise, load_scorers
from app.scorers.grading import Extractor, judge_key
from app.scorers.scores import Score

_ROUTE_SECONDS = 2.0
_ROWS_TO_KEEP = 256


@dataclass(slots=True)
class FrozenRun:
    """`routes` are not frozen: a key that is replaced, or a new concurrency, applies within seconds."""

    runtime: Runtime
    run: Run
    variants: list[Variant]
    extractors: list[Extractor | None]
    scorers: list[FrozenScorer]
    resolutions: list[str | None]
    column_names: list[str]
    routes: dict[str, Route] = field(default_factory=dict)
    judge_keys: dict[str, str] = field(default_factory=dict)
    _stored_routes: dict[str, Route] = field(default_factory=dict)
    _surcharges: dict[str, dict[str, tuple[float, int]]] = field(default_factory=dict)
    _routes_expire_at: float = 0.0
    _cases: dict[int, Case] = field(default_factory=dict)

    @classmethod
    async def load(cls, runtime: Runtime, run: Run) -> "FrozenRun":
        columns = await RunColumn.filter(run_id=run.id).order_by("position")
        variants = [Variant.load(column.variant) for column in columns]
        extractors, resolutions = [one.extractor() for one in variants], [one.resolution for one in columns]
        names = [one.name for one in columns]
        return cls(runtime, run, variants, extractors, load_scorers(run.scorers), resolutions, names)

    @property
    def column_route_ids(self) -> list[str]:
        """The empty one is that of the cells which make no call."""
        return sorted({"", *(variant.route_id or "" for variant in self.variants)})

    @property
    def judge_route_ids(self) -> list[str]:
        return sorted({scorer.route_id for scorer in self.scorers if scorer.route_id})

    @property
    def pairwise(self) -> bool:
        return any_pairwise(self.scorers)

    def concurrency(self, route_id: str) -> int:
        """0 where there is nothing to call, as when the provider has been deleted."""
        if (route := self.routes.get(route_id)) is None:
            return 0
        # The more calls are open, the more are paid for after a decision.
        return (
            route.concurrency
            if self.run.stop_when_decided
            else pace_of(self.runtime, route_id).concurrency(route)
        )

    def next_judge(self, scores: list[Score]) -> str | None:
        """The route that a cell with these scores waits for next.

        The widest comes first, since cells reach a later one only as fast as they leave the earlier.
        """
        pending = {score.scorer_id for score in scores if score.pending}
        route_ids = [scorer.route_id for scorer in self.scorers if scorer.route_id and scorer.id in pending]
        return max(route_ids, key=self.concurrency, default=None)

    def resume_key(self, column: int, case: Case) -> str:
        """Stands for the board, the row, and the column with all that it calls."""
        variant = self.variants[column]
        versions = [self.routes[name].code_key for name, _ in variant.called if name in self.routes]
        row = jsontext.dump([case.input, case.metadata, variant.hidden])
        return jsontext.digest(
            self.run.board_id, variant.config.digest(), self.resolutions[column], row, *versions
        )

    async def refresh_routes(self) -> None:
        if time.monotonic() >= self._routes_expire_at:
            route_ids = {name for one in self.variants for name, _ in one.called}
            route_ids |= {name for scorer in self.scorers for name, _ in scorer.called}
            loaded = await load_routes(self.runtime, self.run.organization_id, route_ids)
            self._stored_routes = {
                name: replace(route, surcharges=self._surcharges.setdefault(name, {}))
                for name, route in loaded.items()
            }
            self.judge_keys = {
                one.id: judge_key(one, self._stored_routes) for one in self.scorers if one.route_id
            }
            self._routes_expire_at = time.monotonic() + _ROUTE_SECONDS
        self.routes = self._stored_routes
        # Calls that are sent ahead would be made, and judged, after the decision.
        if not self.run.stop_when_decided:
            self.routes = {name: self.runtime.wire.fitted(route) for name, route in self.routes.items()}

    @property
    def is_surcharged(self) -> bool:
        return any(nanos for models in self._surcharges.values() for _, nanos in models.values())

    def share_surcharges(self, run: Run) -> None:
        """In a commit: take over what the run's other jobs have learnt of prices, and add this one's."""
        for name, models in json.loads(run.surcharges or "{}").items():
            for model, seen in models.items():
                keep_highest(self._surcharges.setdefault(name, {}), model, Surcharge(*seen))
        # The same text from every job, or each commit would count as a change and wake the others.
        if learnt := {name: models for name, models in self._surcharges.items() if models}:
            run.surcharges = json.dumps(learnt, sort_keys=True)

    async def cases(self, positions: Collection[int]) -> dict[int, Case]:
        """The rows at these positions, and maybe others."""
        if len(self._cases) > _ROWS_TO_KEEP:
            self._cases = {position: case for position, case in self._cases.items() if position in positions}
        missing = [position for position in positions if position not in self._cases]
        for position, *case in await queries.row_texts(self.run.id, missing):
            self._cases[position] = StoredCase(*case).case()
        return self._cases
