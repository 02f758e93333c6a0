"""What one process shares among its services. `app.main` builds it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, TypeVar, cast

from app.bus.local import Bus
from app.jsontext import Json
from app.limits import Limits
from app.settings import Settings
from app.store.vault import Vault
from app.wire.client import Client

Part = TypeVar("Part")


class Stage(StrEnum):
    """The two kinds of job, each with a queue of its own."""

    GENERATION = "generation"
    SCORING = "scoring"


@dataclass(slots=True)
class Hooks:
    """How a higher feature takes part in the work of a lower one, which cannot import it."""

    # By scorer kind: (organization id, saved configuration) gives the configuration to run with.
    complete_scorer: dict[str, Callable[[str, Json], Awaitable[Json]]] = field(default_factory=dict)
    # By run kind: called with the run's id, inside the write that ends it.
    run_ended: dict[str, Callable[["Runtime", str], Awaitable[None]]] = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Runtime:
    """`enqueue` sends a job for a run; it never waits and never fails. Tests replace `now`.

    With `by_command`, this process alone works on the runs that it starts.
    """

    settings: Settings
    bus: Bus
    wire: Client
    vault: Vault
    enqueue: Callable[[Stage, str], object] = lambda stage, run_id: None
    by_command: bool = False
    hooks: Hooks = field(default_factory=Hooks)
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    _parts: dict[object, Any] = field(default_factory=dict)

    @property
    def limits(self) -> Limits:
        return self.settings.limits

    def part(self, make: Callable[["Runtime"], Part]) -> Part:
        """This process's one instance of a feature's in-memory state, made on first use."""
        if make not in self._parts:
            self._parts[make] = make(self)
        return cast(Part, self._parts[make])
