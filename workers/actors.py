"""The generation and scoring actors.

A job is a wake-up call: it hands its run to this process's crew, and is done. The crew's leases, not the
broker, make sure that the work happens, so a job may arrive twice or never.
"""

from collections.abc import Callable

import dramatiq

from app.runtime import Stage


def declare_actors(
    broker: dramatiq.Broker, take_up: Callable[[Stage, str], object]
) -> dict[Stage, dramatiq.Actor[[str], None]]:
    """Each stage has a queue of its own. `take_up` is called on one of the worker's threads."""

    def declare(stage: Stage) -> dramatiq.Actor[[str], None]:
        def job(run_id: str) -> None:
            take_up(stage, run_id)

        return dramatiq.actor(broker=broker, actor_name=stage.value, queue_name=stage.value)(job)

    return {stage: declare(stage) for stage in Stage}
