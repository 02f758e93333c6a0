"""On PostgreSQL a run's commits leave the locks that it shares with other runs alone, where they can."""

import asyncio
import threading

import pytest

from app.access.models import Organization, credit_lock
from app.core.store import sql
from app.core.store.writes import lock, write
from app.providers.models import Provider, RateLevel
from app.runs.models import Run
from tests.support.api import eventually
from tests.support.fake_provider import Answer
from tests.support.running import ended, runnable_board, start

pytestmark = pytest.mark.set_ups("scaled")


async def held_run(api, fake, **lab):
    """Of five cells under a credit, with the first call open. Setting the gate lets it go on."""
    gate = threading.Event()
    fake.respond = lambda call: Answer("one two", gate=gate, gate_after=1)
    await api.mutate("updateOrganization", credit="100")
    run_id = await start(api, await runnable_board(api, fake, rows="abcde", concurrency=1, **lab))
    await eventually(lambda: fake.calls)
    return await Run.get(id=run_id), gate


async def test_a_run_replaces_its_finished_calls_while_another_holds_the_providers_lock(api, fake):
    run, gate = await held_run(api, fake)

    async def hold():
        await lock((await Provider.get(name="lab")).id)
        gate.set()
        await eventually(lambda: len(fake.calls) == 5)

    await write("another run", hold)
    done = await ended(api, run.id)
    await run.refresh_from_db()
    assert done["progress"]["done"] == 5
    assert (await Organization.get(id=run.organization_id)).credit_nanos == 100 * 10**9 - run.spent_nanos
    assert run.spent_nanos


@pytest.mark.parametrize("limits", [{}, {"requestsPerMinute": 2}])
async def test_credit_that_goes_during_a_commit_starts_no_call_and_loses_no_answer(api, fake, limits):
    run, gate = await held_run(api, fake, **limits)
    waiting = (
        "SELECT 1 FROM pg_locks l JOIN pg_database d ON d.oid = l.database AND d.datname = current_database()"
    )

    async def take_it_all():
        await lock(credit_lock(run.organization_id))
        gate.set()
        await eventually(lambda: sql.select(f"{waiting} WHERE NOT granted"))
        await Organization.filter(id=run.organization_id).update(credit_nanos=0)

    await write("another run", take_it_all)
    done = await ended(api, run.id)
    assert (done["stopReason"], len(fake.calls)) == ("CREDIT_EXHAUSTED", 1)
    assert [cell["status"] for cell in done["cells"]] == ["DONE", *["SKIPPED"] * 4]
    assert await RateLevel.exists() == bool(limits)


async def test_two_runs_that_use_up_one_credit_stay_within_it(api, fake):
    fake.respond = lambda call: Answer("word " * 10)
    board = await runnable_board(
        api, fake, rows=map(str, range(30)), params={"max_tokens": 10}, concurrency=4
    )
    other = (await api.mutate("copyBoard", "board { id }", id=board["id"]))["board"]
    # Enough for about half of the calls, and at first for far more than are reserved.
    await api.mutate("updateOrganization", credit="0.0008")
    run_ids = await asyncio.gather(start(api, board), start(api, other))
    endings = [await ended(api, run_id) for run_id in run_ids]
    runs = await Run.filter(id__in=run_ids)
    billed = sum(call.input_tokens + 2 * call.output_tokens for call in fake.calls) * 1_000
    assert "CREDIT_EXHAUSTED" in [one["stopReason"] for one in endings]
    assert 600_000 < billed == sum(run.spent_nanos for run in runs) <= 800_000
    assert (await Organization.get(id=runs[0].organization_id)).credit_nanos == 800_000 - billed
