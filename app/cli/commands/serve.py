"""`proofboard serve`."""

import argparse
import gc
import os
import signal
import sys

from app.cli.entry import Subparsers

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8000


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "serve",
        help="serve the API and the web page",
        description="Serve the API and the web page. Without PROOFBOARD_REDIS_URL it runs the workers too.",
    )
    parser.add_argument(
        "--host", default=DEFAULT_HOST, help="the address to listen on (default: %(default)s)"
    )
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help="0 takes any free port (default: %(default)s)"
    )
    parser.set_defaults(handler=_handle)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not `{text}`")
    return int(text)


def _handle(arguments: argparse.Namespace) -> None:
    import asyncio
    import logging

    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # What start-up makes lives as long as the process, so collecting it, then or later, only costs time.
    gc.disable()
    asyncio.run(_serve(arguments.host, arguments.port))


def _address(host: str, port: int) -> str:
    """Where a browser on this machine finds the server."""
    host = {"0.0.0.0": DEFAULT_HOST, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


async def _serve(host: str, port: int) -> None:
    from app.access.defaults import command_line_caller
    from app.access.server_admin import ensure_admin_key, sign_in_link
    from app.http.server import Server, listen
    from app.main import Work, open_runtime, web_application
    from app.settings import read_settings

    settings = read_settings(os.environ)
    # First, so that a port in use neither starts stored runs nor wastes the key that is shown only once.
    with listen(host, port) as listener:
        address = settings.public_url or _address(host, listener.getsockname()[1])
        async with open_runtime(settings, Work.NONE if settings.redis_url else Work.SHARED) as runtime:
            server = Server(runtime, web_application(runtime))
            gc.freeze()
            gc.enable()

            def stop(*_: object) -> None:
                server.should_exit = True
                # A second signal ends the process at once; leases hand its cells to the next start.
                for number in (signal.SIGINT, signal.SIGTERM):
                    signal.signal(number, signal.SIG_DFL)

            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, stop)
            secret = await ensure_admin_key(runtime, await command_line_caller())
            print(f"Proofboard is at {address}")
            if secret:
                print(f"Sign in with this link, which is shown only once: {sign_in_link(address, secret)}")
            elif settings.admin_key:
                print("Sign in with PROOFBOARD_ADMIN_KEY.")
            else:
                print("For a new sign-in link, run `proofboard keys link`.")
            sys.stdout.flush()
            await server.serve([listener])
            print("Stopping: open calls finish first. Ctrl-C again stops at once.", file=sys.stderr)
