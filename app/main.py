"""The one place that wires the features, the schema and the workers together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from enum import Enum, auto
from typing import TYPE_CHECKING

from app.access.defaults import ensure_default_organization
from app.core.bus import topics
from app.core.bus.local import Bus
from app.core.chores import every_hour
from app.core.runtime import Runtime
from app.core.settings import Settings
from app.core.store import database
from app.core.store.outages import StoreUnavailable
from app.core.store.vault import open_vault
from app.core.upgrades.upgrade import migrate
from app.functions.adapter import FunctionAdapter
from app.history.hooks import add_history_hooks
from app.history.recording import record_earlier_runs
from app.prompts.hooks import add_prompt_hooks
from app.providers.declared import ensure_environment_providers
from app.providers.wire.client import Client
from app.reviews.hooks import add_review_hooks
from app.rules.hooks import add_rule_hooks
from app.runs.engine.sweeper import Sweeper
from app.runs.engine.worker import Worker
from app.traces.retention import delete_expired
from app.trash.purging import purge_expired
from app.webhooks.run_events import add_webhook_hooks
from app.webhooks.sender import Sender, prune_deliveries
from workers.brokers import open_brokers

if TYPE_CHECKING:
    from starlette.types import ASGIApp, Receive, Scope, Send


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
                await migrate(settings)
                vault = await open_vault(settings)
                await ensure_default_organization()
        bus = Bus()
        if settings.redis_url:
            from app.core.bus.redis_bus import RedisBus

            bus = RedisBus(settings.redis_url)
            await stack.enter_async_context(bus.open())
        wire = Client(
            settings.data_dir,
            settings.limits,
            settings.network,
            function=FunctionAdapter(bus, settings.function_wait_seconds),
        )
        stack.push_async_callback(wire.close)
        runtime = Runtime(settings, bus, wire, vault, by_command=work is Work.OWN)
        add_rule_hooks(runtime.hooks)
        add_review_hooks(runtime.hooks)
        add_webhook_hooks(runtime.hooks)
        add_history_hooks(runtime.hooks)
        add_prompt_hooks(runtime.hooks)
        await record_earlier_runs()
        await ensure_environment_providers(runtime)
        stack.enter_context(bus.listening(topics.STALLS, runtime.stalls.hear))
        stack.callback(_report_losses, runtime)
        await stack.enter_async_context(_working(runtime, work))
        yield runtime


@asynccontextmanager
async def _working(runtime: Runtime, work: Work) -> AsyncIterator[None]:
    worker, sender, shared = Worker(runtime), Sender(runtime), work is Work.SHARED
    async with open_brokers(runtime, worker, sender, works=work is not Work.NONE) as runtime.enqueue:
        loops = [Sweeper(runtime, worker if shared else None).keep_sweeping()]
        if work is not Work.NONE:
            loops.append(every_hour(runtime, purge_expired, "emptying the trash"))
        if shared:
            loops.append(every_hour(runtime, delete_expired, "deleting expired traces"))
            loops.append(every_hour(runtime, prune_deliveries, "deleting old deliveries"))
            loops.append(sender.keep_sweeping())
        tasks = list(map(asyncio.create_task, loops))
        try:
            with runtime.bus.listening(topics.WORKERS, worker.offer_help) if shared else nullcontext():
                yield
        finally:
            runtime.draining.set()
            await asyncio.gather(*tasks)


def _report_losses(runtime: Runtime) -> None:
    """A process that had to leave work unstored does not end as if all were well."""
    if runtime.stalls.abandoned:
        raise StoreUnavailable(" ".join(runtime.stalls.abandoned.values()))


class _GraphQL:
    """Building the schema is half of a server's start. So a thread does it, and only GraphQL waits for it."""

    def __init__(self, runtime: Runtime, on_built: Callable[[], None]) -> None:
        self._runtime = runtime
        self._on_built = on_built
        self._view = asyncio.create_task(asyncio.to_thread(self._build))

    def _build(self) -> "ASGIApp":
        from schema.base.view import GraphQLView
        from schema.root import build_schema

        view = GraphQLView(self._runtime, build_schema())
        self._on_built()
        return view

    async def __call__(self, scope: "Scope", receive: "Receive", send: "Send") -> None:
        view = await asyncio.shield(self._view)
        await view(scope, receive, send)


def web_application(runtime: Runtime, on_built: Callable[[], None] = lambda: None) -> "ASGIApp":
    """`on_built` is called, on another thread, once GraphQL is ready."""
    # Imported here, so that `proofboard run` starts without it.
    from app.http.application import build_application

    return build_application(runtime, _GraphQL(runtime, on_built))
