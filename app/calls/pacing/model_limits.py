"""What a provider has shown of one model's limits. Vendors limit each model by itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.calls.pacing.buckets import Bucket, ReportedBucket
from app.calls.pacing.inferred_rate import InferredRate
from app.calls.pacing.outages import Outage
from app.calls.pacing.tickets import Ticket
from app.providers.wire.rate_limits import reported_limits

_FIRST_EXPECTED_OUTPUT = 256


@dataclass(slots=True)
class ModelLimits:
    inferred: InferredRate
    outage: Outage = field(default_factory=Outage)
    _reported: dict[str, ReportedBucket] = field(default_factory=dict)
    _usual_output: float | None = None
    _open: set[Ticket] = field(default_factory=set)

    @property
    def reported_buckets(self) -> list[tuple[str, Bucket]]:
        """Each with what it counts."""
        return [(bucket.unit, bucket) for bucket in self._reported.values()]

    def expected_output(self, ticket: Ticket) -> float:
        usual = _FIRST_EXPECTED_OUTPUT if self._usual_output is None else self._usual_output
        return min(usual, ticket.max_output)

    def delay(self, ticket: Ticket, now: float) -> float:
        delay = self.inferred.delay(now)
        for bucket in self._reported.values():
            delay = max(delay, bucket.delay(self._cost(ticket, bucket), now, with_reserve=True))
        return delay

    def take(self, ticket: Ticket, share: float, now: float) -> None:
        self._open.add(ticket)
        self.inferred.take(now)
        for name, bucket in self._reported.items():
            bucket.take(ticket.cost(bucket.unit, ticket.expected_output), self._cost(ticket, bucket), share)
            ticket.taken[name] = bucket.estimated

    def hear(self, ticket: Ticket, headers: Mapping[str, str], share: float, now: float) -> None:
        for limit in reported_limits(headers):
            if limit.name not in self._reported:
                bucket = self._reported[limit.name] = ReportedBucket.of(limit, now)
                for one in sorted(self._open, key=lambda one: one.sent_at):
                    bucket.take(one.cost(limit.unit, one.expected_output), 0, share)
                    one.taken[limit.name] = bucket.estimated
            bucket = self._reported[limit.name]
            cost = self._cost(ticket, bucket)
            bucket.hear(limit, ticket.sent_at, ticket.taken[limit.name], cost, now)
            ticket.headers_explain_refusal |= limit.remaining < cost

    def leave(self, ticket: Ticket, output_tokens: int | None) -> None:
        self._open.discard(ticket)
        if output_tokens is not None:
            usual = output_tokens if self._usual_output is None else self._usual_output
            self._usual_output = 0.9 * usual + 0.1 * output_tokens

    def _cost(self, ticket: Ticket, bucket: ReportedBucket) -> float:
        scaled = ticket.cost(bucket.unit, self.expected_output(ticket)) * bucket.scale
        # Twice, since a text may have more tokens than was estimated.
        return min(scaled, ticket.cost(bucket.unit, ticket.max_output) + ticket.cost(bucket.unit, 0))
