"""Has version 0.1.0 fill a store on each database, and kills it in the middle of several runs.

    python -m tests.stored.busy.record PATH/TO/0.1.0/bin/proofboard

Each `.json.gz` beside this file has the database's `dump`, the `ids` by name, and the API's `answers`.
"""

import asyncio
import gzip
import itertools
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

from graphql import build_schema, get_named_type

from tests.stored import record
from tests.support import processes, world
from tests.support.api import eventually
from tests.support.editing import make_board, make_endpoint, make_scorer, prompt, read
from tests.support.evidence import save
from tests.support.fake_provider import Answer, FakeProvider
from tests.support.running import ended, make_lab, run, start
from tests.support.selections import document, everything
from tests.support.services import Postgres, postgres_folder

HERE = Path(__file__).parent
ADDRESS = SimpleNamespace(url="http://provider.invalid/v1", endpoint_url="http://provider.invalid/endpoint")
SETTINGS = record.SETTINGS | {
    "PROOFBOARD_PUBLIC_URL": "",
    "OPENAI_API_KEY": "key-from-the-environment",
    "OPENAI_BASE_URL": ADDRESS.url,
}
# Stands in the dump for the folder of the board file.
FOLDER = "<folder>"
BOARD_FILE = {
    "providers": {"filed": {"kind": "openai", "base_url": ADDRESS.url, "default_model": "small"}},
    "columns": [{"prompt": "filed {{input}}"}],
    "rows": [{"input": "a"}, {"input": "b"}, {"input": "stuck"}],
}
BUDGET_TOKENS = 900
# A link holds the server's port.
LEFT_OUT = record.UNSTABLE | record.RENDERED | {"Snapshot.url", "ListedSnapshot.url"}
LISTS = [name for name in record.LISTS if name not in ("boards", "runs", "traces")]


def reaching(fake):
    """The settings with which a process finds `fake` at ADDRESS."""
    return {"PYTHONPATH": str(HERE / "hooks"), "FAKE_PROVIDER_PORT": fake.root.rpartition(":")[2]}


def responder(*, stuck):
    """No two answers are equal. While `stuck`, neither a row `stuck` nor the judge of `slow` is answered."""
    numbers = itertools.count(0 if stuck else 10_000)

    def respond(call):
        judging = "response_format" in call.body
        if stuck and ("slow" if judging else "stuck") in call.prompt:
            return Answer("So far", hang=True)
        if judging or call.path.endswith("/score") or re.search(f"{world.BODY}|{world.FAILS}", call.prompt):
            return world.respond(call)
        return Answer(f"{call.prompt} {next(numbers)}")

    return respond


async def board_of(api, name, inputs, scorers=(), more_columns=(), **column):
    columns = [prompt(f"{name} {{{{input}}}}", params={"max_tokens": 50}, **column), *more_columns]
    rows = [{"input": text, "expectedOutput": text} for text in inputs]
    return await make_board(api, name, columns=columns, rows=rows, scorerIds=scorers)


async def settled(api, run_id, count):
    async def reached():
        cells = (await read(api, "run", run_id, "cells { nodes { settled } }"))["cells"]["nodes"]
        return sum(cell["settled"] for cell in cells) == count

    await eventually(reached)


async def finished_work(api, ids):
    """Only a board's two latest runs are kept, and those whose cells it shows."""
    found = await api.query("{ providers { id name } }")
    [openai] = [one["id"] for one in found["providers"] if one["name"] == "openai"]
    judge, free = ids["judge"], ids["scorer"]
    paid = [
        judge,
        ids["remote_scorer"],
        await make_scorer(api, "near", "similarity", config={"model": "small"}),
        await make_scorer(
            api, "fair", "judge", config={"rubric": "Fair?", "provider": "openai", "model": "m"}
        ),
    ]
    # The first run stays, the next ones are pruned, and the last ones reuse what those reused.
    gap = await board_of(api, "gap", "ab", [free, *paid], providerId=openai, model="small")
    await run(api, gap, repeats=2)
    for _ in range(4):
        await run(api, gap, repeats=2, rowIds=[gap["rows"]["nodes"][0]["id"]])
    await save(api, gap)
    # Only the experiment is left of the run that paid.
    pruned = await board_of(api, "pruned", ["a", world.FAILS], [judge], [{"output": "{{input}}"}])
    await run(api, pruned)
    await save(api, pruned)
    for _ in range(3):
        await run(api, pruned)
    await save(api, pruned)
    # No run is left that knows the scorers of the carried scores.
    carried = await board_of(api, "carried", "ab", [free, *paid])
    await run(api, carried)
    for _ in range(4):
        await run(api, carried, "scoreBoard", scorerIds=[free])
    await save(api, carried)
    skipped = await board_of(api, "skipped", "abcdefgh")
    assert (await run(api, skipped, budget={"tokens": 120}, seed=1))["progress"]["skipped"]
    await save(api, skipped)
    cancelled = await board_of(api, "cancelled", ["a", "slow", "stuck"], [judge])
    await settled(api, run_id := await start(api, cancelled), 1)
    await api.mutate("cancelRun", runId=run_id)
    await ended(api, run_id)
    await save(api, cancelled)
    return {board["name"]: board["id"] for board in (gap, pruned, carried, skipped, cancelled)}


async def unfinished_work(api, ids):
    narrow = await make_lab(api, ADDRESS, "narrow", concurrency=1)
    await make_lab(api, ADDRESS, "single", concurrency=1)
    judge = await make_scorer(api, "single", "judge", config={"rubric": "Good?", "provider": "single"})
    # One cell each is finished, being judged, waiting for the judge, open and queued.
    phases = await board_of(api, "phases", ["a", "slow", "b", "stuck", "c"], [judge], providerId=narrow)
    rows = [f"row {number}" if number % 3 else f"stuck {number}" for number in range(90)]
    capped = await board_of(
        api, "capped", rows, providerId=await make_lab(api, ADDRESS, "four", concurrency=4)
    )
    scoring = await board_of(api, "scoring", ["a", "slow"], [ids["scorer"]])
    await run(api, scoring)
    await api.mutate("setBoardScorers", boardId=scoring["id"], scorerIds=[ids["scorer"], ids["judge"]])
    target = await make_endpoint(
        api, "agent", url=ADDRESS.endpoint_url, body=["{{input}}"], replyPath="reply"
    )
    holding = await make_board(api, "holding", ["stuck"], columns=[{"targetId": target}])
    waiting = await board_of(api, "waiting", "a", [ids["judge"]], [{"targetId": target}])
    await run(api, waiting)
    runs = {
        "phases": await start(api, phases),
        "capped": await start(api, capped, budget={"tokens": BUDGET_TOKENS}, seed=1),
        "scoring": await start(api, scoring, "scoreBoard", scorerIds=[ids["judge"]]),
        "holding": await start(api, holding),
        "waiting": await start(api, waiting),
    }
    return {f"{name}_run": run_id for name, run_id in runs.items()}


async def ask(api, ids):
    released = build_schema((HERE.parents[1] / "clients" / "0.1.0.graphql").read_text()).query_type

    async def answer(name, selection=None, **variables):
        kind = get_named_type(released.fields[name].type)
        selection = selection or everything(kind, without=lambda kind, field: f"{kind}.{field}" in LEFT_OUT)
        query = document(name, variables, selection)
        return {"query": query, "variables": variables, "data": await api.query(query, **variables)}

    boards = [ids[name] for name in ("board", "gap", "pruned", "carried", "skipped", "cancelled")]
    runs = (await api.query("{ runs(first: 99) { nodes { id endedAt } } }"))["runs"]["nodes"]
    calls = "totalCount nodes { id source createdAt name model cost latencyMs output judges { id } }"
    return [
        *[await answer(name) for name in LISTS],
        *[await answer("board", id=board_id) for board_id in boards],
        *[await answer("run", id=one["id"]) for one in runs if one["endedAt"]],
        await answer("traces", calls, first=500),
        await answer("trace", id=ids["trace"]),
        await answer("cellTraces", cellId=ids["cell"]),
        await answer("spend", groupBy=["DAY", "BOARD", "RUN", "MODEL", "PURPOSE"]),
    ]


async def fill(folder, **settings):
    Path(folder, "board.json").write_text(json.dumps(BOARD_FILE))
    with FakeProvider(responder(stuck=True)) as fake:
        settings |= {"PROOFBOARD_DATA_DIR": folder, "PROOFBOARD_LIMIT_DRAFT_RUNS": "2"}
        environment = SETTINGS | reaching(fake) | settings
        with processes.serve(environment) as server:
            async with server.api() as api:
                ids = await world.build_world(api, ADDRESS)
                ids |= await finished_work(api, ids) | await unfinished_work(api, ids)
                with processes.started("run", "board.json", environment=environment, cwd=folder):
                    await eventually(lambda: any(call.prompt == "filed stuck" for call in fake.calls))
                    # Until all that was answered is stored.
                    await asyncio.sleep(2)
                    return {"ids": ids, "answers": await ask(api, ids)}


def keep(set_up, folder, dump, recorded):
    text = json.dumps(recorded | {"dump": dump}).replace(folder, FOLDER)
    (HERE / f"{set_up}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def record_both():
    with tempfile.TemporaryDirectory() as folder:
        recorded = asyncio.run(fill(folder))
        with closing(sqlite3.connect(Path(folder, "proofboard.db"))) as database:
            keep("embedded", folder, "\n".join(database.iterdump()), recorded)
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres, postgres.database() as url:
        recorded = asyncio.run(fill(folder, PROOFBOARD_DATABASE_URL=url))
        dump = subprocess.check_output([postgres_folder() / "pg_dump", "--no-owner", url], text=True)
        # An older psql does not know these commands.
        keep("scaled", folder, re.sub(r"(?m)^\\(un)?restrict .*", "", dump), recorded)


if __name__ == "__main__":
    processes.COMMAND = sys.argv[1]
    record_both()
