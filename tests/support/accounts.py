"""A vendor's account with real token buckets, for tests and benchmarks."""

import math
import time
from dataclasses import dataclass, field


@dataclass
class TokenBucket:
    """It starts full, and holds what it gains in `seconds`."""

    per_minute: int
    seconds: float = 60
    _at: float | None = None

    def __post_init__(self):
        self.rate = self.per_minute / 60
        self.level = self.size = self.rate * self.seconds

    def wait_for(self, cost, now):
        self.level = min(self.size, self.level + (now - (self._at or now)) * self.rate)
        self._at = now
        return max(0, cost - self.level) / self.rate


@dataclass
class Account:
    """`buckets` is by what they count: `requests` or `tokens`. A refused request takes nothing."""

    buckets: dict[str, TokenBucket]
    sends_limits: bool = False
    sends_retry_after: bool = True
    requests: int = 0
    refused: int = 0
    _taken: dict[str, float] = field(default_factory=lambda: {"requests": 0, "tokens": 0})

    def ask(self, tokens, now=None):
        """The status and headers of the answer to a request that counts this many tokens."""
        now, costs = now or time.monotonic(), {"requests": 1, "tokens": tokens}
        wait, headers = max(bucket.wait_for(costs[unit], now) for unit, bucket in self.buckets.items()), {}
        self.requests += 1
        self.refused += bool(wait)
        if wait and self.sends_retry_after:
            headers["retry-after"] = str(math.ceil(wait))
        for unit, bucket in self.buckets.items():
            if not wait:
                bucket.level -= costs[unit]
                self._taken[unit] += costs[unit]
            if self.sends_limits:
                headers[f"x-ratelimit-limit-{unit}"] = str(bucket.per_minute)
                headers[f"x-ratelimit-remaining-{unit}"] = str(int(bucket.level))
                headers[f"x-ratelimit-reset-{unit}"] = f"{(bucket.size - bucket.level) / bucket.rate:.3f}s"
        return 429 if wait else 200, headers

    @property
    def least_seconds(self):
        """From the first request to the last, for any client that has as much accepted."""
        return max((self._taken[unit] - one.size) / one.rate for unit, one in self.buckets.items())
