"""Runs against an account with a real token bucket, and through an outage."""

import asyncio
import time
from statistics import median

from benchmarks.harness import Finding, fresh_store
from benchmarks.scaled import deployment
from tests.support import services
from tests.support.accounts import Account, TokenBucket
from tests.support.editing import make_board, prompt, read
from tests.support.fake_provider import Answer, FakeProvider
from tests.support.processes import serve
from tests.support.running import make_lab, start

_LATENCY_SECONDS = 0.5
_PER_MINUTE = 120
# A full bucket, and then a minute at the limit.
_CALLS = 240
_WORDS = 10
# The input of 3 tokens and one word, and the output.
_TOKENS = 4 + _WORDS
_OUTAGE_SECONDS = 180
_CASES = {
    "requests a minute set": ("requests", {"requestsPerMinute": _PER_MINUTE}, False),
    "tokens a minute set": ("tokens", {"tokensPerMinute": _PER_MINUTE * _TOKENS}, False),
    "headers only": ("tokens", {}, True),
    "refusals only": ("requests", {}, False),
}


async def _failed_cells(server, fake, name, runs, calls, **limits):
    async with server.api() as api:
        columns = [prompt(providerId=await make_lab(api, fake, name, **limits))]
        inputs = [str(row) for row in range(calls // runs)]
        boards = [await make_board(api, inputs=inputs, columns=columns) for _ in range(runs)]
        failed = 0
        for run_id in [await start(api, board) for board in boards]:
            while not (run := await read(api, "run", run_id, "endedAt progress { total done }"))["endedAt"]:
                await asyncio.sleep(3)
            failed += run["progress"]["total"] - run["progress"]["done"]
        return failed


async def _against_account(server, name, runs):
    unit, limits, sends_limits = _CASES[name]
    account = Account({unit: TokenBucket(_PER_MINUTE * (_TOKENS if unit == "tokens" else 1))}, sends_limits)

    def respond(call):
        status, headers = account.ask(call.input_tokens + _WORDS)
        delay = _LATENCY_SECONDS if status == 200 else 0.03
        return Answer("word " * _WORDS, status=status, headers=headers, first_delay=delay)

    with FakeProvider(respond) as fake:
        failed = await _failed_cells(server, fake, name, runs, _CALLS, **limits)
    seconds = fake.calls[-1].started_at - fake.calls[0].started_at
    return seconds / account.least_seconds, 100 * account.refused / account.requests, failed


def _every_case(workers):
    """They spend their time waiting, so they run side by side, each with an account of its own."""

    async def measure():
        return await asyncio.gather(*(_against_account(server, name, workers or 1) for name in _CASES))

    # The runs want 32 calls open, which is more than one worker may have.
    with fresh_store() as store, deployment(workers, worker_calls=14) if workers else serve(store) as server:
        return asyncio.run(measure())


def _findings(prefix, workers, rounds):
    for name, *results in zip(_CASES, *(_every_case(workers) for _ in range(rounds)), strict=True):
        ratios, refused, failed = zip(*results, strict=True)
        yield Finding(f"{prefix}{name}: time, over what the limit allows", median(ratios), "×", at_most=1.15)
        yield Finding(f"{prefix}{name}: requests refused", median(refused), "%", at_most=5)
        yield Finding(f"{prefix}{name}: cells done", 100 - 100 * max(failed) / _CALLS, "%", at_least=100)


def limits(url, rounds):
    yield from _findings("", 0, rounds)


def shared_limits(url, rounds):
    if missing := services.missing():
        print(f"| limits with two workers | left out: it needs {' and '.join(missing)} | |")
        return
    yield from _findings("two workers, ", 2, rounds)


def outage(url, rounds):
    """One round, with the default settings."""

    def respond(call):
        is_down = 1 < time.monotonic() - fake.calls[0].started_at < 1 + _OUTAGE_SECONDS
        return Answer(status=503) if is_down else Answer("word", first_delay=_LATENCY_SECONDS)

    with FakeProvider(respond) as fake, fresh_store() as store, serve(store) as server:
        failed = asyncio.run(_failed_cells(server, fake, "lab", 1, 100))
    back_at = fake.calls[0].started_at + 1 + _OUTAGE_SECONDS
    resumed_at = min((call.started_at for call in fake.calls if call.started_at > back_at), default=back_at)
    yield Finding("an outage of three minutes: cells done", 100 - failed, "%", at_least=100)
    yield Finding("requests during it", sum(call.status == 503 for call in fake.calls), "requests")
    yield Finding("from its end to the next request", resumed_at - back_at, "s")
