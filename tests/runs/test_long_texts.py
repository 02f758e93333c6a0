"""Pages, frames and responses stay small, however long the texts are. The limits are scaled down."""

import asyncio
import threading

import pytest

from app.core.store.pages import Texts
from app.runs.live.subscriptions import run_frames
from tests.support.api import eventually
from tests.support.editing import read
from tests.support.evidence import compare, make_dataset, save
from tests.support.fake_provider import Answer
from tests.support.running import ended, fold, run, runnable_board, start

LONG, PAGE, ROWS = 10_000, 35_000, 8
TEXTS = [str(row) * LONG for row in range(ROWS)]
PAGE_INFO = "pageInfo { hasNextPage endCursor }"


@pytest.fixture
def environment(environment):
    return environment | {
        "PROOFBOARD_LIMIT_PAGE_CHARACTERS": str(PAGE),
        "PROOFBOARD_LIMIT_RESPONSE_CHARACTERS": str(8 * PAGE),
    }


@pytest.fixture
async def board(api, fake):
    """Its rows, prompts and answers are all long."""
    fake.respond = lambda call: Answer(call.prompt)
    return await runnable_board(api, fake, rows=TEXTS, concurrency=ROWS)


async def pages(read_page, field, selection, arguments=""):
    """The nodes of each page. `read_page` reads a selection from whatever has the list."""
    found, after = [], ""
    while True:
        asked = f"page: {field}(first: 100 {after} {arguments}) {{ nodes {{ {selection} }} {PAGE_INFO} }}"
        page = (await read_page(asked))["page"]
        found.append(page["nodes"])
        if not page["pageInfo"]["hasNextPage"]:
            return found
        after = f'after: "{page["pageInfo"]["endCursor"]}"'


def reader(api, field, identifier):
    return lambda selection: read(api, field, identifier, selection)


def frames_of(selection):
    return f"""subscription($id: ID!, $after: String) {{
        runFrames(runId: $id, after: $after) {{ cursor run {{ status }} {selection} }}
    }}"""


async def test_a_page_of_cells_ends_early_only_for_whole_texts(api, board):
    done = await run(api, board)
    [experiment] = await save(api, board)
    lengths = {
        "id": [8],
        "output(maxLength: 300)": [8],
        "output @skip(if: true) id": [8],
        "output": [3, 3, 2],
        "output(maxLength: 9000)": [3, 3, 2],
        "... on Cell { text: output reasoning }": [3, 3, 2],
        "row { input }": [3, 3, 2],
        "renderedMessages { content }": [3, 3, 2],
        "output row { input }": [1] * 8,
    }
    for field, holder in (("run", done["id"]), ("board", board["id"]), ("experiment", experiment)):
        read_page = reader(api, field, holder)
        assert {one: list(map(len, await pages(read_page, "cells", one))) for one in lengths} == lengths
        assert [
            cell["output"] for page in await pages(read_page, "cells", "output") for cell in page
        ] == TEXTS


async def test_an_item_larger_than_a_page_comes_alone(api, fake):
    fake.respond = lambda call: Answer(call.prompt * 2 * PAGE)
    done = await run(api, await runnable_board(api, fake))
    found = await pages(reader(api, "run", done["id"]), "cells", "output")
    assert found == [[{"output": "a" * 2 * PAGE}], [{"output": "b" * 2 * PAGE}]]


async def test_pages_of_rows_end_early_and_exports_are_whole(api, board, fake):
    fake.respond = lambda call: Answer(status=400)
    await run(api, board)
    dataset = await make_dataset(api, TEXTS)
    of_board, of_dataset = reader(api, "board", board["id"]), reader(api, "dataset", dataset)
    for where in ((of_board, "rows"), (of_board, "matchingRows"), (of_dataset, "rows")):
        arguments = "onlyFailures: true" if "matchingRows" in where else ""
        found = await pages(*where, "input", arguments)
        assert [[row["input"] for row in page] for page in found] == [TEXTS[:3], TEXTS[3:6], TEXTS[6:]]
        assert await pages(*where, "index", arguments) == [[{"index": row} for row in range(ROWS)]]
    exported = await api.request("GET", f"/api/v1/datasets/{dataset}/rows.jsonl")
    assert [line.count(text) for line, text in zip(exported.text.splitlines(), TEXTS, strict=True)] == [1] * 8


async def test_comparisons_and_reports_end_early_at_a_whole_row(api, board):
    await run(api, board)
    [before], [after] = await save(api, board), await save(api, board)

    def read_page(selection):
        return compare(api, before, after, selection)

    found = await pages(read_page, "rows", "candidateCells { output }")
    assert [[row["candidateCells"][0]["output"] for row in page] for page in found] == [
        [one] for one in TEXTS
    ]
    assert list(map(len, await pages(read_page, "rows", "candidateCells { output(maxLength: 9) }"))) == [8]

    cursor, cases = "", []
    while cursor is not None:
        path = f"/api/v1/experiments/{before}" + (cursor and f"?after={cursor}")
        report = (await api.request("GET", path)).json
        cases.append([(case["input"], case["results"][0]["output"]) for case in report["cases"]])
        cursor = report["next_cursor"]
    assert cases == [[(text, text)] for text in TEXTS]


async def test_a_page_of_traces_ends_early_but_not_for_previews(api, board):
    await run(api, board)
    for text in TEXTS:
        await api.mutate(
            "recordTrace", model="small", messages=[{"role": "user", "content": text}], output=text
        )

    def read_page(selection):
        return api.query(f"{{ {selection} }}")

    whole = await pages(read_page, "traces", "input output")
    assert sorted(trace["output"] for [trace] in whole) == sorted(TEXTS * 2)
    [previews] = await pages(read_page, "traces", "input(maxLength: 300) output(maxLength: 300)")
    assert previews == [{name: text[:300] for name, text in trace.items()} for [trace] in whole]


async def test_frames_are_split_and_each_cursor_resumes(api, board):
    done = await run(api, board)

    async def frames(selection, after=None):
        found = api.subscribe(frames_of(f"cells {{ {selection} }}"), id=done["id"], after=after)
        return [data["runFrames"] async for data in found]

    whole = await frames("output")
    assert [len(frame["cells"]) for frame in whole] == [3, 3, 2, 0]
    assert sorted(cell["output"] for frame in whole for cell in frame["cells"]) == TEXTS
    assert [frame["run"]["status"] for frame in whole] == ["RUNNING"] * 3 + ["COMPLETED"]
    assert await frames("output", whole[0]["cursor"]) == whole[1:]
    assert [len(frame["cells"]) for frame in await frames("renderedMessages { content }")] == [3, 3, 2, 0]
    assert [len(frame["cells"]) for frame in await frames("output(maxLength: 300)")] == [8, 0]


async def test_live_text_comes_in_small_frames_to_early_and_late_subscribers(api, board, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer(f"{call.prompt} end", gate=gate, gate_after=1)
    selection = "cells { id status output } deltas { cellId channel text replace }"
    run_id, sizes = await start(api, board), []

    async def watch(document, identifier, texts):
        async with api.subscribe(document, id=identifier) as news:
            async for data in news:
                frame = data.get("runFrames") or data["boardFrames"]["frame"]
                fold(texts, frame)
                parts = [cell["output"] or "" for cell in frame["cells"]]
                sizes.append(len("".join(parts + [delta["text"] for delta in frame["deltas"]])))
                if frame["run"]["status"] == "COMPLETED":
                    return

    early, late = {}, {}
    watching = [asyncio.create_task(watch(frames_of(selection), run_id, early))]
    await eventually(lambda: sorted(early.values()) == TEXTS)
    of_board = f"""subscription($id: ID!) {{
        boardFrames(boardId: $id) {{ frame {{ run {{ status }} {selection} }} }}
    }}"""
    watching.append(asyncio.create_task(watch(of_board, board["id"], late)))
    await eventually(lambda: late == early)
    gate.set()
    await asyncio.gather(*watching)
    assert sorted(early.values()) == sorted(late.values()) == [f"{text} end" for text in TEXTS]
    assert max(sizes) <= PAGE


async def test_little_waits_for_a_subscriber_that_does_not_read(api, board, fake, runtime, admin):
    gate = threading.Event()
    fake.respond = lambda call: Answer(call.prompt, gate=gate, gate_after=0)
    run_id = await start(api, board)
    await eventually(lambda: len(fake.calls) == ROWS)
    frames = run_frames(runtime, admin, run_id, texts=Texts.NONE)
    await anext(frames)
    gate.set()
    await ended(api, run_id)

    rest = [frame async for frame in frames]
    assert not any(frame.deltas for frame in rest), "what had waited was dropped"
    assert [cell.status for frame in rest for cell in frame.cells] == ["DONE"] * ROWS


async def test_a_long_field_under_many_aliases_is_refused(api, board):
    done = await run(api, board)
    for long_field in ("output", "row { input }", "renderedMessages { content }"):
        aliases = " ".join(f"a{number}: {long_field}" for number in range(30))
        document = f'{{ cell(id: "{done["cells"][0]["id"]}") {{ {aliases} }} }}'
        reply = (await api.request("POST", "/graphql", {"query": document})).json
        [error] = reply["errors"]
        assert (reply.get("data"), error["extensions"]["code"]) == (None, "LIMIT_EXCEEDED")
        assert "aliases" in error["message"]

    async with await api.websocket() as socket:
        payload = {"query": frames_of(f"cells {{ {aliases} }}"), "variables": {"id": done["id"]}}
        await socket.send_json({"id": "1", "type": "subscribe", "payload": payload})
        ending = await socket.receive_json()
    assert (ending["type"], ending["payload"][0]["extensions"]["code"]) == ("error", "LIMIT_EXCEEDED")
