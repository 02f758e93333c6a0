"""The one place that wires the features, the schema and the workers together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from enum import Enum, auto
from typing import TYPE_CHECKING

from app.access.defaults import ensure_default_organization
from app.bus.local import Bus
from app.providers.environment import ensure_environment_providers
from app.rules.hooks import add_rule_hooks
from app.runs.engine.crew import Crew
from app.runtime import Runtime
from app.settings import Settings
from app.store import database
from app.store.vault import open_vault
from app.wire.client import Client

if TYPE_CHECKING:
    from starlette.types import ASGIApp


class Work(Enum):
    """Which runs a process works on."""

    NONE = auto()
    # A server without Redis, or a worker: every run but those of commands.
    SHARED = auto()
    # A command: the runs that it starts, and no others.
    OWN = auto()


@asynccontextmanager
async def open_runtime(settings: Settings, work: Work) -> AsyncIterator[Runtime]:
    """Leaving it drains: open calls finish and are stored, and no new one starts."""
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(database.connected(settings))
        with database.opening(settings):
            async with database.starting(settings):
                await database.migrate(settings)
                vault = await open_vault(settings)
                await ensure_default_organization()
        bus = Bus()
        if settings.redis_url:
            from app.bus.redis_bus import RedisBus

            bus = RedisBus(settings.redis_url)
            await stack.enter_async_context(bus.open())
        wire = Client(settings.data_dir, settings.limits)
        stack.push_async_callback(wire.close)
        runtime = Runtime(settings, bus, wire, vault, by_command=work is Work.OWN)
        add_rule_hooks(runtime.hooks)
        await ensure_environment_providers(runtime)
        crew = runtime.part(Crew)
        await stack.enter_async_context(crew.on_duty(finds_work=work is Work.SHARED))
        if work is Work.OWN:
            runtime.enqueue = crew.take_up
        elif settings.redis_url:
            from workers.redis_broker import redis_jobs

            jobs = redis_jobs(settings.redis_url, crew.take_up, works=work is Work.SHARED)
            runtime.enqueue = await stack.enter_async_context(jobs)
        elif work is Work.SHARED:
            from workers.embedded import embedded_jobs

            runtime.enqueue = await stack.enter_async_context(embedded_jobs(crew.take_up))
        yield runtime


def web_application(runtime: Runtime) -> "ASGIApp":
    # Imported here, so that `proofboard run` starts without them.
    from app.http.application import build_application
    from schema.base.view import GraphQLView
    from schema.root import build_schema

    return build_application(runtime, GraphQLView(runtime, build_schema()))
