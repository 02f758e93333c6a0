"""Finding how many calls at once a provider bears."""

from dataclasses import dataclass, field
from statistics import median

from app.calls.pacing.buckets import Bucket
from app.calls.pacing.tickets import Ticket

_SAMPLES = 16
# Slots stand empty between a call's end and the commit that fills them, so this many count as all.
_FULL = 0.75
_MOSTLY_EMPTY = 0.2
# A server that only queues further calls takes twice as long to begin each answer.
_SLOWER = 1.5
_NOISE_SECONDS = 0.02
# The calls under way when a limit is met are all refused, and a faster rise would make them many.
_SECONDS_BETWEEN_RISES = 1.0
# For the same reason, where no limit is known the calls go no faster than all answers so far in this time.
# The refusals then stay a small share of the run, however quick the answers are.
_GROWTH_SECONDS = 3.0
_LARGEST_RISE = 8
_MOST_ROUNDS_OF_REST = 64


@dataclass(slots=True)
class RisingConcurrency:
    """Doubles while the slots are in use and answers begin as soon as before, and halves if they do not.

    `calls` is 0 where it has not risen above the route's own concurrency.
    """

    calls: int = 0
    _answered: int = 0
    _usual_seconds: float = 0.0
    _changed_at: float = 0.0
    _rounds_of_rest: int = 1
    _resting: int = 0
    # Chosen as they are sent, since the first to end would be the quickest.
    _sampled: set[Ticket] = field(default_factory=set)
    _samples: list[tuple[float, float]] = field(default_factory=list)
    # Spreads out the calls that a rise lets go.
    _spacing: Bucket | None = None
    # The calls a second that keep one slot busy.
    _slot_rate: float = 0.0

    def delay(self, now: float) -> float:
        return self._spacing.delay(1, now) if self._spacing else 0.0

    def sent(self, ticket: Ticket, in_use: float, now: float) -> None:
        """`in_use` is the part of the slots whose calls are open."""
        is_held_back = now - max(ticket.queued_at, self._changed_at) > _SECONDS_BETWEEN_RISES
        if self.calls and is_held_back and in_use < _MOSTLY_EMPTY:
            # A rate limit sets the pace. More slots only lengthen the queue, and hold more of the budget.
            self._halve(ticket.route.concurrency, now)
        self._resting -= self._resting > 0
        if self._spacing:
            self._spacing.level -= 1
        count = len(self._sampled) + len(self._samples)
        if (in_use >= _FULL or count) and count < _SAMPLES:
            self._sampled.add(ticket)

    def answered(
        self, ticket: Ticket, began_after: float, allowed_rate: float, most: int, now: float
    ) -> None:
        """`allowed_rate` is the calls a second that the account is known to allow, or 0."""
        self._answered += 1
        self._space(ticket.route.concurrency, allowed_rate, now)
        if ticket not in self._sampled:
            return
        self._sampled.remove(ticket)
        self._samples.append((began_after, now - ticket.sent_at))
        least = ticket.route.concurrency
        calls = max(self.calls, least)
        if len(self._samples) < min(max(calls, 4), _SAMPLES * 3 // 4):
            return
        typical, duration = map(median, zip(*self._samples, strict=True))
        self._sampled, self._samples = set(), []
        if calls == least:
            self._usual_seconds = typical
        if typical > self._usual_seconds * _SLOWER + _NOISE_SECONDS:
            self._fall(least, now)
        elif calls < most and not self._resting and now >= self._changed_at + _SECONDS_BETWEEN_RISES:
            needed = min(round(1.5 * allowed_rate * duration), _LARGEST_RISE * calls)
            self._change(min(max(2 * calls, needed), most), now)
            self._spacing, self._slot_rate = (
                Bucket(max(2, self.calls / 16), 1, 0, now),
                1 / max(duration, 0.001),
            )
            self._space(least, allowed_rate, now)

    def _space(self, least: int, allowed_rate: float, now: float) -> None:
        if not self._spacing:
            return
        rate = 1.4 * self.calls * self._slot_rate
        if not allowed_rate:
            rate = min(rate, max(1.4 * least * self._slot_rate, self._answered / _GROWTH_SECONDS))
        self._spacing.refill(now)
        self._spacing.per_second = rate

    def failed(self, ticket: Ticket, now: float, *, overloaded: bool) -> None:
        self._sampled.discard(ticket)
        if overloaded and self.calls and ticket.sent_at >= self._changed_at:
            self._fall(ticket.route.concurrency, now)

    def _fall(self, least: int, now: float) -> None:
        """Each time, it is longer until more calls are tried again."""
        self._rounds_of_rest = min(2 * self._rounds_of_rest, _MOST_ROUNDS_OF_REST)
        self._halve(least, now)
        self._resting = self._rounds_of_rest * max(self.calls, least)

    def _halve(self, least: int, now: float) -> None:
        self._change(self.calls // 2 if self.calls // 2 > least else 0, now)
        self._spacing = None

    def _change(self, calls: int, now: float) -> None:
        self.calls, self._changed_at, self._sampled, self._samples = calls, now, set(), []
