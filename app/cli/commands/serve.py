"""`proofboard serve`."""

import os
import sys

from app.cli import process
from app.cli.process import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "serve",
        help="serve the API and the web page",
        description="Serve the API and the web page. Without PROOFBOARD_REDIS_URL it runs the workers too.",
    )
    parser.add_argument(
        "--host", default=process.DEFAULT_HOST, help="the address to listen on (default: %(default)s)"
    )
    parser.add_argument(
        "--port",
        type=process.port,
        default=process.DEFAULT_PORT,
        help="0 takes any free port (default: %(default)s)",
    )
    parser.set_defaults(
        handler=lambda arguments: process.run_until_stopped(_serve(arguments.host, arguments.port))
    )


async def _serve(host: str, port: int) -> None:
    from app.access.defaults import command_line_caller
    from app.access.server_admin import ensure_admin_key, sign_in_link
    from app.core.settings import read_settings
    from app.http.server import Server, listen
    from app.main import Work, open_runtime, web_application
    from app.people.admission import unusable_roles

    settings = read_settings(os.environ)
    # First, so that a port in use neither starts stored runs nor wastes the key that is shown only once.
    with listen(host, port) as listener:
        address = settings.public_url or process.address_of(host, listener.getsockname()[1])
        async with open_runtime(settings, Work.NONE if settings.redis_url else Work.SHARED) as runtime:
            server = Server(runtime, web_application(runtime, on_built=process.resume_gc))
            process.mark_started(runtime, server.stop)
            secret = await ensure_admin_key(runtime, await command_line_caller())
            print(f"Proofboard is at {address}")
            if secret:
                print(f"Sign in with this link, which is shown only once: {sign_in_link(address, secret)}")
            elif settings.admin_key:
                print("Sign in with PROOFBOARD_ADMIN_KEY.")
            else:
                print("For a new sign-in link, run `proofboard keys link`.")
            if settings.oidc:
                print(f"People sign in through {settings.oidc.issuer}.")
                for problem in await unusable_roles(settings.oidc):
                    print(problem, file=sys.stderr)
            if settings.redis_url:
                print("With Redis, runs wait for a `proofboard worker`.")
            sys.stdout.flush()
            await server.serve([listener])
            print(process.STOPPING, file=sys.stderr)
