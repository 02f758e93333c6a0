"""Budgets against the provider's own count, with several processes at work on each run."""

import asyncio
import random
import time
from collections import Counter
from decimal import Decimal

import pytest

from tests.support.editing import read, read_board
from tests.support.fake_provider import Answer
from tests.support.running import runnable_board, start

MAX_TOKENS = 1_000
COLUMNS = "AB"
WORKER_CALLS = 12

pytestmark = pytest.mark.parametrize(
    "environment",
    [{"PROOFBOARD_WORKER_CALLS": str(WORKER_CALLS), "PROOFBOARD_LEASE": "60"}],
    indirect=True,
    ids=[""],
)


class Trial:
    """One run on a provider of its own. The provider bills the whole of an answer that it cuts off."""

    def __init__(self, seed, *, faulty):
        self.name, chance = f"trial{seed}", random.Random(seed)
        self.faulty = faulty
        self.concurrency = chance.choice([1, 2, 5, 16, 64] if faulty else [4, 16, 64, 256])
        self.calls_a_share = chance.randint(1, 30) if faulty else 100
        self.in_dollars = faulty and seed % 3 == 0
        self.tokens, self.millionths, self._attempts = Counter(), 0, Counter()

    def respond(self, call):
        self._attempts[call.prompt] += 1
        chance = random.Random(f"{call.prompt} {self._attempts[call.prompt]}")
        fault = chance.choice(["cut", "cut", 500, 429, *[None] * 6]) if self.faulty else None
        if fault in (500, 429):
            return Answer(status=fault)
        output = chance.choice([MAX_TOKENS, chance.randint(MAX_TOKENS // 2, MAX_TOKENS)])
        self.tokens[call.prompt.split()[1]] += call.input_tokens + output
        self.millionths += call.input_tokens + 2 * output
        delay = chance.uniform(0, 0.02)
        return Answer("one two", usage={"output": output}, first_delay=delay, cut_after=fault and 1)

    async def run(self, api, fake):
        prompts = [f"{self.name} {letter} {{{{input}}}}" for letter in COLUMNS]
        rows = [f"{number:03}" for number in range(2 * self.calls_a_share + 5)]
        lab = {"name": self.name, "concurrency": self.concurrency}
        board = await runnable_board(api, fake, prompts, rows, params={"max_tokens": MAX_TOKENS}, **lab)
        worst = (await read_board(api, board, "estimate { total { calls worstTokens worstCost } }"))[
            "estimate"
        ]
        worst = worst["total"]
        self.share = self.calls_a_share * int(worst["worstTokens"]) // worst["calls"]
        self.dollars = self.calls_a_share * len(COLUMNS) * Decimal(worst["worstCost"]) / worst["calls"]
        budget = {"usd": str(self.dollars)} if self.in_dollars else {"tokens": self.share * len(COLUMNS)}
        run_id = await start(api, board, budget=budget)
        async for _ in api.subscribe(
            "subscription($id: ID!) { runFrames(runId: $id) { cursor } }", id=run_id
        ):
            pass
        self.result = await read(api, "run", run_id, "status summaries { stopReason }")


async def test_the_provider_never_counts_more_than_the_budget_and_most_of_it_is_used(deployment, fake):
    trials = [Trial(seed, faulty=seed >= 2) for seed in range(10)]
    by_name = {trial.name: trial for trial in trials}

    async def respond(call):
        # The first calls stay open until a second process has joined in, however late it starts.
        while fake.peak_open <= WORKER_CALLS and time.monotonic() < call.started_at + 45:
            await asyncio.sleep(0.01)
        return by_name[call.prompt.split()[0]].respond(call)

    fake.respond = respond
    server, _ = await deployment.with_workers(3)
    async with server.api() as api:
        await asyncio.gather(*(trial.run(api, fake) for trial in trials))

    assert fake.peak_open > WORKER_CALLS, "one process did all of the work"
    for trial in trials:
        stopped = [{"stopReason": "BUDGET_EXHAUSTED"}] * len(COLUMNS)
        assert trial.result == {"status": "COMPLETED", "summaries": stopped}, trial.name
        if trial.in_dollars:
            assert 0 < trial.millionths <= trial.dollars * 10**6, trial.name
        else:
            least = 1 if trial.faulty else 0.8 * trial.share
            assert all(least <= trial.tokens[letter] <= trial.share for letter in COLUMNS), vars(trial)
