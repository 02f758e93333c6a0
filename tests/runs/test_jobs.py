"""Dramatiq's jobs do the work, and share a process's calls."""

import asyncio
import threading

import pytest
from dramatiq.brokers.redis import RedisBroker
from dramatiq.brokers.stub import StubBroker

from app.experiments import keeping
from tests.support.api import eventually
from tests.support.editing import make_board, prompt, read
from tests.support.fake_provider import Answer, FakeProvider
from tests.support.running import ended, make_lab, run, runnable_board, start

VERDICT = '{"reasoning": "fine", "value": true}'


def numbers(count, name=""):
    return [f"{name}{number}" for number in range(count)]


async def test_with_enqueueing_switched_off_nothing_runs_and_lost_jobs_are_sent_again(api, fake, monkeypatch):
    dropped = []
    for broker in (StubBroker, RedisBroker):
        monkeypatch.setattr(
            broker, "enqueue", lambda _, message, delay=None: dropped.append(message.actor_name)
        )
    fake.respond = lambda call: Answer(VERDICT)
    run_id = await start(api, await runnable_board(api, fake, scorers=[("judge", {"rubric": "Good."})]))
    # The mutation's two jobs, and the sweeper's.
    await eventually(lambda: len(dropped) >= 4)
    assert set(dropped) == {"generate", "score"}
    assert (await read(api, "run", run_id, "status"), fake.calls) == ({"status": "QUEUED"}, [])
    monkeypatch.undo()
    assert (await ended(api, run_id))["progress"]["done"] == 2


async def test_a_follow_up_fills_the_window_while_the_last_job_still_waits_for_a_call(api, fake, monkeypatch):
    monkeypatch.setattr("app.runs.engine.job.SLICE_CELLS", 8)
    gate = threading.Event()
    fake.respond = lambda call: Answer(
        call.prompt, gate=gate if call.prompt == "0" else None, first_delay=0.01
    )
    run_id = await start(api, await runnable_board(api, fake, rows=numbers(60), concurrency=4))
    await eventually(lambda: sum(call.completed for call in fake.calls) == 59)
    gate.set()
    assert (await ended(api, run_id))["progress"]["done"] == len(fake.calls) == 60
    assert fake.peak_open == 4

    async def counted():
        lines = dict(line.rsplit(" ", 1) for line in (await api.request("GET", "/metrics")).text.splitlines())
        assert lines["proofboard_job_retries_total"] == "0.0"
        done = float(lines['proofboard_jobs_total{actor="generate",outcome="done"}'])
        return done >= 6 and lines['proofboard_queue_depth{queue="generation"}'] == "0.0"

    await eventually(counted)


async def test_a_job_that_arrives_twice_repeats_no_call(api, fake, runtime, monkeypatch):
    enqueue = runtime.enqueue
    monkeypatch.setattr(runtime, "enqueue", lambda *job, **how: [enqueue(*job, **how) for _ in range(3)])
    done = await run(api, await runnable_board(api, fake, rows=numbers(30)))
    assert done["progress"]["done"] == len(fake.calls) == 30


@pytest.mark.parametrize("environment", [{"PROOFBOARD_WORKER_CALLS": "6"}], indirect=True)
async def test_the_limit_of_a_process_holds_across_runs_and_each_gets_its_share(api, fake):
    fake.respond = lambda call: Answer(call.prompt, first_delay=0.02)
    boards = [
        await runnable_board(api, fake, rows=numbers(60, name), name=name, concurrency=32) for name in "abc"
    ]
    run_ids = await asyncio.gather(*(start(api, board) for board in boards))
    assert [(await ended(api, run_id))["progress"]["done"] for run_id in run_ids] == [60] * 3
    assert fake.peak_open == 6
    assert {call.prompt[0] for call in fake.calls[60:120]} == set("abc")


@pytest.mark.parametrize("environment", [{"PROOFBOARD_WORKER_CALLS": "20"}], indirect=True)
async def test_large_runs_whose_calls_hang_leave_room_for_a_clicked_cell(api, fake):
    fake.respond = lambda call: Answer(call.prompt, hang=call.prompt != "click")
    for name in "ab":
        await start(api, await runnable_board(api, fake, rows=numbers(40, name), name=name, concurrency=32))
    await eventually(lambda: fake.open == 19)
    assert (await run(api, await runnable_board(api, fake, rows=["click"])))["progress"]["done"] == 1
    assert fake.peak_open == 20


async def test_more_runs_than_threads_all_finish_and_leave_a_thread_for_a_clicked_cell(
    api, fake, monkeypatch
):
    monkeypatch.setattr("app.runs.engine.worker._CROWDED", 3)
    gate = threading.Event()
    fake.respond = lambda call: Answer(VERDICT, gate=None if call.prompt == "click" else gate)
    judge = [("judge", {"rubric": "Good."})]
    boards = [
        await runnable_board(api, fake, rows=numbers(27, name), scorers=judge, name=name) for name in "abcde"
    ]
    run_ids = [await start(api, board) for board in boards]
    await eventually(lambda: fake.open)
    assert (await run(api, await runnable_board(api, fake, rows=["click"])))["progress"]["done"] == 1
    assert len({call.prompt[0] for call in fake.calls if call.prompt != "click"}) <= 3
    gate.set()
    assert [(await ended(api, run_id))["summaries"][0]["metrics"][0]["n"] for run_id in run_ids] == [27] * 5


async def test_each_judge_runs_at_its_own_providers_concurrency(api, fake):
    gate = threading.Event()
    with (
        FakeProvider(lambda call: Answer(VERDICT, first_delay=0.005)) as narrow,
        FakeProvider(lambda call: Answer(VERDICT, gate=gate)) as wide,
    ):
        providers = [
            await make_lab(api, narrow, "narrow", concurrency=1),
            await make_lab(api, wide, "wide", concurrency=32),
        ]
        scorers = [("judge", {"rubric": "Good.", "provider": provider}) for provider in providers]
        run_id = await start(
            api, await runnable_board(api, fake, rows=numbers(40), scorers=scorers), budget={"usd": "50"}
        )
        await eventually(lambda: wide.open == 32)
        gate.set()
        assert [metric["n"] for metric in (await ended(api, run_id))["summaries"][0]["metrics"]] == [40, 40]
        assert (narrow.peak_open, len(narrow.calls), wide.peak_open, len(wide.calls)) == (1, 40, 32, 40)


async def test_a_run_goes_on_in_the_middle_of_saving_a_board(api, fake, monkeypatch):
    monkeypatch.setattr("app.experiments.keeping._CELLS_AT_A_TIME", 2)
    large = await make_board(api, inputs=numbers(6), columns=[{"output": "{{input}}"}])
    await run(api, large)
    small = await make_board(api, inputs="a", columns=[prompt(providerId=await make_lab(api, fake))])
    write, runs = keeping.write, []

    async def write_and_run(*arguments):
        await write(*arguments)
        assert await api.query("{ experiments { totalCount } }") == {"experiments": {"totalCount": 0}}
        runs.append((await run(api, small, rerun=True))["status"])

    monkeypatch.setattr(keeping, "write", write_and_run)
    saved = await api.mutate("saveBoard", "experiments { cells { nodes { output } } }", boardId=large["id"])
    assert [cell["output"] for cell in saved["experiments"][0]["cells"]["nodes"]] == numbers(6)
    assert runs == ["COMPLETED"] * 4
