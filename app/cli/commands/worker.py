"""`proofboard worker`."""

import os
import sys
from contextlib import nullcontext

from app.cli import process
from app.cli.process import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "worker",
        help="work on runs, for PostgreSQL with Redis",
        description="Work on the runs that servers start. It needs the servers' PROOFBOARD_DATABASE_URL, "
        "PROOFBOARD_REDIS_URL and PROOFBOARD_SECRET_KEY. Start as many as you need.",
    )
    parser.add_argument(
        "--port", type=process.port, help="serve /healthz and /metrics on this port; 0 takes any free one"
    )
    parser.add_argument(
        "--host", default=process.DEFAULT_HOST, help="the address for --port (default: %(default)s)"
    )
    parser.set_defaults(
        handler=lambda arguments: process.run_until_stopped(_work(arguments.host, arguments.port))
    )


async def _work(host: str, port: int | None) -> None:
    import asyncio

    from starlette.routing import Router

    from app.core.errors import Invalid
    from app.core.settings import read_settings
    from app.http.monitoring import monitoring_routes
    from app.http.server import Server, listen
    from app.main import Work, open_runtime

    settings = read_settings(os.environ)
    if not settings.redis_url:
        raise Invalid(
            "A worker needs PROOFBOARD_REDIS_URL and PROOFBOARD_DATABASE_URL. "
            "Without Redis, `proofboard serve` does the work itself."
        )
    with nullcontext() if port is None else listen(host, port) as listener:
        async with open_runtime(settings, Work.SHARED) as runtime:
            if listener:
                server = Server(runtime, Router(monitoring_routes(runtime)))
                process.mark_started(runtime, server.stop)
                print(f"Health and metrics are at {process.address_of(host, listener.getsockname()[1])}")
                until_stopped = server.serve([listener])
            else:
                stopped = asyncio.Event()
                process.mark_started(runtime, stopped.set)
                until_stopped = stopped.wait()  # type: ignore[assignment]
            print(f"The worker is ready, for {settings.worker_calls:,} calls at a time.", flush=True)
            await until_stopped
            print(process.STOPPING, file=sys.stderr)
