"""On PostgreSQL and Redis: more workers, one clicked cell, and what two runs wait for each other."""

import asyncio
import time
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
        server.database_url = environment["PROOFBOARD_DATABASE_URL"]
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


_WRITES = """
    SELECT count(*), count(*) FILTER (WHERE wait_event_type = 'Lock') FROM pg_stat_activity
    WHERE application_name = 'proofboard' AND xact_start IS NOT NULL
    AND (backend_xid IS NOT NULL OR pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory'))
"""


async def _write_times(database_url, until):
    """The seconds spent in writes, and of those in waiting for a lock, by a look every few milliseconds."""
    import asyncpg

    connection, looks = await asyncpg.connect(database_url), []
    started = time.perf_counter()
    while not until.done():
        looks.append(await connection.fetchrow(_WRITES))
        await asyncio.sleep(0.004)
    seconds_a_look = (time.perf_counter() - started) / len(looks)
    await connection.close()
    return [sum(counts) * seconds_a_look for counts in zip(*looks, strict=True)]


async def _two_runs(server, url, rounds):
    findings = []
    async with server.api() as api:
        make = await set_up(api, url)
        # Each is one job's work, so that no run waits for a second job of its own.
        boards = [await make("flood", 300) for _ in range(2)]
        for case, credit in (("at one provider", None), ("also under one credit", "1000")):
            await api.mutate("updateOrganization", credit=credit)
            times = []
            for _ in range(rounds):
                run_ids = [await start(api, board, rerun=True) for board in boards]
                both = asyncio.gather(*(completed(api, run_id) for run_id in run_ids))
                times.append(await _write_times(server.database_url, until=both))
                await both
            writing, waiting = map(median, zip(*times, strict=True))
            findings += [
                Finding(f"two floods {case}: time in writes", writing * 1000, "ms"),
                Finding(f"two floods {case}: time waiting for locks", waiting * 1000, "ms"),
                Finding(f"two floods {case}: that as a share", 100 * waiting / writing, "%", 2),
            ]
    return findings


def locks(url, rounds):
    if missing := services.missing():
        print(f"| lock times | left out: it needs {' and '.join(missing)} | |")
        return []
    with deployment(workers=2, worker_calls=256) as server:
        return asyncio.run(_two_runs(server, url, rounds))
