"""The runs whose work waits for the database. That cannot be stored, so it travels on the bus."""

import time

from app.core.bus.local import Message

# A job that waits says so several times a second, so silence means that it is gone.
_FORGOTTEN_AFTER_SECONDS = 3.0


class Stalls:
    """`abandoned` holds, by run, why this process gave it up, and what was lost with that."""

    def __init__(self) -> None:
        self._heard: dict[str, tuple[str, float]] = {}
        self.abandoned: dict[str, str] = {}

    def hear(self, news: Message) -> None:
        if news["cause"]:
            self._heard[news["run"]] = news["cause"], time.monotonic() + _FORGOTTEN_AFTER_SECONDS
        else:
            self._heard.pop(news["run"], None)

    def causes(self) -> dict[str, str]:
        """By run."""
        self._heard = {run_id: news for run_id, news in self._heard.items() if news[1] > time.monotonic()}
        return {run_id: cause for run_id, (cause, _) in self._heard.items()}
