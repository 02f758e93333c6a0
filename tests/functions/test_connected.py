"""Functions that are connected to a server."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from app.access.authentication import authenticate
from app.runs.board_runs import run_board
from app.runs.planning.board_run import BoardRun
from proofboard import Answer, Score
from proofboard.functions.definitions import FunctionError
from proofboard.functions.link import PATH
from tests.support.api import eventually
from tests.support.editing import fault, make_board, make_scorer, prompt, read
from tests.support.fake_provider import Answer as Reply
from tests.support.functions import column, function_column, offered, scorer
from tests.support.running import ended, make_lab, run, start

FRAMES = "subscription($id: ID!) { runFrames(runId: $id) { deltas { channel text } } }"
FUNCTIONS = "{ functions { id name role connected version arguments description params } }"


def outputs(finished):
    return [cell["output"] for cell in finished["cells"]]


async def python_scorer(api):
    """Only a function that has been connected can be named."""
    async with offered(api, scorer(lambda output: True)):
        scorer_id = await make_scorer(api, "mine", "python", config={"function": "grader"})
    await until_nothing_is_connected(api)
    return scorer_id


async def until_nothing_is_connected(api):
    async def is_so():
        return not any(one["connected"] for one in (await api.query(FUNCTIONS))["functions"])

    await eventually(is_so)


async def delta_of(frames, channel):
    async for data in frames:
        for delta in data["runFrames"]["deltas"]:
            if delta["channel"] == channel and delta["text"]:
                return delta["text"]
    raise AssertionError(f"The run ended without text on {channel}.")


async def test_scorers_read_the_context_and_a_column_only_its_input(api, fake):
    seen = []

    def rag(input, params):
        seen.append((input, params))
        usage = {"input_tokens": 30, "output_tokens": 4}
        return Answer(
            {"city": "Rome"}, context=["Rome is it."], steps=[{"tool": "find"}], usage=usage, cost=2
        )

    def grader(output, context, steps, expected_output, metadata):
        seen.append((output, context, steps, expected_output, metadata))
        return Score(0.25, "Partly.") if context else None

    fake.respond = lambda call: Reply('{"reasoning": "Fine.", "value": true}')
    await make_lab(api, fake)
    await api.mutate("updateOrganization", credit="1")
    scorer_ids = [
        await python_scorer(api),
        await make_scorer(api, "faithful", "faithfulness"),
    ]
    row = {"input": {"q": "Capital?", "old": "Milan"}, "expectedOutput": "Rome", "metadata": {"hard": True}}
    columns = [function_column(params={"temperature": 9}), {"output": "{{old}}"}]
    board = await make_board(api, columns=columns, rows=[row], scorerIds=scorer_ids)
    async with offered(api, column(rag, params={"k": 5}), scorer(grader)):
        estimate = await read(
            api, "board", board["id"], "estimate { functions { calls } judges { calls } note }"
        )
        finished = await run(api, board, budget={"usd": "0.5"})

    assert (estimate["estimate"]["functions"], estimate["estimate"]["judges"]) == ({"calls": 3}, {"calls": 1})
    assert "a budget cannot hold" in estimate["estimate"]["note"]
    assert ({"q": "Capital?"}, {"k": 5, "temperature": 9}) in seen
    assert ({"city": "Rome"}, ["Rome is it."], [{"tool": "find"}], "Rome", {"hard": True}) in seen
    mine, recorded = finished["cells"]
    assert (mine["output"], mine["cost"], mine["usage"]["billedTokens"]) == ('{"city": "Rome"}', "2", 34)
    assert [(one["value"], one["reasoning"]) for one in mine["scores"]] == [(0.25, "Partly."), (1, "Fine.")]
    assert [one["outcome"] for one in recorded["scores"]] == ["SKIPPED", "SKIPPED"]
    assert "Rome is it." in fake.calls[0].prompt and float(finished["spent"]) < 0.01
    bodies = "cells { nodes { context steps { kind given } } }"
    [shown, _] = (await read(api, "run", finished["id"], bodies))["cells"]["nodes"]
    assert shown == {"context": ["Rome is it."], "steps": [{"kind": "TOOL", "given": {"tool": "find"}}]}
    [hidden, _] = (await read(await api.as_role("dashboard"), "run", finished["id"], bodies))["cells"][
        "nodes"
    ]
    assert hidden == {"context": None, "steps": None}


async def test_results_are_reused_only_under_the_same_version_and_params(api):
    calls = []
    scorer_id = await python_scorer(api)
    board = await make_board(api, inputs=["a"], columns=[function_column()], scorerIds=[scorer_id])

    async def calls_under(version):
        answer = column(lambda input, params: calls.append("answer") or input, version=version)
        grade = scorer(lambda output: calls.append("score") or True, version=version)
        async with offered(api, answer, grade):
            await run(api, board)
        await until_nothing_is_connected(api)
        made, calls[:] = list(calls), []
        return made

    both = ["answer", "score"]
    assert [await calls_under(version) for version in (None, None, "1", "1", "2")] == [
        both,
        both,
        both,
        [],
        both,
    ]
    await api.mutate("updateColumn", id=board["columns"][0]["id"], column={"params": {"k": 2}})
    assert await calls_under("2") == ["answer"]


async def test_scores_of_two_versions_of_a_function_name_no_winner(api):
    rows, columns = list(map(str, range(30))), [{"output": "no"}, {"output": "yes"}]
    board = await make_board(api, inputs=rows, columns=columns, scorerIds=[await python_scorer(api)])
    for version, one in zip("12", board["columns"], strict=True):
        async with offered(api, scorer(lambda output: output == "yes", version=version)):
            await run(api, board, columnIds=[one["id"]])
        await until_nothing_is_connected(api)
    summaries = (await read(api, "board", board["id"], "summaries { comparisons { decision } }"))["summaries"]
    assert "BETTER" not in str(summaries)
    async with offered(api, scorer(lambda output: output == "yes", version="2")):
        assert (await run(api, board))["summaries"][1]["comparisons"][0]["decision"] == "BETTER"


async def test_a_run_takes_no_answer_from_another_version(api):
    board = await make_board(api, inputs=["a"], columns=[function_column()])
    async with offered(api, column(lambda: "first", version="1")):
        pass
    await until_nothing_is_connected(api)
    run_id = await start(api, board)
    async with offered(api, column(lambda: "second", version="2")):
        [cell] = (await ended(api, run_id))["cells"]
        assert (cell["output"], cell["error"]["code"]) == (None, "FUNCTION_CHANGED")
        assert outputs(await run(api, board)) == ["second"]


async def test_a_generator_streams_and_a_cancellation_reaches_it(api):
    stopped = threading.Event()

    async def talk():
        try:
            yield "Once"
            await asyncio.sleep(60)
        finally:
            stopped.set()

    board = await make_board(api, inputs=["a"], columns=[function_column()])
    async with offered(api, column(talk)):
        run_id = await start(api, board)
        async with api.subscribe(FRAMES, id=run_id) as frames:
            assert await delta_of(frames, "OUTPUT") == "Once"
        await api.mutate("cancelRun", runId=run_id)
        assert (await ended(api, run_id))["cells"][0]["status"] == "CANCELLED"
        await eventually(stopped.is_set)


async def test_a_run_of_functions_stops_once_it_is_decided(api):
    rows = [{"input": number, "expectedOutput": "yes"} for number in range(400)]
    columns = [function_column("wrong"), function_column("right")]
    board = await make_board(api, rows=rows, columns=columns, scorerIds=[await make_scorer(api)])
    async with offered(api, column(lambda: "no", "wrong"), column(lambda: "yes", "right")):
        finished = await run(api, board, stopWhenDecided=True)
    assert finished["stopReason"] == "DECIDED" and finished["progress"]["done"] < 200
    assert finished["summaries"][1]["comparisons"][0]["decision"] == "BETTER"


async def test_a_quick_function_is_sent_calls_ahead_and_keeps_its_concurrency(api):
    open_calls, counts = set(), []

    async def quick(input):
        open_calls.add(input)
        await asyncio.sleep(0.001)
        counts.append(len(open_calls))
        open_calls.remove(input)
        return input

    inputs = list(map(str, range(90)))
    board = await make_board(api, inputs=inputs, columns=[function_column()])
    async with offered(api, column(quick, concurrency=2)):
        assert outputs(await run(api, board)) == inputs
    assert max(counts) == 2 and len(counts) == 90


@pytest.mark.parametrize("environment", [{"PROOFBOARD_FUNCTION_WAIT": "2"}], indirect=True)
async def test_a_cell_says_what_it_waits_for_and_fails_if_that_stays_away(api):
    board = await make_board(api, inputs=list("abcdefgh"), columns=[function_column()])
    assert await fault(api, "runBoard", boardId=board["id"]) == ("NO_FUNCTION", "columns.0.options.function")
    async with offered(api, column(lambda input: input, concurrency=4)):
        pass
    run_id = await start(api, board)
    async with api.subscribe(FRAMES, id=run_id) as frames:
        assert await delta_of(frames, "NOTICE") == "Waiting for the function `mine` to connect."
    async with offered(api, column(lambda input: asyncio.sleep(0.2, input * 2), concurrency=4)):
        assert outputs(await ended(api, run_id)) == [letter * 2 for letter in "abcdefgh"]

    gone = await run(api, board)
    assert gone["cells"][0]["error"]["code"] == "FUNCTION_GONE"
    assert (gone["progress"]["failed"], gone["progress"]["skipped"]) == (4, 4)


class Cable:
    """Passes TCP connections on to the server, until they are cut."""

    def __init__(self, url):
        self.port, self.writers, self.is_cut = urlsplit(url).port, [], False

    async def serve(self, reader, writer):
        async def copy(source, sink):
            with suppress(OSError):
                while data := await source.read(65_536):
                    sink.write(data)
            sink.close()

        if self.is_cut:
            return writer.close()
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writers += [writer, far_writer]
        return await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

    def cut(self):
        self.is_cut = True
        for writer in self.writers:
            writer.transport.abort()


async def test_answers_that_finish_while_the_connection_is_down_are_not_lost(api):
    begun, done, go_on = [], [], threading.Event()

    def slow(input):
        begun.append(input)
        go_on.wait()
        done.append(input)
        return input

    cable = Cable(api.url)
    board = await make_board(api, inputs=list("abcd"), columns=[function_column()])
    async with await asyncio.start_server(cable.serve, "127.0.0.1") as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with offered(api, column(slow, concurrency=2), url=url):
            run_id = await start(api, board)
            await eventually(lambda: len(begun) == 2)
            cable.cut()
            go_on.set()
            await eventually(lambda: len(done) >= 2)
            cable.is_cut = False
            assert outputs(await ended(api, run_id)) == list("abcd")
    assert sorted(begun) == list("abcd")


async def test_hosts_of_the_same_name_serve_only_their_own_runs(api, runtime):
    boards = [await make_board(api, inputs=["a"], columns=[function_column()]) for _ in range(3)]
    caller = await authenticate(runtime, api.headers["authorization"])
    other_key = await authenticate(runtime, (await api.as_role("admin")).headers["authorization"])
    async with (
        offered(api, column(lambda: "shared")),
        offered(api, column(lambda: "main"), shared=False) as main,
        offered(api, column(lambda: "branch"), shared=False) as branch,
    ):
        callers = [replace(caller, host_id=main.id), replace(caller, host_id=branch.id)]
        callers.append(replace(other_key, host_id=main.id))
        runs = [
            await run_board(runtime, one, BoardRun(board["id"]))
            for one, board in zip(callers, boards, strict=True)
        ]
        assert [outputs(await ended(api, one.id)) for one in runs] == [["main"], ["branch"], ["shared"]]
        assert len((await api.query(FUNCTIONS))["functions"]) == 1
        with pytest.raises(FunctionError, match="Another program has connected a column called `mine`"):
            async with offered(api, column(lambda: "second")):
                pass


async def test_connecting_takes_its_permission_and_serves_one_organization(api):
    for key, message in (((await api.as_role("editor")).key, "function.connect"), ("wrong", "unknown")):
        with pytest.raises(FunctionError, match=message):
            async with offered(api.with_key(key), column(lambda: "")):
                pass
    await api.mutate("createRole", name="host", permissions=["function.connect"])
    made = await api.mutate("createApiKey", "secret apiKey { id }", name="laptop", role="host")
    stranger = await api.other_organization()
    theirs = await make_board(stranger, inputs=["a"], columns=[function_column()])
    ours = await make_board(api, inputs=["a"], columns=[function_column(params={"k": 1})])
    async with offered(api.with_key(made["secret"]), column(lambda input: input)) as host:
        assert (await stranger.query(FUNCTIONS))["functions"] == []
        assert (await fault(stranger, "runBoard", boardId=theirs["id"]))[0] == "NO_FUNCTION"
        assert await fault(api, "runBoard", boardId=ours["id"]) == ("INVALID", "columns.0.params")
        [listed] = (await api.query(FUNCTIONS))["functions"]
        assert (await fault(api, "deleteFunction", id=listed["id"]))[0] == "CONFLICT"
        await api.mutate("revokeApiKey", id=made["apiKey"]["id"])
        assert "revoked" in await asyncio.wrap_future(host.link.refused)
    await api.mutate("deleteFunction", id=listed["id"])


async def test_wrong_messages_from_a_host_fail_the_cell_or_end_the_connection(api):
    offer = {"host": "host_" + "a" * 20, "shared": True}
    offer["functions"] = [{"name": "mine", "role": "column", "arguments": ["input"]}]
    board = await make_board(api, inputs=["a"], columns=[function_column()])
    async with api.session.ws_connect(api.url + PATH, headers=api.headers) as socket:
        await socket.send_json(offer | {"functions": []})
        assert "`functions`" in (await socket.receive_json())[0]["message"]
    async with api.session.ws_connect(api.url + PATH, headers=api.headers) as socket:
        await socket.send_json(offer)
        assert (await socket.receive_json())[0]["type"] == "accepted"
        run_id = await start(api, board)
        [call] = await socket.receive_json()
        assert call["arguments"] == {"input": "a"}
        reply = {"type": "result", "function": 0, "id": call["id"], "output": "x", "cost": -1}
        await socket.send_json([reply])
        assert "`cost`" in (await ended(api, run_id))["cells"][0]["error"]["message"]
        await socket.send_json([reply | {"function": 1}])
        assert (await socket.receive_json())[0]["code"] == "INVALID"


async def test_a_board_without_functions_still_needs_a_context_in_its_rows(api, fake):
    await make_lab(api, fake)
    scorer_id = await make_scorer(api, "faithful", "faithfulness")
    board = await make_board(api, inputs=["a"], columns=[prompt()], scorerIds=[scorer_id])
    assert (await fault(api, "runBoard", boardId=board["id"]))[0] == "MISSING_VARIABLE"


async def test_a_board_of_functions_is_shared_saved_and_exported(api):
    scorer_id = await python_scorer(api)
    board = await make_board(
        api, inputs=["a"], columns=[function_column(params={"k": 2})], scorerIds=[scorer_id]
    )
    answer = column(lambda input, params: Answer(input * params["k"], context="private passage"))
    async with offered(api, answer, scorer(lambda output: 0.5)):
        finished = await run(api, board)
        snapshot = (await api.mutate("shareBoard", "snapshot { id }", boardId=board["id"]))["snapshot"]
        fork = (await api.mutate("forkSnapshot", "board { id }", snapshotId=snapshot["id"]))["board"]
        assert outputs(await run(api, fork)) == ["aa"]
    await api.mutate("saveBoard", boardId=board["id"])
    async with api.session.get(
        f"{api.url}/api/v1/boards/{board['id']}/board.yaml", headers=api.headers
    ) as reply:
        assert "function: mine" in await reply.text()
    url = f"{api.url}/api/v1/runs/{finished['id']}/results.json"
    for client, is_shown in ((api, True), (await api.as_role("dashboard"), False)):
        async with api.session.get(url, headers=client.headers) as reply:
            assert reply.ok and ("private passage" in await reply.text()) is is_shown
