"""With this folder on PYTHONPATH, a process finds every host name at the loopback port FAKE_PROVIDER_PORT.

An answer is reused only at the address that gave it, and a fake provider has a new port each time.
"""

import os

from aiohttp import ThreadedResolver

_resolve = ThreadedResolver.resolve


async def resolve_to_fake(resolver, _host, _port, family):
    return await _resolve(resolver, "127.0.0.1", int(os.environ["FAKE_PROVIDER_PORT"]), family)


if __name__ == "sitecustomize":
    ThreadedResolver.resolve = resolve_to_fake
