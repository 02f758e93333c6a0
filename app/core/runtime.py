"""What one process shares among its services. `app.main` builds it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Protocol

from app.core.bus.local import Bus
from app.core.cache import Cache
from app.core.counters import Counters
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.settings import Settings
from app.core.stalls import Stalls
from app.core.store.vault import Vault

if TYPE_CHECKING:
    from app.providers.wire.client import Client


class Stage(StrEnum):
    """The kinds of job, each with a queue of its own."""

    GENERATION = "generation"
    SCORING = "scoring"
    # Its job names a webhook, and not a run.
    DELIVERY = "delivery"


@dataclass(slots=True)
class Hooks:
    """How a higher feature takes part in the work of a lower one, which cannot import it."""

    # By scorer kind: (organization id, saved configuration) gives the configuration to run with.
    complete_scorer: dict[str, Callable[[str, Json], Awaitable[Json]]] = field(default_factory=dict)
    # Called with a board's run, inside the write that starts it.
    board_run_started: list[Callable[[Any], Awaitable[None]]] = field(default_factory=list)
    # Called with the id of a board's old run, before the write that may delete it.
    before_pruning: list[Callable[["Runtime", str], Awaitable[None]]] = field(default_factory=list)
    # Asked with that id inside the write, which spares the run if any says yes.
    keeps_run: list[Callable[[str], Awaitable[bool]]] = field(default_factory=list)
    # By run kind: called with the run's id, inside the write that ends it.
    run_ended: dict[str, Callable[["Runtime", str], Awaitable[None]]] = field(default_factory=dict)
    # Called with a run of any kind, inside the write that ends it.
    any_run_ended: Callable[["Runtime", Any], Awaitable[None]] = field(init=False)
    # Called with a run and the reason, inside the first write in which its budget or the credit stops it.
    out_of_funds: Callable[["Runtime", Any, str], Awaitable[None]] = field(init=False)
    # (a run's or a board's id, its analysis, its summaries by column) gives them with what labels add.
    label_summaries: Callable[["Runtime", str, Any, Any], Awaitable[list[Any]]] = field(init=False)
    # (caller, a reference such as `support@production`) gives that named prompt as a `ColumnConfig`.
    published_column: Callable[[Any, str], Awaitable[Any]] = field(init=False)
    # Gives cells the scores that are people's labels.
    label_cells: Callable[[Any], Awaitable[None]] = field(init=False)


class Enqueue(Protocol):
    def __call__(self, stage: Stage, run_id: str, *, here: bool = False, delay_ms: int | None = None) -> None:
        """Send a job; with `here`, to this process's own worker. It never waits and never fails."""


@dataclass(slots=True, eq=False)
class Runtime:
    """With `by_command`, this process alone works on the runs that it starts. Tests replace `now`."""

    settings: Settings
    bus: Bus
    wire: "Client"
    vault: Vault
    enqueue: Enqueue = lambda stage, run_id, *, here=False, delay_ms=None: None
    by_command: bool = False
    hooks: Hooks = field(default_factory=Hooks)
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    # Set once the process is told to stop: it starts no more calls.
    draining: asyncio.Event = field(default_factory=asyncio.Event)
    # By route: the queue of its calls.
    paces: dict[str, Any] = field(default_factory=dict)
    # The ids of the leases that this process is renewing.
    own_leases: set[str] = field(default_factory=set)
    stalls: Stalls = field(default_factory=Stalls)
    counters: Counters = field(default_factory=Counters)
    tallies: Cache = field(default_factory=Cache)
    # By topic: the one reader that serves all of its watchers.
    feeds: dict[str, Any] = field(default_factory=dict)
    # By key and what is counted, such as requests: how many it may still send at once, and since when.
    rates_left: dict[tuple[str | None, str], tuple[float, datetime]] = field(default_factory=dict)
    # Set once the server stops.
    refuses_streams: bool = False

    @property
    def limits(self) -> Limits:
        return self.settings.limits
