"""Making calls, once a lease has given them their slot."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from app.calls.attempts import OnText
from app.calls.call import Call
from app.calls.needs import Need
from app.calls.pacing.tickets import Requester
from app.calls.replay import outcome_of, restore
from app.calls.reservation import Reservation
from app.calls.steps import Step
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.providers.wire.messages import CallError, Reply, Request, Route
from app.spend.ledger import CallPurpose


@dataclass(slots=True)
class Progress:
    """Steps towards an answer, and the `outcome_of` each call among them."""

    steps: list[Step] = field(default_factory=list)
    outcomes: list[Json] = field(default_factory=list)


@dataclass(slots=True)
class CallSequence:
    """Calls that share one slot and one reservation, and so are made one after another.

    Their request ids are `name`, then `name_2` and so on: the same again where the work is repeated.
    `checkpoint` is given what is `stored`, and further progress to store. It is None outside a run.
    """

    runtime: Runtime
    routes: Mapping[str, Route]
    reservation: Reservation
    name: str
    calls: list[Call] = field(default_factory=list)
    stored: Progress = field(default_factory=Progress)
    checkpoint: Callable[[Progress, Progress], Awaitable[None]] | None = None
    requester: Requester | None = None

    def add(self, route_id: str, request: Request, purpose: CallPurpose) -> Call:
        """The next call, not yet made."""
        if route_id not in self.routes:
            raise CallError("PROVIDER_GONE", "Its provider or endpoint has been deleted.", refused=True)
        request_id = f"{self.name}_{len(self.calls) + 1}" if self.calls else self.name
        route = self.routes[route_id]
        call = Call(self.runtime, self.reservation, route, request, request_id, purpose, self.requester)
        self.calls.append(call)
        return call

    async def add_after(self, steps: Sequence[Step], need: Need) -> Call:
        """The next call, once `steps` and the calls so far are stored. A stored one is restored."""
        stored, place = self.stored, len(self.calls)
        if self.checkpoint and len(steps) > len(stored.steps):
            outcomes = list(map(outcome_of, self.calls[len(stored.outcomes) :]))
            news = Progress(list(steps[len(stored.steps) :]), outcomes)
            await self.checkpoint(stored, news)
            self.stored = Progress(stored.steps + news.steps, stored.outcomes + outcomes)
        call = self.add(need.route_id, need.request, need.purpose)
        call.name = need.name
        if place < len(stored.outcomes):
            restore(call, stored.outcomes[place])
        return call

    async def ask(
        self, route_id: str, request: Request, purpose: CallPurpose, on_text: OnText | None = None
    ) -> Reply:
        """Make the next call, for a reader that needs its whole reply. Raises its `CallError`."""
        call = self.add(route_id, request, purpose)
        await call.make(on_text)
        if call.error:
            raise call.error
        attempt = call.attempt
        reason = attempt.finished.reason if attempt.finished else None
        return Reply(attempt.text(), reason, attempt.embedded.vectors if attempt.embedded else ())
