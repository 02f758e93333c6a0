"""For commands that are written against the Python client: its way to a server, or to their own store."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from app.cli.process import ServerLost
from app.core.errors import Invalid
from proofboard.client.transport import UNAVAILABLE, Transport
from proofboard.errors import ProofboardError
from proofboard.servers import Server

_TIMEOUT_SECONDS = 120


@asynccontextmanager
async def open_transport(environment: Mapping[str, str], url: str | None) -> AsyncIterator[Transport]:
    """Use it from a thread, since it blocks. The client's errors become the command's."""
    try:
        if url:
            yield Transport(Server.named(url, environment.get("PROOFBOARD_API_KEY", "")), _TIMEOUT_SECONDS)
        else:
            async with _own_store(environment) as transport:
                yield transport
    except ProofboardError as error:
        is_away = error.code in (UNAVAILABLE, "SERVER_STOPPING", "STORE_UNAVAILABLE")
        raise (ServerLost if is_away else Invalid)(str(error)) from None


@asynccontextmanager
async def _own_store(environment: Mapping[str, str]) -> AsyncIterator[Transport]:
    # Imported here, since a server's client needs none of the engine.
    from app.access.defaults import command_line_caller
    from app.core.settings import read_settings
    from app.main import Work, open_runtime
    from schema.base.context import Context
    from schema.base.errors import response_of
    from schema.root import build_schema

    async with open_runtime(read_settings(environment), Work.NONE) as runtime:
        caller, loop = await command_line_caller(), asyncio.get_running_loop()

        class InProcess(Transport):
            def request(self, document: str, variables: Mapping[str, Any]) -> dict[str, Any]:
                execution = build_schema().execute(document, dict(variables), Context(runtime, caller))
                result = asyncio.run_coroutine_threadsafe(execution, loop).result()
                return self._data(json.dumps(response_of(result)).encode())

        yield InProcess(Server("The store", ""), _TIMEOUT_SECONDS)
