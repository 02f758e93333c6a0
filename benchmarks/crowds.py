"""Many watchers of one paced run, each on a WebSocket of its own and all with one key."""

import asyncio
import json
import time
from contextlib import AsyncExitStack
from functools import partial
from statistics import median

from app.http.server import allow_many_sockets
from benchmarks.harness import COLUMNS, Finding, p95
from benchmarks.watching import FRAME, completed, set_up, through_server
from tests.support.running import start

ROWS = 100
# Parsing what all of them get would take a hundred times as long as the run.
_PARSED_WATCHERS = 20
_CHOICES = [
    *("settled", "stale", "reused", "repeat", "finishReason", "model", "firstTokenMs"),
    *("usage { outputTokens }", "error { code }"),
]


def _own_fields(number):
    """Another choice of fields for each number below 512, on top of those that all ask for."""
    chosen = [field for place, field in enumerate(_CHOICES) if number >> place & 1]
    return f"{FRAME} cells {{ id {' '.join(chosen)} }}"


async def _subscribe(socket, field, argument, value, selection):
    query = f"subscription($id: ID!) {{ {field}({argument}: $id{selection} }}"
    await socket.send_json(
        {"id": "1", "type": "subscribe", "payload": {"query": query, "variables": {"id": value}}}
    )


async def _hear(socket, keeps):
    """Reads every message up to the run's last. Gives when that came and, if it `keeps` them, all of them."""
    heard = []
    while True:
        text = await socket.receive_str()
        assert '"type":"next"' in text[:40], text
        if keeps:
            heard.append((time.time(), text))
        if '"COMPLETED"' in text[:200]:
            return time.time(), heard


def _token_delays(heard, since):
    """Of each token sent after `since`, when it first arrived: in a delta, or with its ended cell."""
    seen, delays, ended = {}, [], []
    for moment, text in heard:
        [frame] = json.loads(text)["payload"]["data"].values()
        frame = frame.get("frame", frame)
        ended += [cell["id"] for cell in frame["cells"] if cell["status"] == "DONE"]
        texts = [(cell["id"], cell["output"] or "") for cell in frame["cells"]]
        for cell_id, stamps in texts + [(delta["cellId"], delta["text"]) for delta in frame["deltas"]]:
            fresh = [sent for sent in map(float, stamps.split()) if sent > seen.get(cell_id, since)]
            delays += [moment - sent for sent in fresh]
            seen[cell_id] = max(fresh, default=seen.get(cell_id, since))
    assert len(ended) == len(set(ended)) == ROWS * COLUMNS
    return delays


async def _watched_run(api, board, selections, join_late):
    """The run's seconds, a token's delay, and the seconds until the last watcher's first and last frames."""
    async with AsyncExitStack() as stack:
        sockets = []
        for first in range(0, len(selections), 50):
            opened = await asyncio.gather(*(api.websocket() for _ in selections[first : first + 50]))
            sockets += [await stack.enter_async_context(socket) for socket in opened]
        pairs = list(zip(sockets, selections, strict=True))
        if not join_late:
            # As the page does. The board comes first, which shows that the subscription stands.
            for socket, fields in pairs:
                await _subscribe(
                    socket,
                    "boardFrames",
                    "boardId",
                    board["id"],
                    f", knownVersion: 0) {{ frame {{ {fields} }} }}",
                )
            for socket in sockets:
                await socket.receive_str()
        started, run_id = time.time(), await start(api, board, rerun=True)
        for socket, fields in pairs if join_late else ():
            await _subscribe(socket, "runFrames", "runId", run_id, f") {{ {fields} }}")
        step = max(1, len(sockets) // _PARSED_WATCHERS)
        hearing = (_hear(socket, keeps=(at + 1) % step == 0) for at, socket in enumerate(sockets))
        *watchers, seconds = await asyncio.gather(*hearing, completed(api, run_id))
    parsed = [heard for _, heard in watchers if heard]
    delays = [delay for heard in parsed for delay in _token_delays(heard, heard[0][0] if join_late else 0)]
    first, last = max(heard[0][0] for heard in parsed), max(end for end, _ in watchers)
    return seconds, p95(delays), first - started, last - started


async def _crowd(what, selections, api, url, rounds, *, slowdown=None, delay_ms=None, join_late=False):
    allow_many_sockets()
    board, figures = await (await set_up(api, url))("stamped", ROWS), []
    for _ in range(rounds):
        alone = await completed(api, await start(api, board, rerun=True))
        figures.append((alone, *await _watched_run(api, board, selections, join_late)))
    alone, watched, delay, first, last = map(median, zip(*figures, strict=True))
    return [
        Finding("paced through the server", alone, "s"),
        Finding(f"{what}: time over that with none", watched / alone, "×", slowdown),
        Finding(f"{what}: a token's delay, 95th percentile", delay * 1000, "ms", delay_ms),
        Finding(f"{what}: all have a first frame after", first, "s"),
        Finding(f"{what}: all have the last frame after", last, "s"),
    ]


def watchers(url, rounds):
    """They watch the board before its run starts."""
    measure = partial(_crowd, "1,000 watchers", [FRAME] * 1_000, slowdown=1.15, delay_ms=250)
    return through_server(measure, url, rounds)


def joining(url, rounds):
    """They all subscribe to the run as it starts. A token counts once its watcher has had a frame."""
    measure = partial(_crowd, "1,000 who join at once", [FRAME] * 1_000, join_late=True)
    return through_server(measure, url, rounds)


def differing(url, rounds):
    measure = partial(_crowd, "300 different queries", list(map(_own_fields, range(300))), slowdown=1.3)
    return through_server(measure, url, rounds)
