"""A large run's tally is stored, and gives another process the figures that its cells give."""

from unittest.mock import AsyncMock

import pytest

from app.core.cache import Cache
from app.core.store import sql
from app.core.store.writes import finish_writes, write, writes_starting_with
from app.runs.models import Run, StoredTally
from app.runs.results import analysis
from tests.support.api import eventually
from tests.support.comparing import contest
from tests.support.editing import read
from tests.support.fake_provider import Answer
from tests.support.running import SUMMARY, ended, runnable_board, start

EVERYTHING = f"""
    summaries {{ {SUMMARY} }} slices {{ value rows results {{ n mean low comparison {{ wins low }} }} }}
    differing: cells(first: 100, onlyDifferences: true) {{ nodes {{ id }} }}
    failing: cells(first: 100, onlyFailures: true) {{ nodes {{ id }} }}
"""


@pytest.fixture(autouse=True)
def small_runs_are_large(monkeypatch):
    monkeypatch.setattr(analysis, "LARGE_RUN_CELLS", 4)


async def with_classes(api, fake):
    answers = [Answer("yes"), Answer("no"), Answer("no"), Answer(status=400), Answer("maybe")]
    fake.respond = lambda call: answers[sum(call.prompt.encode()) % 5]
    rows = [(str(row), "yes" if row % 3 else "no") for row in range(9)]
    return await runnable_board(api, fake, ["{{input}}", "B {{input}}"], rows, ["exact"])


async def with_pairs(api, fake):
    return await contest(api, fake, 6, lambda row: 1, lambda row: row % 3)


async def afresh(api, runtime, run_id):
    runtime.tallies = Cache()
    return await read(api, "run", run_id, EVERYTHING)


async def forget_tallies():
    await finish_writes()
    await write("tests", lambda: StoredTally.all().delete())


@pytest.mark.parametrize("make", [with_classes, with_pairs])
async def test_a_stored_tally_gives_what_the_cells_give(api, fake, runtime, monkeypatch, make):
    run_id = await start(api, await make(api, fake), repeats=2)
    await ended(api, run_id)
    run = await Run.get(id=run_id)
    await eventually(lambda: _is_stored(run))
    with monkeypatch.context() as patch:
        patch.delattr(analysis, "settled_between")
        from_tally = await afresh(api, runtime, run_id)
    await forget_tallies()
    assert from_tally == await afresh(api, runtime, run_id)

    # One from the middle of the run is brought up to date.
    await forget_tallies()
    runtime.tallies, run.seq = Cache(), run.seq * 3 // 4
    await analysis.analyze_run(runtime, run)
    await finish_writes()
    assert from_tally == await afresh(api, runtime, run_id)


async def _is_stored(run):
    return await StoredTally.exists(id=run.id, seq=run.seq)


@pytest.mark.set_ups("embedded")
async def test_a_worker_stores_the_tally_and_one_of_another_format_is_replaced(api, fake, runtime):
    run_id = await start(api, await with_classes(api, fake))

    async def is_stored():
        run = await Run.get(id=run_id)
        return run.has_ended and await _is_stored(run)

    await eventually(is_stored)
    expected = await afresh(api, runtime, run_id)
    await write("tests", lambda: sql.execute("UPDATE tally SET format = 'other', counts = ?", b"?"))
    assert await afresh(api, runtime, run_id) == expected
    await finish_writes()
    assert not await StoredTally.exists(format="other")


@pytest.mark.set_ups("embedded")
async def test_storing_a_tally_is_no_write_of_the_edit_that_read_it(api, fake, runtime):
    run_id = await start(api, await with_classes(api, fake))
    await ended(api, run_id)
    run, claim = await Run.get(id=run_id), AsyncMock()
    await eventually(lambda: _is_stored(run))
    await forget_tallies()
    runtime.tallies = Cache()
    with writes_starting_with(claim):
        await analysis.analyze_run(runtime, run)
    await finish_writes()
    assert await _is_stored(run) and not claim.called
