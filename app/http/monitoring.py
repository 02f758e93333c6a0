"""`/healthz` and `/metrics`, which a worker serves too."""

import asyncio
import hmac

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.access.authentication import authenticate
from app.access.keys import hash_secret
from app.access.models import Organization
from app.core.errors import Forbidden
from app.core.faults import log_fault
from app.core.runtime import Runtime
from app.core.store.probe import WriteProbe
from app.http.responses import json_response
from app.http.rest import error_response

HEALTH_TIMEOUT_SECONDS = 5


async def _require_operator(runtime: Runtime, authorization: str | None) -> None:
    """The metrics are sums over all organizations, so an organization's own admin may not see them."""
    key = runtime.settings.metrics_key
    given = (authorization or "").strip().partition(" ")[2].strip()
    if key and hmac.compare_digest(hash_secret(given), hash_secret(key)):
        return
    if not (await authenticate(runtime, authorization)).server_admin:
        raise Forbidden("The metrics need PROOFBOARD_METRICS_KEY, or the key of the server's admin.")


def monitoring_routes(runtime: Runtime) -> list[Route]:
    probe = WriteProbe()

    async def health(_request: Request) -> Response:
        try:
            async with asyncio.timeout(HEALTH_TIMEOUT_SECONDS):
                await Organization.exists()
        except Exception as fault:
            log_fault(fault, "reading the database for /healthz")
            return json_response({"status": "unavailable", "error": "The database could not be read."}, 503)
        stalled = next(iter(runtime.stalls.causes().values()), None)
        if cause := stalled or await probe.failure(runtime.settings.lease_seconds):
            return json_response({"status": "unavailable", "error": cause}, 503)
        # Runs go on without Redis, so its loss is no reason to take a process out of service.
        return json_response({"status": "ok" if runtime.bus.connected else "degraded"})

    async def metrics(request: Request) -> Response:
        try:
            await _require_operator(runtime, request.headers.get("authorization"))
            # Imported here, so that a server which nobody scrapes starts without it.
            from app.http.metrics import MEDIA_TYPE, render_metrics

            return Response(await render_metrics(runtime), media_type=MEDIA_TYPE)
        except Exception as failure:
            return error_response(failure, "answering GET /metrics")

    return [Route("/healthz", health), Route("/metrics", metrics)]
