"""Finding the rate of requests that a provider allows, from its refusals alone.

The provider's token bucket is empty at each refusal, so the calls accepted between two of them give its rate.
After a refusal we send a little under that rate and climb, slowly and then fast, as TCP's CUBIC does.
Some providers also refuse at random, so a refusal that the measured rate does not explain is put to a test.
"""

import math
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from app.calls.pacing.buckets import Bucket

# Refusals this recent measure the rate together.
_MEASURED_SECONDS = 60.0
_FEWEST_REFUSALS_KEPT = 4
_SETTLED_SECONDS = 10.0
_SETBACK = 0.05
_CALLS_TO_RECOVER = 45
_FEW_CALLS = 5
# For each call: in a test, and where the rate was measured by few calls.
_TESTING_GROWTH, _UNSURE_GROWTH = 1.15, 1.06
# Calls that were accepted this much faster than the measured rate disprove it.
_DISPROVING = 1.3
_CALLS_TO_FORGET = 400
# Frequent refusals at random would otherwise slow the calls down without end.
_LARGEST_FALL = 8
# The longest gap between calls, in backoffs, unless the provider asks for longer waits.
_LONGEST_GAP = 10


class _Mark(NamedTuple):
    """A time, and the calls that had been accepted by then."""

    at: float
    accepted: int


@dataclass(slots=True)
class InferredRate:
    """`backoff` is PROOFBOARD_BACKOFF, the seconds that its guesses are scaled by."""

    backoff: float
    _bucket: Bucket | None = None
    _measured: float = 0.0
    _floor: float = 0.0
    _measured_calls: int = 0
    _measured_seconds: float = 0.0
    _is_testing: bool = False
    _accepted: int = 0
    _resumed_at: float = 0.0
    _last_sent_at: float = -math.inf
    _start: _Mark = field(default_factory=lambda: _Mark(0.0, 0))
    _refusals: deque[_Mark] = field(default_factory=deque)

    def delay(self, now: float) -> float:
        return self._bucket.delay(1, now) if self._bucket else 0.0

    def take(self, now: float) -> None:
        calls = self._accepted - self._refusals[-1].accepted if self._refusals else 0
        if calls <= 0:
            self._resumed_at = now
        is_rested = now - self._last_sent_at > 2 * _MEASURED_SECONDS
        if is_rested or (calls > _CALLS_TO_FORGET and now - self._resumed_at > _SETTLED_SECONDS):
            self._bucket, self._floor, self._start = None, 0.0, _Mark(now, self._accepted)
            self._refusals.clear()
        self._accepted, self._last_sent_at = self._accepted + 1, now
        if self._bucket:
            self._bucket.level -= 1
            self._set_rate(max(0, calls), now - self._resumed_at)

    def refused(self, sent_at: float, retry_after: float, now: float) -> None:
        self._accepted -= 1
        refusals = self._refusals
        if refusals and sent_at <= refusals[-1].at:
            # The calls that were under way together are refused together, which is one signal.
            refusals[-1] = _Mark(refusals[-1].at, refusals[-1].accepted - 1)
        else:
            self._judge_last_rate(now)
            refusals.append(_Mark(now, self._accepted))
        while len(refusals) > _FEWEST_REFUSALS_KEPT and refusals[0].at < now - _MEASURED_SECONDS:
            refusals.popleft()
        since = refusals[0] if len(refusals) > 1 else self._start
        seconds, calls = max(now - since.at, 0.001), refusals[-1].accepted - since.accepted
        if len(refusals) == 1:
            # A first guess: most of these calls came out of a full bucket.
            rate = max(
                calls / (seconds + 40 * self.backoff), min(max(calls, 2), 8) / (seconds + 2 * self.backoff)
            )
            self._measured_calls, self._measured_seconds = 0, 0
        else:
            # Up to one of the calls may have been in the bucket already.
            rate = max(calls - 0.7, 0.5) / seconds
            self._measured_calls, self._measured_seconds = calls, seconds
        if self._measured_calls >= _FEW_CALLS:
            self._floor = max(self._floor, rate / _LARGEST_FALL)
        asked_gap = min(4 * retry_after, _MEASURED_SECONDS) if calls > 0 else 0
        self._measured = max(rate, self._floor, 1 / max(_LONGEST_GAP * self.backoff, asked_gap))
        # A test does not wait a whole turn for the refused call, which took nothing from the bucket.
        self._bucket = Bucket(
            1, 1, 0.6 if self._is_testing and self._measured_calls >= _FEW_CALLS else 0, now
        )
        self._set_rate(0, 0)

    def _judge_last_rate(self, now: float) -> None:
        """At a new refusal, by the calls since the last one."""
        if not self._refusals:
            self._is_testing = True
            return
        last = self._refusals[-1]
        calls = self._accepted - last.accepted
        is_disproved = calls > _FEW_CALLS and calls > _DISPROVING * self._measured * (now - last.at)
        if is_disproved:
            self._refusals.clear()
            self._refusals.append(last)
        came_early = self._measured_calls >= _FEW_CALLS and calls < self._calls_to_recover
        self._is_testing = is_disproved or (came_early and not self._is_testing)

    @property
    def _calls_to_recover(self) -> float:
        return min(max(self._measured_calls / 2, _CALLS_TO_RECOVER / 3), _CALLS_TO_RECOVER)

    def _set_rate(self, calls: int, seconds: float) -> None:
        """By the calls and the time since the last refusal."""
        assert self._bucket
        if self._is_testing or self._measured_calls < _FEW_CALLS:
            factor = (_TESTING_GROWTH if self._is_testing else _UNSURE_GROWTH) ** min(calls, _CALLS_TO_FORGET)
        else:
            factor = 1 - _SETBACK + _SETBACK * (calls / self._calls_to_recover) ** 3
        # A refusal takes a while to arrive, and all that is sent meanwhile is refused too.
        rate = self._bucket.per_second = self._measured * min(factor, 2 ** min(seconds / self.backoff, 20))
        # A rough measure must not turn a pause into a burst.
        self._bucket.size = max(1.5, rate if self._measured_seconds >= _SETTLED_SECONDS else 0)
