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
_PER_MINUTE = 600
# A full bucket, and then half a minute at the limit.
_CALLS = 900
_WORDS = 50
# The input of 3 tokens and one word, and the output.
_TOKENS = 4 + _WORDS
_OUTAGE_SECONDS = 180


async def _failed_cells(server, fake, runs, calls, **limits):
    async with server.api() as api:
        await make_lab(api, fake, **limits)
        inputs = [str(row) for row in range(calls // runs)]
        boards = [await make_board(api, inputs=inputs, columns=[prompt()]) for _ in range(runs)]
        failed = 0
        for run_id in [await start(api, board) for board in boards]:
            while not (run := await read(api, "run", run_id, "endedAt progress { total done }"))["endedAt"]:
                await asyncio.sleep(0.5)
            failed += run["progress"]["total"] - run["progress"]["done"]
        return failed


def _against_account(unit, limits, sends_limits, workers):
    account = Account({unit: TokenBucket(_PER_MINUTE * (_TOKENS if unit == "tokens" else 1))}, sends_limits)

    def respond(call):
        status, headers = account.ask(call.input_tokens + _WORDS)
        delay = _LATENCY_SECONDS if status == 200 else 0.03
        return Answer("word " * _WORDS, status=status, headers=headers, first_delay=delay)

    with (
        FakeProvider(respond) as fake,
        fresh_store() as store,
        # Neither worker may open all the calls that the runs want, so both take part.
        deployment(workers, worker_calls=32) if workers else serve(store) as server,
    ):
        failed = asyncio.run(_failed_cells(server, fake, workers or 1, _CALLS, **limits))
    seconds = fake.calls[-1].started_at - fake.calls[0].started_at
    return seconds / account.least_seconds, 100 * account.refused / account.requests, failed


def limits(url, rounds):
    cases = [
        ("requests a minute set", "requests", {"requestsPerMinute": _PER_MINUTE}, False, 0),
        ("tokens a minute set", "tokens", {"tokensPerMinute": _PER_MINUTE * _TOKENS}, False, 0),
        ("headers only", "tokens", {}, True, 0),
        ("refusals only", "requests", {}, False, 0),
        ("two workers, requests a minute set", "requests", {"requestsPerMinute": _PER_MINUTE}, False, 2),
        ("two workers, headers only", "requests", {}, True, 2),
        ("two workers, refusals only", "requests", {}, False, 2),
    ]
    for name, *case in cases:
        if case[-1] and (missing := services.missing()):
            print(f"| {name} | left out: it needs {' and '.join(missing)} | |")
            continue
        ratios, refused, failed = zip(*(_against_account(*case) for _ in range(rounds)), strict=True)
        yield Finding(f"{name}: time, over what the limit allows", median(ratios), "×", at_most=1.15)
        yield Finding(f"{name}: requests refused", median(refused), "%", at_most=5)
        yield Finding(f"{name}: cells done", 100 - 100 * max(failed) / _CALLS, "%", at_least=100)


def outage(url, rounds):
    """One round, with the default settings."""

    def respond(call):
        is_down = 1 < time.monotonic() - fake.calls[0].started_at < 1 + _OUTAGE_SECONDS
        return Answer(status=503) if is_down else Answer("word", first_delay=_LATENCY_SECONDS)

    with FakeProvider(respond) as fake, fresh_store() as store, serve(store) as server:
        failed = asyncio.run(_failed_cells(server, fake, 1, 100))
    back_at = fake.calls[0].started_at + 1 + _OUTAGE_SECONDS
    resumed_at = min((call.started_at for call in fake.calls if call.started_at > back_at), default=back_at)
    yield Finding("an outage of three minutes: cells done", 100 - failed, "%", at_least=100)
    yield Finding("requests during it", sum(call.status == 503 for call in fake.calls), "requests")
    yield Finding("from its end to the next request", resumed_at - back_at, "s")
