"""What the walk cannot show: text on its way, refusals, and the store itself."""

import asyncio
import json
from contextlib import AsyncExitStack
from pathlib import Path

from tests.permissions.test_walk import WRITER
from tests.permissions.walking import EDITOR, op, route, send
from tests.support.editing import make_board, make_scorer, prompt
from tests.support.evidence import make_suite
from tests.support.running import start
from tests.support.selections import document
from tests.support.world import BODY, SECRET, made, row

NEARLY = BODY[:-1]


async def test_live_text_reaches_only_those_who_read_bodies(api, ids):
    clients = [api, await api.as_role("dashboard"), await api.with_permissions(*WRITER)]
    run_id = await start(api, {"id": ids["endless_board"]})
    watched = {"runFrames": {"runId": run_id}, "boardFrames": {"boardId": ids["endless_board"]}}

    async def text_until(subscription, word):
        text = ""
        while word not in text:
            text += json.dumps(await anext(subscription))
        return text

    async with AsyncExitStack() as stack:
        streams = [
            await stack.enter_async_context(client.subscribe(document(name, values), **values))
            for client in clients
            for name, values in watched.items()
        ]
        await asyncio.gather(*(text_until(stream, f'"text": "{BODY}') for stream in streams[:2]))
        during = [await text_until(stream, "RUNNING") for stream in streams[2:]]
        await api.mutate("cancelRun", runId=run_id)
        after = [await text_until(stream, "CANCELLED") for stream in streams[2:]]
    assert BODY not in "".join(during + after)


async def test_refusal_quotes_no_body_to_a_role_that_cannot_read_it(api, ids):
    """Each of these is refused because of something in a stored prompt, row or configuration."""
    lacking = await make_board(api, columns=[prompt(f"{{{{{BODY}}}}}")], rows=[{"input": {"a": 1}}])
    misspelt = await make_board(api, columns=[prompt(f"{{{{{NEARLY}}}}}")], rows=[row("a")])
    history = [{"role": "placeholder", "content": "turns"}]
    turns = [{"input": {"turns": [{"role": BODY, "content": BODY}]}}]
    broken = await make_board(api, columns=[{"messages": history}], rows=turns)
    needy = await make_scorer(api, "needy", "judge", config={"rubric": f"{{{{{BODY}_x}}}}"})
    scored = await make_board(api, columns=[prompt()], rows=[row("a")], scorerIds=[needy])
    dataset = await made(api, "createDataset", "dataset", name="Other", rows=[row("a")])
    suite = await make_suite(api, dataset, [ids["scorer"]], tokenBudget=100_000)
    odd = {"columns": [{"messages": [{"role": BODY, "content": "a"}]}], "rows": []}
    posted = await api.request("POST", "/api/default/playground/snapshots", {"payload": odd})
    variant = {"prompt_template": f"{{{{{NEARLY}}}}}"}
    attempts = [
        *(op("runBoard", EDITOR, boardId=board["id"]) for board in (lacking, misspelt, broken, scored)),
        op("runExperiment", EDITOR, suiteVersionId=suite, variants=[prompt(variant["prompt_template"])]),
        route(
            "POST /api/v1/experiments", EDITOR, kind="playground", suite_version_id=suite, variants=[variant]
        ),
        op("scratchScore", EDITOR, scorerIds=[needy], row={"input": {"a": 1}}, output="a"),
        op("updateScorer", EDITOR, id=needy, kind="regex"),
        op("updateColumn", EDITOR, id=ids["column"], column={"params": {"tool_choice": "absent"}}),
        op("forkSnapshot", EDITOR, snapshotId=posted.json["id"]),
    ]
    writer = await api.with_permissions(*WRITER)

    hidden = [(entry.name, (await send(writer, entry, ids)).text) for entry in attempts]
    assert [(name, text[:400]) for name, text in hidden if BODY in text] == []
    assert BODY in (await send(api, attempts[0], ids)).text


def test_data_folder_holds_no_secret_in_the_clear(environment):
    content = b"".join(path.read_bytes() for path in Path(environment["PROOFBOARD_DATA_DIR"]).iterdir())
    assert BODY.encode() in content
    assert SECRET.encode() not in content
