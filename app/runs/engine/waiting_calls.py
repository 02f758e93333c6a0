"""A job's view of its cells whose calls are not open, but wait for their provider."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from app.calls.pacing.tickets import Wait, WaitReason
from app.runs.engine.stages import CellTask

# A rate limit is worth a mention once it holds a call this long, and then stays, so as not to flicker.
_NOTABLE_SECONDS = 0.5
_LINGER_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class WaitingCalls:
    """By route: `lent` slots may take another of the job's cells, and `idle` ones another job's."""

    waits: set[Wait] = field(default_factory=set)
    lent: Counter[str] = field(default_factory=Counter)
    idle: Counter[str] = field(default_factory=Counter)


class WaitWatcher:
    def __init__(self) -> None:
        self._limited_at: dict[Wait, float] = {}

    def look(self, tasks: Iterable[CellTask]) -> WaitingCalls:
        found, now = WaitingCalls(), time.time()
        for task in tasks:
            ticket = task.requester and task.requester.ticket
            if not ticket or ticket.is_open:
                continue
            wait, route_id = ticket.wait, task.cell.route_id
            in_outage = wait is not None and wait.reason == WaitReason.OUTAGE
            if wait and in_outage:
                found.waits.add(wait)
            elif wait and now - ticket.queued_at >= _NOTABLE_SECONDS:
                self._limited_at[wait] = now
            found.lent[route_id] += ticket.lends_slot
            found.idle[route_id] += ticket.lends_slot or in_outage
        self._limited_at = {wait: at for wait, at in self._limited_at.items() if now - at < _LINGER_SECONDS}
        found.waits.update(self._limited_at)
        return found
