"""Serving the application with uvicorn, on the event loop that the workers share."""

import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from app.access.streams import stop_streams
from app.core.errors import Invalid
from app.core.runtime import Runtime

# How long open requests may take to finish once the server is told to stop.
STOP_SECONDS = 5
# The most that macOS grants.
_OPEN_FILES = 10_240


def allow_many_sockets() -> None:
    """Many systems start a process with room for 256 or 1,024 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def listen(host: str, port: int) -> socket.socket:
    allow_many_sockets()
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=2048)
    except (socket.gaierror, UnicodeError):
        raise Invalid(f"Cannot listen on `{host}`: there is no such host.") from None
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise Invalid(f"Cannot listen on {host}:{port}: {cause}. Choose another --port or --host.") from None
    # Connections inherit this. Without it an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    def __init__(self, runtime: Runtime, application: ASGIApp) -> None:
        config = uvicorn.Config(
            application,
            interface="asgi3",
            lifespan="off",
            log_config=None,
            # An address can hold a query's variables.
            access_log=False,
            server_header=False,
            ws_max_size=runtime.limits.request_bytes,
            # Each subscriber's copy of a frame would be compressed anew.
            ws_per_message_deflate=False,
            # Longer than clients and proxies keep an idle connection, or one may close as they reuse it.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=STOP_SECONDS,
        )
        super().__init__(config)
        self._runtime = runtime

    def stop(self) -> None:
        self.should_exit = True

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn would raise the signal again as it returns, ending the process before it drains."""
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        stop_streams(self._runtime)
        await super().shutdown(sockets)
