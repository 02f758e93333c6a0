"""What the clouds' kinds share: credentials that a cloud's own library finds or makes, and that expire."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from app.core.limits import Limits
from app.providers.wire.adapter import OnProgress, StreamingAdapter
from app.providers.wire.messages import CallError, Cause, Route

if TYPE_CHECKING:
    from app.providers.wire.transport import Transport

SIGN_IN_SECONDS = 60
# A library renews its credentials minutes before they expire, so these are still good a minute later.
KEPT_SECONDS = 60

# The calls that start together share one failed search.
_FAILURE_KEPT_SECONDS = 2
_MOST_DETAIL_CHARACTERS = 400


@dataclass(frozen=True, slots=True)
class Grant:
    """`credentials` are a token, or the parts of an access key. `project` is the one that they belong to."""

    credentials: tuple[str, ...] = field(repr=False)
    project: str | None = None
    headers: dict[str, str] = field(default_factory=dict)
    seconds: float = KEPT_SECONDS


class CloudAdapter(StreamingAdapter):
    """A subclass implements `own_identity`, and reads `route.credentials` where it makes its headers."""

    def __init__(self, transport: "Transport", data_dir: Path, limits: Limits) -> None:
        super().__init__(transport, data_dir, limits)
        # By key, and under None the process's own: the search, and until when its result holds.
        self._grants: dict[str | None, tuple[asyncio.Future[Grant | CallError], float]] = {}

    def own_identity(self) -> Grant:
        """From the library's usual chain. It may block, and runs on a thread."""
        raise NotImplementedError

    async def authorized(self, route: Route) -> Route:
        if route.api_key or not route.uses_identity:
            return route
        return await self.with_grant(route, self.own_identity)

    async def prepare(self, route: Route, model: str, on_progress: OnProgress | None) -> None:
        """Signing in is no part of a call's latency. A failure is left to the call, which may retry it."""
        with suppress(CallError):
            await self.authorized(route)

    async def with_grant(self, route: Route, obtain: Callable[[], Grant]) -> Route:
        """The route with the result of `obtain` in place of its key."""
        key, now = route.api_key, time.monotonic()
        self._grants = {name: kept for name, kept in self._grants.items() if kept[1] > now}
        if key not in self._grants:
            self._grants[key] = asyncio.ensure_future(self._obtain(key, obtain)), float("inf")
        grant = await asyncio.shield(self._grants[key][0])
        if isinstance(grant, CallError):
            raise grant.with_traceback(None)
        return replace(
            route,
            api_key=None,
            credentials=grant.credentials,
            project=route.project or grant.project,
            headers={**grant.headers, **route.headers},
        )

    async def close(self) -> None:
        while self._grants:
            self._grants.popitem()[1][0].cancel()

    async def _obtain(self, key: str | None, obtain: Callable[[], Grant]) -> Grant | CallError:
        result: Grant | CallError
        try:
            result = await asyncio.wait_for(asyncio.to_thread(obtain), SIGN_IN_SECONDS)
        except TimeoutError:
            result = no_credentials(f"None came within {SIGN_IN_SECONDS} s.", passing=True)
        except CallError as error:
            result = error
        except Exception as error:  # A chain reads files and runs programs, and lets their errors through.
            result = no_credentials(f"Its library failed with {type(error).__name__}.")
        seconds = result.seconds if isinstance(result, Grant) else _FAILURE_KEPT_SECONDS
        self._grants[key] = self._grants[key][0], time.monotonic() + seconds
        return result


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError:
        raise CallError(
            "CLOUD_EXTRA_MISSING",
            f"These credentials need the cloud's own library: install `proofboard[{extra}]`. "
            "An API key needs none.",
            refused=True,
        ) from None


def no_credentials(problem: object, *, passing: bool = False) -> CallError:
    """`passing` where the cloud's token service could not be reached, which says nothing against the key."""
    detail = " ".join(str(problem).split())[:_MOST_DETAIL_CHARACTERS]
    return CallError(
        "CONNECTION_FAILED" if passing else "UNAUTHORIZED",
        f"The provider has no key, and the cloud gave no credentials for this machine. {detail}",
        retryable=passing,
        refused=not passing,
        cause=Cause.KEY,
    )
