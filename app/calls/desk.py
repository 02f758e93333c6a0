"""Where calls are made from, once a lease has given them their slots."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.calls.calling import Call
from app.calls.purse import Purse
from app.runtime import Runtime
from app.spend.ledger import CallPurpose
from app.wire.messages import CallError, Request, Route


@dataclass(slots=True)
class Desk:
    """Holds one slot in each of its lanes, so its calls are made one after another.

    Request ids are `name`, then `name_2` and so on: the same again where a job is repeated.
    """

    runtime: Runtime
    routes: Mapping[str, Route]
    purse: Purse
    name: str
    _calls: int = 0

    def route(self, lane: str) -> Route:
        if lane not in self.routes:
            raise CallError("PROVIDER_GONE", "Its provider or endpoint has been deleted.", refused=True)
        return self.routes[lane]

    def call(self, lane: str, request: Request, purpose: CallPurpose) -> Call:
        """The next call, not yet made."""
        self._calls += 1
        request_id = self.name if self._calls == 1 else f"{self.name}_{self._calls}"
        return Call(self.runtime, self.purse, self.route(lane), request, request_id, purpose)
