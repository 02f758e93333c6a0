"""Fetching and loading local models ahead of a run, which would else count against a cell's timeout."""

from collections.abc import Collection, Iterable

from app.access.callers import Caller
from app.cli.terminal import say
from app.core.errors import Invalid
from app.core.runtime import Runtime
from app.providers.routes import listed_providers, load_routes
from app.providers.wire.messages import CallError, Route
from app.providers.wire.registry import LOCAL


async def may_run_locally(runtime: Runtime, caller: Caller, declared_kinds: Iterable[str]) -> bool:
    stored = await listed_providers(runtime, caller.organization_id)
    return LOCAL in [*declared_kinds, *(provider.kind for provider in stored)]


async def local_models(
    runtime: Runtime, caller: Caller, models: Collection[tuple[str, str]]
) -> list[tuple[Route, str]]:
    """Each is a provider's id and a model. Those of other kinds of provider are passed over."""
    routes = await load_routes(runtime, caller.organization_id, {route_id for route_id, _ in models})
    return [
        (routes[route_id], model)
        for route_id, model in dict.fromkeys(models)
        if routes[route_id].kind == LOCAL
    ]


async def load_local_models(runtime: Runtime, models: Iterable[tuple[Route, str]]) -> None:
    for route, model in models:
        try:
            await runtime.wire.prepare(route, model, say)
        except CallError as error:
            raise Invalid(error.message, code=error.code) from None
