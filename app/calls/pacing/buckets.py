"""Token buckets that follow an account's: one that was configured, or one that headers report."""

from dataclasses import dataclass

from app.providers.wire.rate_limits import ReportedLimit

# Calls arrive less evenly than they are sent, so stay a little under a limit.
_HEADROOM = 0.99
# This much of a bucket's refill is left in it, for calls that others have just sent or that count for more.
_RESERVE_SECONDS = 0.5


@dataclass(slots=True)
class Bucket:
    """`level` is what was left at the time `at`."""

    size: float
    per_second: float
    level: float
    at: float

    def refill(self, now: float) -> None:
        self.level = min(self.size, self.level + max(0.0, now - self.at) * self.per_second)
        self.at = now

    def delay(self, cost: float, now: float, *, with_reserve: bool = False) -> float:
        """Until `cost` fits. One that is larger than the bucket goes when that is full."""
        self.refill(now)
        reserve = max(2 * cost, self.per_second * _RESERVE_SECONDS) if with_reserve else 0
        reserve = min(reserve, max(0.0, self.size - cost) / 2)
        return max(0.0, min(cost + reserve, self.size) - self.level) / self.per_second


@dataclass(slots=True)
class ConfiguredBucket(Bucket):
    """The store has the true level. `unstored` is what this process has taken since it last read that."""

    unstored: float = 0.0

    @classmethod
    def of(cls, per_minute: int, now: float) -> "ConfiguredBucket":
        return cls(per_minute, per_minute / 60 * _HEADROOM, per_minute, now)

    def take(self, cost: float, share: float) -> None:
        """A negative `cost` gives back. The other processes are taken to use their shares meanwhile."""
        self.level -= cost / share
        self.unstored += cost

    def merge(self, stored_level: float, stored_at: float, now: float) -> None:
        self.level, self.at = stored_level, stored_at
        self.refill(now)
        self.level, self.unstored = min(self.size, self.level - self.unstored), 0.0


@dataclass(slots=True)
class ReportedBucket(Bucket):
    """Each response tells its level as of that request, from which later requests are then deducted.

    Vendors count a request differently: some its likely tokens, some its `max_tokens`. `scale` is how much
    more the level has been falling than our estimates of the calls, whose running sum is `estimated`.
    """

    unit: str = "requests"
    estimated: float = 0.0
    scale: float = 1.0
    _last: tuple[float, float, float] | None = None
    _highest: float = 0.0
    _fallen: float = 0.0
    _expected: float = 0.0

    @classmethod
    def of(cls, limit: ReportedLimit, now: float) -> "ReportedBucket":
        return cls(limit.size, limit.per_second, limit.remaining, now, limit.unit)

    def take(self, estimate: float, cost: float, share: float) -> None:
        self.estimated += estimate / share
        self.level -= cost / share

    def hear(
        self, limit: ReportedLimit, sent_at: float, estimated_then: float, cost: float, now: float
    ) -> None:
        if self._last and sent_at < self._last[0]:
            return
        # A bucket may hold less than a minute's worth, so trust only a level that has been seen.
        self._highest = max(self._highest, limit.remaining)
        self.size, self.per_second = min(limit.size, self._highest + cost), limit.per_second * _HEADROOM
        if self._last and self.unit != "requests":
            last_at, last_remaining, last_estimated = self._last
            expected = estimated_then - last_estimated
            refilled = last_remaining + (sent_at - last_at) * limit.per_second
            before = min(refilled, limit.size, self._highest + expected * self.scale)
            self._fallen = 0.9 * self._fallen + before - limit.remaining
            self._expected = 0.9 * self._expected + expected
            self.scale = max(1.0, self._fallen / self._expected) if self._expected > 0 else 1.0
        self._last = sent_at, limit.remaining, estimated_then
        self.level, self.at = limit.remaining - (self.estimated - estimated_then) * self.scale, sent_at
        self.refill(now)
