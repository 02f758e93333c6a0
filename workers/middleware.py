"""Dramatiq middleware that feeds the metrics."""

from typing import Any

import dramatiq
from dramatiq.brokers.stub import StubBroker

from app.core.counters import Counters


class CountJobs(dramatiq.Middleware):
    def __init__(self, counters: Counters) -> None:
        self._counters = counters

    def after_process_message(
        self,
        broker: dramatiq.Broker,
        message: dramatiq.MessageProxy,
        *,
        result: Any = None,
        exception: BaseException | None = None,
    ) -> None:
        self._counters.jobs[message.actor_name, "failed" if exception else "done"] += 1
        self._counters.job_retries += exception is not None and not message.failed


class DropDeadLetters(dramatiq.Middleware):
    """The in-memory broker would keep them for ever, and the sweeper has no need of them."""

    def after_nack(self, broker: dramatiq.Broker, message: dramatiq.MessageProxy) -> None:
        assert isinstance(broker, StubBroker)
        broker.dead_letters_by_queue[message.queue_name].clear()
