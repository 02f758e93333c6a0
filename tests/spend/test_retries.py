"""A retry needs a further reservation. It is refused only where no other call is going to free the funds."""

import asyncio
import threading
from collections import Counter

import pytest

from app.calls.leases import Claim
from app.calls.models import StoredLease
from app.core import jsontext
from tests.support.api import eventually
from tests.support.editing import prompt
from tests.support.fake_provider import Answer
from tests.support.running import ended, runnable_board, start

# A call reserves just over $0.02, so this covers two attempts and not three.
CREDIT, LONG = "0.05", {"max_tokens": 10_000}


def hold_first_attempts(fake, cut_off):
    """Gives a gate for each of the prompts `a` and `b`. Past it, those in `cut_off` lose their connection."""
    attempts, gates = Counter(), {"a": threading.Event(), "b": threading.Event()}

    def respond(call):
        attempts[call.prompt] += 1
        if attempts[call.prompt] > 1:
            return Answer("one two three")
        cut_after = 2 if call.prompt in cut_off else None
        return Answer("one two three", gate=gates[call.prompt], gate_after=1, cut_after=cut_after)

    fake.respond = respond
    return gates


async def two_runs_with_a_call_open(api, fake, cut_off):
    gates = hold_first_attempts(fake, cut_off)
    await api.mutate("updateOrganization", credit=CREDIT)
    board = await runnable_board(api, fake, rows="a", params=LONG)
    other = (await api.mutate("copyBoard", "board { id rows(first: 1) { nodes { id } } }", id=board["id"]))[
        "board"
    ]
    await api.mutate("updateRow", id=other["rows"]["nodes"][0]["id"], row={"input": "b"})
    run_ids = [await start(api, board), await start(api, other)]
    await eventually(lambda: len(fake.calls) == 2)
    return run_ids, gates


async def has_asked_for_funds(run_id):
    """Also where it has been refused, and its lease is gone."""
    lease = await StoredLease.get_or_none(run_id=run_id)
    return lease is None or any(Claim(*one).unfunded for one in jsontext.load(lease.claims).values())


async def statuses(api, run_ids):
    return [cell["status"] for run_id in run_ids for cell in (await ended(api, run_id))["cells"]]


async def test_a_retry_waits_for_credit_that_another_run_has_reserved(api, fake):
    run_ids, gates = await two_runs_with_a_call_open(api, fake, cut_off="a")
    gates["a"].set()
    await eventually(lambda: has_asked_for_funds(run_ids[0]))
    gates["b"].set()
    assert await statuses(api, run_ids) == ["DONE", "DONE"]


async def test_of_two_retries_that_wait_for_each_others_credit_one_gives_way(api, fake):
    run_ids, gates = await two_runs_with_a_call_open(api, fake, cut_off="ab")
    gates["a"].set()
    await eventually(lambda: has_asked_for_funds(run_ids[0]))
    gates["b"].set()
    assert sorted(await statuses(api, run_ids)) == ["DONE", "SKIPPED"]


@pytest.mark.set_ups("embedded")
async def test_a_scratch_retry_waits_for_credit_that_a_run_has_reserved(api, fake):
    gates = hold_first_attempts(fake, cut_off="a")
    await api.mutate("updateOrganization", credit=CREDIT)
    await start(api, await runnable_board(api, fake, rows="b", params=LONG))
    query = "subscription($input: ScratchRunInput!) { scratchRun(input: $input) { answer { status } } }"
    given = {"requestId": "one", "column": prompt(params=LONG), "row": {"input": "a"}}

    async def last_event():
        async with api.subscribe(query, input=given) as events:
            return [event async for event in events][-1]

    scratch = asyncio.create_task(last_event())
    await eventually(lambda: len(fake.calls) == 2)
    gates["a"].set()
    await eventually(lambda: has_asked_for_funds(None))
    gates["b"].set()
    assert (await scratch)["scratchRun"]["answer"]["status"] == "DONE"
