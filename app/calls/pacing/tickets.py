"""A call as its provider's pace knows it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from app.providers.wire.bounds import likely_input_tokens
from app.providers.wire.messages import ChatRequest, Request, Route


class WaitReason(StrEnum):
    OUTAGE = "OUTAGE"
    RATE_LIMIT = "RATE_LIMIT"


class Wait(NamedTuple):
    """What calls wait for. Only an outage has a `model`, a `cause`, and a time when waiting ends."""

    reason: str
    provider: str
    model: str | None = None
    cause: str | None = None
    until: float | None = None


@dataclass(slots=True, eq=False)
class Requester:
    """The cell that calls are made for, one at a time. `wake` tells its job that `ticket` has to wait.

    An `urgent` one, such as a clicked cell, goes before the others.
    """

    organization_id: str
    run_id: str
    run_started_at: float
    row: int
    urgent: bool
    wake: Callable[[], None]
    ticket: "Ticket | None" = None


@dataclass(eq=False)
class Ticket:
    """Without a `requester` the call is outside any run. Times are seconds since the epoch."""

    route: Route
    model: str
    request: Request
    requester: Requester | None
    # Only a run's call waits for an outage to end, and only one that may be repeated.
    sits_out_outages: bool = False
    arrived_at: float = field(default_factory=lambda: time.time())
    # What it waits for now, and since when it has been waiting to be sent.
    wait: Wait | None = None
    queued_at: float = 0.0
    is_open: bool = False
    # The attempts that failed as in an outage, and when the first of them was sent.
    faults: int = 0
    first_fault_at: float = 0.0
    may_show_outage: bool = False

    # Of its latest attempt. `taken` is how much each reported limit had given out when it was sent.
    sent_at: float = 0.0
    status: int | None = None
    expected_output: float = 0.0
    taken: dict[str, float] = field(default_factory=dict)
    headers_explain_refusal: bool = False
    met_outage: bool = False

    @cached_property
    def input_tokens(self) -> int:
        return likely_input_tokens(self.request)

    @property
    def max_output(self) -> int:
        return self.request.max_tokens if isinstance(self.request, ChatRequest) else 0

    @property
    def is_urgent(self) -> bool:
        return self.requester is None or self.requester.urgent

    @property
    def lends_slot(self) -> bool:
        """While it waits for its retry, another cell can show whether the provider or the row is at fault."""
        return self.may_show_outage and not self.is_open

    def cost(self, unit: str, output_tokens: float) -> float:
        if unit == "requests":
            return 1
        return self.input_tokens * (unit != "output_tokens") + output_tokens * (unit != "input_tokens")
