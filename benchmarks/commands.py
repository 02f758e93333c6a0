"""Whole commands: `proofboard run` beside the floor and promptfoo, start-up, and the installed size."""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import peer
from benchmarks.bare import CONCURRENCY
from benchmarks.harness import COLUMNS, PRICES, ROOT, SCORERS, Cost, Finding, alternating, fresh_store, timed
from tests.support.processes import COMMAND, process_environment, serve


def write_board(folder, url, model, rows, **settings):
    lines = ["input,expected_output", *(f"Row {row},word" for row in range(rows))]
    Path(folder, "rows.csv").write_text("\n".join(lines))
    board = {
        "name": model,
        "providers": {
            "sim": {"kind": "openai", "base_url": url, "concurrency": CONCURRENCY, "prices": PRICES}
        },
        "columns": [
            {"provider": "sim", "model": model, "prompt": f"Prompt {column}: {{{{input}}}}"}
            for column in range(COLUMNS)
        ],
        "rows": "rows.csv",
        "scorers": SCORERS,
    }
    path = Path(folder, "board.json")
    path.write_text(json.dumps(board | settings))
    return path


def _time_run(url, model, rows, **settings):
    with fresh_store() as store:
        board = write_board(store["PROOFBOARD_DATA_DIR"], url, model, rows, **settings)
        return timed([COMMAND, "run", board], process_environment(store))


def _time_bare(url, model, rows):
    command = [sys.executable, "-m", "benchmarks.bare", url, model, str(rows * COLUMNS)]
    return timed(command, process_environment({}))


def _against_floor_and_peer(url, rounds, model, rows, targets, **settings):
    contenders = {
        "floor": lambda: _time_bare(url, model, rows),
        "Proofboard": lambda: _time_run(url, model, rows, **settings),
    }
    if peer.COMMAND:
        contenders["promptfoo"] = lambda: peer.time_eval(url, model, rows)
    costs = alternating(rounds, **contenders)
    ours = costs["Proofboard"]
    yield from (Finding(f"{model}: {name}", cost.seconds, "s") for name, cost in costs.items())
    yield Finding(f"{model}: time over the floor's", ours.seconds / costs["floor"].seconds, "×", targets[0])
    yield Finding(f"{model}: memory", ours.megabytes, "MB", targets[2])
    if theirs := costs.get("promptfoo"):
        yield Finding(
            f"{model}: speed over promptfoo's", theirs.seconds / ours.seconds, "×", None, targets[1]
        )
        yield Finding(f"{model}: promptfoo's memory", theirs.megabytes, "MB")


def paced(url, rounds):
    return _against_floor_and_peer(url, rounds, "paced", 100, (1.1, 1.8, None))


_BUDGET = {"tokens": 100_000_000, "usd": 100}


def flood(url, rounds):
    return _against_floor_and_peer(url, rounds, "flood", 1_000, (1.6, 10, 120), budget=_BUDGET)


def _time_rerun(url):
    with fresh_store() as store:
        board = write_board(store["PROOFBOARD_DATA_DIR"], url, "flood", 1_000, budget=_BUDGET)
        timed([COMMAND, "run", board], process_environment(store))
        return timed([COMMAND, "run", board], process_environment(store))


def rerun(url, rounds):
    floor, ours = alternating(
        rounds, floor=lambda: _time_bare(url, "flood", 1_000), ours=lambda: _time_rerun(url)
    ).values()
    yield Finding("flood, unchanged rerun", ours.seconds, "s")
    yield Finding(
        "flood, unchanged rerun: time over the flood's floor", ours.seconds / floor.seconds, "×", 0.5
    )


def growth(url, rounds):
    small, large = alternating(
        rounds,
        small=lambda: _time_run(url, "flood", 1_000, budget=_BUDGET),
        large=lambda: _time_run(url, "flood", 10_000, budget=_BUDGET),
    ).values()
    yield Finding("flood, ten times the rows", large.seconds, "s")
    yield Finding("flood, ten times the rows: time", large.seconds / small.seconds, "×", 11)
    yield Finding("flood, ten times the rows: memory", large.megabytes / small.megabytes, "×", 1.5)


async def _ask_graphql(server):
    async with server.api() as api:
        await api.query("{ __typename }")


def _time_serve(*, until_graphql=False):
    with fresh_store() as store:
        started = time.perf_counter()
        with serve(store) as server:
            if until_graphql:
                asyncio.run(_ask_graphql(server))
            return Cost(time.perf_counter() - started, 0)


def start(_url, rounds):
    contenders = {
        "help": lambda: timed([COMMAND, "--help"], process_environment({})),
        "serve": _time_serve,
        "graphql": lambda: _time_serve(until_graphql=True),
    }
    costs = alternating(rounds * 2 + 1, **contenders, **({"peer": peer.time_version} if peer.COMMAND else {}))
    yield Finding("`serve` until GraphQL answers", costs["graphql"].seconds, "s")
    for name, what, seconds, target in (
        ("help", "`--help`", None, 0.3),
        ("serve", "`serve` until healthy", 1, 0.8),
    ):
        yield Finding(what, costs[name].seconds, "s", seconds)
        if peer.COMMAND:
            yield Finding(
                f"{what}, over promptfoo's `--version`",
                costs[name].seconds / costs["peer"].seconds,
                "×",
                target,
            )


def size(_url, _rounds):
    """All that pip puts in place for the package and its dependencies, compiled files included."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "venv", f"{folder}/installer"], check=True)
        install = [
            f"{folder}/installer/bin/pip",
            "install",
            "--quiet",
            "--target",
            f"{folder}/installed",
            ROOT,
        ]
        subprocess.run(install, check=True, capture_output=True)
        total = sum(path.stat().st_size for path in Path(folder, "installed").rglob("*") if path.is_file())
    yield Finding("installed size, without extras", total / 1e6, "MB", 120)
