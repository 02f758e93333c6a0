"""On PostgreSQL and Redis: more workers, and one clicked cell."""

import asyncio
from contextlib import ExitStack, contextmanager
from statistics import median

from benchmarks.harness import COLUMNS, Finding, fresh_store
from benchmarks.watching import completed, first_token_lag, set_up
from tests.support import services
from tests.support.processes import serve, started
from tests.support.running import start

_ROWS = 100


@contextmanager
def deployment(workers, worker_calls=16):
    with ExitStack() as stack:
        postgres = stack.enter_context(services.Postgres(durable=True))
        environment = stack.enter_context(fresh_store()) | {
            "PROOFBOARD_DATABASE_URL": stack.enter_context(postgres.database()),
            "PROOFBOARD_REDIS_URL": stack.enter_context(services.Redis()).url,
            "PROOFBOARD_SECRET_KEY": "secret-key-of-the-benchmarks",
            "PROOFBOARD_WORKER_CALLS": str(worker_calls),
        }
        server = stack.enter_context(serve(environment, alone=True))
        for worker in [
            stack.enter_context(started("worker", environment=environment)) for _ in range(workers)
        ]:
            worker.wait_for("The worker is ready")
        yield server


def _with_workers(workers, measure, *arguments):
    async def connected(server):
        async with server.api() as api:
            return await measure(api, *arguments)

    with deployment(workers) as server:
        return asyncio.run(connected(server))


async def _cells_a_second(api, url):
    board = await (await set_up(api, url))("paced", _ROWS)
    return _ROWS * COLUMNS / await completed(api, await start(api, board))


def scale(url, rounds):
    if missing := services.missing():
        print(f"| scaling out | left out: it needs {' and '.join(missing)} | |")
        return
    rates = [[_with_workers(workers, _cells_a_second, url) for workers in (1, 4)] for _ in range(rounds)]
    one, four = map(median, zip(*rates, strict=True))
    yield Finding("paced, one worker of 16 calls", one, "cells/s")
    yield Finding("four such workers, over one", four / one, "×", at_least=3.5)
    lag = _with_workers(1, first_token_lag, url, rounds)
    yield Finding("one clicked cell, scaled out: first token after a bare client's", lag, "ms", 60)
