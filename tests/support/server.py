"""The real application, on uvicorn in the test's own event loop."""

import asyncio
from contextlib import asynccontextmanager

from app.access.defaults import command_line_caller
from app.access.server_admin import ensure_admin_key
from app.http.server import Server, listen
from app.main import web_application
from schema.root import build_schema
from tests.support.api import connect


@asynccontextmanager
async def serving(runtime, application=None, port=0):
    """Gives an `Api` with the admin's key."""
    build_schema()  # Or two servers of one test might build it at once.
    key = await ensure_admin_key(runtime, await command_line_caller()) or runtime.settings.admin_key
    server = Server(runtime, application or web_application(runtime))
    with listen("127.0.0.1", port) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        serve = asyncio.create_task(server.serve([listener]))
        try:
            async with connect(url, key) as api:
                yield api
        finally:
            server.should_exit = True
            await serve
