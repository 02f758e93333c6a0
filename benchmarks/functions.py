"""Whole commands whose columns are Python functions."""

import json
from pathlib import Path

from benchmarks.harness import Finding, alternating, fresh_store, timed
from tests.support.processes import COMMAND, process_environment

_CODE = """
import asyncio
from pathlib import Path

open_calls = most_open = 0

def instant(input):
    return "word"

async def slow(input):
    global open_calls, most_open
    open_calls += 1
    if open_calls > most_open:
        most_open = open_calls
        Path("most_open").write_text(str(most_open))
    await asyncio.sleep(1)
    open_calls -= 1
    return "word"
"""


def _time_run(rows, columns, on_end=lambda folder: None):
    with fresh_store() as store:
        folder = Path(store["PROOFBOARD_DATA_DIR"])
        (folder / "answers.py").write_text(_CODE)
        lines = ["input,expected_output", *(f"Row {row},word" for row in range(rows))]
        (folder / "rows.csv").write_text("\n".join(lines))
        board = {"columns": columns, "rows": "rows.csv", "scorers": ["exact"]}
        (folder / "board.json").write_text(json.dumps(board))
        cost = timed([COMMAND, "run", folder / "board.json", "--allow-code"], process_environment(store))
        on_end(folder)
        return cost


def functions(_url, rounds):
    most_open = []
    costs = alternating(
        rounds,
        instant=lambda: _time_run(5_000, [{"python": "answers.py:instant"}] * 2),
        slow=lambda: _time_run(
            256,
            [{"python": "answers.py:slow", "concurrency": 64}],
            lambda folder: most_open.append(int((folder / "most_open").read_text())),
        ),
    )
    yield Finding("10,000 cells of an instant function", costs["instant"].seconds, "s", 10)
    yield Finding("256 cells of an async function that takes 1 s", costs["slow"].seconds, "s")
    yield Finding("its calls open at once", min(most_open), "calls", None, 64)
