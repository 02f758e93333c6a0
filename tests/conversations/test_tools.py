"""Tools that answer."""

import asyncio
from decimal import Decimal

from proofboard.functions.definitions import Function
from tests.support.agents import agent, agent_board, calling, results_in, said, steps_of, tool
from tests.support.editing import fault, make_board, make_endpoint, make_provider, make_scorer, prompt, read
from tests.support.fake_provider import Answer
from tests.support.functions import offered, scorer
from tests.support.running import make_lab, run, shown


async def test_every_call_is_answered_in_order_and_each_failure_goes_back_to_the_model(api, fake):
    refunds, scored = [], []

    def refund(id, input):
        refunds.append((id, input["status"]))
        return {"refunded": 10 / int(id)}

    def respond(call):
        if call.kind == "endpoint":
            return Answer("found") if call.body["q"] == "1" else Answer("Down.", status=503)
        if results_in(call):
            return Answer("All done.")
        return calling(
            *(("order", {"id": "7", "note": "{{status}}"}), ("search", {"id": "1"}), ("refund", {"id": "5"})),
            *(("nope", {}), ("order", "{cut"), ("order", {"id": 7}), ("order", {"id": "7"})),
            *(("search", {"id": "2"}), ("refund", {"id": "0"})),
            text="Looking.",
        )

    fake.respond = respond
    target = {"url": fake.endpoint_url, "replyPath": "reply", "callPrice": "0.5"}
    await make_endpoint(api, "search-api", body={"q": "{{arguments.id}}", "for": "{{status}}"}, **target)
    results = {
        "order": "{{arguments.id}} is {{status}}, {{arguments.note}}",
        "search": {"target": "search-api"},
        "refund": {"function": "refund"},
    }
    board = await agent_board(api, fake, agent(results), [{"status": "lost"}])
    grader = scorer(lambda steps: bool(scored.append(steps)))
    async with offered(api, Function("refund", "tool", refund, isolate=False), grader):
        scorer_id = await make_scorer(api, "steps", "python", config={"function": "grader"})
        await api.mutate("setBoardScorers", boardId=board["id"], scorerIds=[scorer_id])
        ran = await run(api, board)

    [cell] = ran["cells"]
    steps = await steps_of(api, cell)
    assert (cell["status"], cell["output"], cell["finishReason"]) == ("DONE", "All done.", "STOP")
    assert [step["kind"] for step in steps] == ["MODEL", *["TOOL"] * 9, "MODEL"]
    tools = steps[1:-1]
    assert results_in(fake.calls[-1]) == [step["text"] for step in tools]
    assert [step["call"] for step in tools] == steps[0]["toolCalls"]
    assert [step["text"] for step in tools[:3]] == ["7 is lost, {{status}}", "found", '{"refunded": 2.0}']
    assert [step["error"] and step["error"]["code"] for step in tools] == [
        *(None, None, None, "UNKNOWN_TOOL", "BAD_ARGUMENTS", "BAD_ARGUMENTS", "BAD_ARGUMENTS"),
        *("PROVIDER_ERROR", "FUNCTION_FAILED"),
    ]
    assert tools[-1]["text"].startswith("Error: ZeroDivisionError") and "\n" not in tools[-1]["text"]
    # The tool that failed was not tried again.
    searches = [call.body for call in fake.calls if call.kind == "endpoint"]
    assert searches == [{"q": "1", "for": "lost"}, {"q": "2", "for": "lost"}]
    assert refunds == [("5", "lost"), ("0", "lost")]
    chats = [call for call in fake.calls if call.kind == "openai"]
    assert cell["usage"]["billedTokens"] == sum(call.input_tokens + call.output_tokens for call in chats)
    costs = sum(Decimal(step["cost"] or 0) for step in steps)
    assert Decimal(cell["cost"]) == Decimal(ran["spent"]) == costs > Decimal("0.5")
    assert [(one["tool"], one["arguments"], one["text"]) for one in scored[0][2:3]] == [
        ("search", {"id": "1"}, "found")
    ]

    traces = (await api.query("{ traces { nodes { output toolCalls { name } messages { role } } } }"))[
        "traces"
    ]
    found = {one["output"]: (len(one["messages"]), len(one["toolCalls"])) for one in traces["nodes"]}
    assert found == {"Looking.": (1, 9), "All done.": (11, 0)}
    viewer = await api.as_role("dashboard")
    hidden = await read(viewer, "cell", cell["id"], "stepCount steps { text } column { toolResults }")
    assert hidden == {"stepCount": 11, "steps": None, "column": {"toolResults": None}}


async def test_an_endless_agent_ends_at_max_steps_is_scored_and_is_reused_until_a_result_changes(api, fake):
    fake.respond = lambda call: calling(("order", {"id": "1"}), text="Again.")
    board = await agent_board(api, fake, agent({"order": "{{status}}"}, maxSteps=3), [{"status": "lost"}])
    column, row = board["columns"][0]["id"], board["rows"]["nodes"][0]["id"]
    await api.mutate("updateColumn", id=column, column=prompt("Where is it?"))
    check = await make_scorer(api, "again", "contains", config={"value": "Again"})
    await api.mutate("setBoardScorers", boardId=board["id"], scorerIds=[check])
    outlay = "estimate { note total { calls leastCalls likelyTokens worstTokens } }"
    estimate = (await read(api, "board", board["id"], outlay))["estimate"]
    assert (estimate["total"]["leastCalls"], estimate["total"]["calls"]) == (1, 3)
    assert "from 1 to 3 calls" in estimate["note"]

    [cell] = (await run(api, board))["cells"]
    assert (cell["status"], cell["finishReason"], cell["scores"][0]["passed"]) == ("DONE", "MAX_STEPS", True)
    assert (await read(api, "board", board["id"], "summaries { outOfSteps }"))["summaries"] == [
        {"outOfSteps": 1}
    ]
    steps = await steps_of(api, cell)
    assert said(steps) == [("MODEL", "Again."), ("TOOL", "lost")] * 2 + [("MODEL", "Again.")]
    assert cell["usage"]["billedTokens"] <= estimate["total"]["worstTokens"]

    [again] = (await run(api, board))["cells"]
    assert again["reused"] and await steps_of(api, again) == steps and len(fake.calls) == 3
    for mutation, changes in [
        ("updateRow", {"id": row, "row": {"input": {"status": "sent"}}}),
        ("updateColumn", {"id": column, "column": {"toolResults": {"order": "It is {{status}}"}}}),
        ("updateColumn", {"id": column, "column": {"maxSteps": 2}}),
        ("updateColumn", {"id": column, "column": {"toolResults": None}}),
    ]:
        await api.mutate(mutation, **changes)
        [cell] = (await run(api, board))["cells"]
        assert not cell["reused"], changes
    assert (cell["finishReason"], await steps_of(api, cell)) == ("TOOL_CALLS", None)


async def test_a_target_as_a_tool_keeps_its_concurrency_and_its_answers_are_never_reused(api, fake):
    open_calls = [0, 0]

    async def respond(call):
        if call.kind != "endpoint":
            return Answer("Done.") if results_in(call) else calling(("search", {"id": call.prompt}))
        open_calls[0] += 1
        open_calls[1] = max(open_calls)
        await asyncio.sleep(0.02)
        open_calls[0] -= 1
        return Answer("found")

    fake.respond = respond
    target = await make_endpoint(api, url=fake.endpoint_url, concurrency=2)
    board = await agent_board(api, fake, agent({"search": {"target": "app"}}), list("abcdef"))
    await run(api, board)
    assert open_calls == [0, 2]
    assert {"input": "a", "arguments": {"id": "a"}} in [call.body for call in fake.calls]
    assert not any(cell["reused"] for cell in (await run(api, board))["cells"])
    await api.mutate("updateEndpoint", id=target, replyPath="reply")
    assert all(cell["stale"] for cell in await shown(api, board))


async def test_an_agent_runs_outside_a_board_too(api, fake):
    fake.respond = lambda call: (
        Answer(results_in(call)[0]) if results_in(call) else calling(("order", {"id": "1"}))
    )
    await make_lab(api, fake)
    scratch = "subscription($input: ScratchRunInput!) { scratchRun(input: $input) { answer { output } } }"
    given = {"column": agent({"order": "lost"}), "row": {"input": "a"}, "requestId": "first"}
    assert [data["scratchRun"] async for data in api.subscribe(scratch, input=given)][-1] == {
        "answer": {"output": "lost"}
    }


async def test_a_failed_call_or_a_limit_ends_the_cell_with_the_steps_so_far(api, fake, runtime):
    def respond(call):
        if call.prompt == "many":
            return calling(*[("order", {"id": "1"})] * 3)
        return Answer("No.", status=400) if results_in(call) else calling(("order", {"id": call.prompt}))

    fake.respond = respond
    object.__setattr__(runtime.limits, "tool_calls", 2)
    object.__setattr__(runtime.limits, "conversation_bytes", 1_000)
    board = await agent_board(api, fake, agent({"order": "{{input}}"}), ["refused", "many", "x" * 600])
    cells = (await run(api, board))["cells"]
    assert [(cell["status"], cell["error"]["code"], len(await steps_of(api, cell))) for cell in cells] == [
        ("FAILED", "BAD_REQUEST", 3),
        ("FAILED", "LIMIT_EXCEEDED", 1),
        ("FAILED", "LIMIT_EXCEEDED", 2),
    ]
    assert "LIMIT_TOOL_CALLS" in cells[1]["error"]["message"] and all(cell["cost"] for cell in cells)


async def test_what_is_wrong_is_refused_at_its_place_before_any_call(api, fake):
    await make_lab(api, fake)
    board = await make_board(api, columns=[prompt()], inputs=[{"turns": "Hello", "blank": [" "]}])
    column, tools = board["columns"][0]["id"], [tool("order")]
    for changes, expected in [
        ({"toolResults": ["order"]}, ("INVALID", "toolResults")),
        ({"toolResults": {"get_order": {"id": 7}}}, ("INVALID", "toolResults.get_order")),
        ({"toolResults": {"order": {"python": "a.py:b"}}}, ("INVALID", "toolResults.order")),
        ({"toolResults": {"order": {"target": "gone"}}}, ("NOT_FOUND", "toolResults.order.target")),
        ({"maxSteps": 0}, ("INVALID", "maxSteps")),
        ({"maxSteps": 101}, ("LIMIT_EXCEEDED", "maxSteps")),
        ({"turns": "turns"}, ("INVALID", "turns")),
        ({"turns": ["a"] * 101}, ("LIMIT_EXCEEDED", "turns")),
        ({"user": {"promt": "x"}}, ("INVALID", "user.promt")),
        ({"user": {"max_turns": True}}, ("INVALID", "user.max_turns")),
        ({"user": {"provider": "gone"}}, ("NOT_FOUND", "user.provider")),
        ({"user": {"params": {"temperature": "hot"}}}, ("INVALID", "user.params.temperature")),
        ({"output": "{{input}}", "turns": ["a"]}, ("INVALID", "turns")),
    ]:
        code, field = await fault(api, "updateColumn", id=column, column=changes)
        assert (code, field.partition("column.")[2]) == expected
    blank = dict.fromkeys(("toolResults", "turns", "user"))
    for changes, words in [
        ({"tools": tools, "toolResults": {"ordr": "x"}}, "Did you mean `order`?"),
        ({"toolResults": {"order": {"target": ""}}}, "No target is chosen."),
        ({"toolResults": {"order": "{{status}}"}}, "row 1: There is no variable `status`"),
        ({"toolResults": {"order": {"function": "absent"}}}, "No tool function called `absent`"),
        ({"toolResults": {"order": {"function": "absent"}}}, "--name NAME --tool`"),
        ({"turns": {"from": "turns"}}, "row 1: The field `turns` must be a list"),
        ({"turns": {"from": "blank"}}, "is empty"),
        ({"user": {"max_turns": 2}}, "needs a `prompt`"),
        ({"user": {"prompt": "You want {{goal}}."}}, "There is no variable `goal`"),
        ({"user": {"prompt": "Ask.", "model": "large"}}, "the price of `large` (column A) is unknown"),
    ]:
        await api.mutate("updateColumn", id=column, column=blank | changes)
        [error] = await api.refused("runBoard", boardId=board["id"], budget={"usd": "1"})
        assert words in error["message"]
    assert fake.calls == []


async def test_tools_are_refused_for_a_local_model_before_it_is_loaded(api):
    local = await make_provider(api, "small", "local")
    for column in (agent({"order": "x"}, providerId=local), prompt(tools=[tool("order")], providerId=local)):
        board = await make_board(api, columns=[column], inputs=["a"])
        assert await fault(api, "runBoard", boardId=board["id"]) == ("UNSUPPORTED", "columns.0.tools")
