"""Ctrl-C and SIGTERM: the first asks a command to stop, and a second ends the process at once."""

import signal
from collections.abc import Callable

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def on_stop_signal(stop: Callable[[], object]) -> Callable[[], None]:
    """`stop` is called on the running event loop. Gives what puts the earlier handlers back."""
    import asyncio

    loop = asyncio.get_running_loop()

    def handle(*_: object) -> None:
        loop.call_soon_threadsafe(stop)
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_DFL)

    earlier = {number: signal.signal(number, handle) for number in _SIGNALS}

    def restore() -> None:
        for number, handler in earlier.items():
            signal.signal(number, handler)

    return restore
