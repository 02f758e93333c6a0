"""The server's memory while a dataset of 200 MB is uploaded, and runs beside it. It needs Linux's /proc."""

import asyncio
import csv
import json
import random
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.harness import Finding, fresh_store
from benchmarks.long_texts import growth
from benchmarks.watching import completed
from tests.support.editing import make_board, make_provider, prompt
from tests.support.running import start

ROWS = 40_000
WORDS_IN_A_ROW = 750
PREVIEW = "query($file: RowFileInput!) { previewRows(file: $file) { count } }"


def _write(path):
    chance = random.Random(0)
    words = ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=6)) for _ in range(5_000)]
    rows = (
        {"input": " ".join(chance.choices(words, k=WORDS_IN_A_ROW)) + ",\n“ok”?", "expected": str(row)}
        for row in range(ROWS)
    )
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            writer = csv.DictWriter(file, ["input", "expected"])
            writer.writeheader()
            writer.writerows(rows)
        else:
            file.writelines(json.dumps(row) + "\n" for row in rows)


async def _create(api, path):
    """As the page does it."""
    with path.open("rb") as content:
        reply = await api.request("POST", "/api/v1/uploads", data=content, params={"name": path.name})
    file = {"uploadId": reply.json["id"]}
    assert (await api.query(PREVIEW, file=file))["previewRows"]["count"] == ROWS
    made = (await api.mutate("createDataset", "dataset { id rowCount }", name="Large", file=file))["dataset"]
    assert made["rowCount"] == ROWS
    return {"datasetId": made["id"], "file": file}


async def _beside_runs(api, given):
    """Seconds: of the import, and of the slowest small run before it, during it and during a replacement."""
    url, path = given
    await make_provider(api, baseUrl=url)
    board = await make_board(api, columns=[prompt(model="flood")], inputs=list("abcde"))

    async def timed_run():
        started = time.perf_counter()
        await completed(api, await start(api, board, rerun=True))
        return time.perf_counter() - started

    async def beside(work):
        task, runs = asyncio.create_task(work), []
        while not task.done():
            runs.append(await timed_run())
        return await task, max(runs)

    await timed_run()
    alone = max([await timed_run() for _ in range(10)])
    started = time.perf_counter()
    made, creating = await beside(_create(api, path))
    seconds = time.perf_counter() - started
    _, replacing = await beside(api.mutate("addDatasetRows", replace=True, **made))
    return seconds, alone, creating, replacing


def upload(url, _rounds):
    if sys.platform != "linux":
        return
    for name in ("rows.csv", "rows.jsonl"):
        with tempfile.TemporaryDirectory() as folder, fresh_store() as store:
            _write(path := Path(folder, name))
            (seconds, alone, creating, replacing), megabytes = growth(store, _beside_runs, (url, path))
            what = f"{name} of {path.stat().st_size / 2**20:.0f} MB"
        yield Finding(f"{what}: the server's growth while it becomes a dataset", megabytes, "MB", 100)
        yield Finding(f"{what}: upload, preview and import", seconds, "s")
        yield Finding("the slowest run of 5 cells before that", alone, "s")
        yield Finding("the slowest meanwhile", creating, "s", 2)
        yield Finding("the slowest while the file replaces those rows", replacing, "s")
