import json
import random

import pytest

from app.runs.answers.models import StoredCall
from proofboard.rendering import templates
from tests.support.editing import fault, forbidden, make_board, make_endpoint, make_scorer, prompt, read
from tests.support.fake_provider import Answer
from tests.support.judging import make_rule, run_tests, says
from tests.support.running import SCORE, make_lab, run, runnable_board

BODIES = "messages { role content } input output reasoning params metadata expectedOutput toolCalls { name }"
TRACE = f"id source name providerName model captured cost latencyMs usage {{ inputTokens }} {BODIES}"
JUDGE = {"rubric": "It is polite.", "model": "large"}
CALL = {
    "model": "small",
    "name": "support",
    "messages": [
        {"role": "system", "content": "Write {{name}} and \\{{x}} as they are."},
        {"role": "user", "content": "Hello {{there}}"},
    ],
    "params": {"temperature": 0.5, "stream": True, "max_completion_tokens": 50},
    "output": "Good day",
    "expectedOutput": "Good day",
    "metadata": {"customer": "c-17"},
    "inputTokens": 12,
    "outputTokens": 2,
    "cost": "0.002",
    "latencyMs": 340,
}


@pytest.fixture
def fake(fake):
    verdict = json.dumps({"reasoning": "Polite enough.", "value": True})
    fake.respond = lambda call: Answer(verdict if call.model == "large" else call.prompt)
    return fake


async def record(api, **changes):
    return (await api.mutate("recordTrace", f"trace {{ {TRACE} }}", **CALL | changes))["trace"]


async def opened(api, trace_id):
    return (await api.mutate("openTrace", "board { id rows { nodes { input } } }", traceId=trace_id))["board"]


async def scored(api, trace, scorer_ids):
    scores = await api.mutate(
        "scoreTrace", f"scores {{ {SCORE} }}", traceId=trace["id"], scorerIds=scorer_ids
    )
    return [score["error"]["code"] if score["error"] else score["passed"] for score in scores["scores"]]


async def listed(api, first, arguments=""):
    document = f"""query($after: String) {{ traces(first: {first}, after: $after {arguments}) {{
        totalCount nodes {{ output }} pageInfo {{ hasNextPage endCursor }} }} }}"""
    outputs, page = [], {"pageInfo": {"hasNextPage": True, "endCursor": None}}
    while page["pageInfo"]["hasNextPage"]:
        page = (await api.query(document, after=page["pageInfo"]["endCursor"]))["traces"]
        outputs += [node["output"] for node in page["nodes"]]
    assert page["totalCount"] == len(outputs)
    return outputs


async def test_a_cells_call_and_its_judges_are_traces_of_what_was_sent(api, fake):
    board = await runnable_board(api, fake, ["Say {{input}}"], ["hi"], ["exact", ("judge", JUDGE)])
    [cell] = (await run(api, board))["cells"]
    trace = await read(
        api, "trace", cell["id"], f"{TRACE} cell {{ id }} judges {{ {TRACE} score {{ passed }} }}"
    )
    [judge] = trace["judges"]

    assert [trace["messages"], judge["messages"]] == [call.body["messages"] for call in fake.calls]
    assert (trace["source"], trace["output"], trace["cost"]) == ("CELL", "Say hi", cell["cost"])
    assert (judge["source"], judge["model"], judge["score"]) == ("JUDGE", "large", {"passed": True})
    assert judge["output"] == "Polite enough."
    for one in (trace, judge):
        assert (await read(api, "trace", one["id"], "messages { role content }"))["messages"] == one[
            "messages"
        ]
        await run(api, await opened(api, one["id"]), rerun=True)
    sent = [(call.model, call.body["messages"]) for call in fake.calls]
    assert sent[2:] == sent[:2]
    assert not await StoredCall.exists(request__isnull=False)

    await api.mutate("deleteBoard", id=board["id"])
    assert await read(api, "trace", trace["id"], "id") is None


async def test_a_judgement_reused_for_an_equal_answer_keeps_its_trace(api, fake):
    fake.respond = lambda call, respond=fake.respond: respond(call) if call.model == "large" else Answer("Hi")
    board = await runnable_board(api, fake, ["Say {{input}}"], ["hi"], [("judge", JUDGE)])
    await run(api, board)
    await api.mutate("updateColumn", id=board["columns"][0]["id"], column=prompt("Repeat {{input}}"))
    [cell] = (await run(api, board))["cells"]

    [judged] = [call for call in fake.calls if call.model == "large"]
    [judge] = (await read(api, "trace", cell["id"], f"judges {{ {TRACE} }}"))["judges"]
    assert (judge["messages"], judge["output"]) == (judged.body["messages"], "Polite enough.")
    assert (await api.query("{ traces(source: JUDGE) { totalCount } }"))["traces"]["totalCount"] == 1


async def test_a_failed_call_is_a_trace_and_other_columns_have_none(api, fake):
    await make_lab(api, fake)
    fake.respond = lambda call: Answer("fine", status=400 if call.kind == "openai" else 200)
    target = await make_endpoint(api, url=fake.endpoint_url)
    columns = [prompt(), {"output": "{{answer}}"}, {"targetId": target}]
    cells = (await run(api, await make_board(api, inputs=[{"q": "a", "answer": "b"}], columns=columns)))[
        "cells"
    ]

    traces = [await read(api, "trace", cell["id"], "id error { code }") for cell in cells]
    assert (traces[0]["error"], traces[1:]) == ({"code": "BAD_REQUEST"}, [None, None])
    assert await listed(api, 5) == [None]
    assert (await opened(api, traces[0]["id"]))["rows"]["nodes"] == [{"input": {"q": "a"}}]
    assert await fault(api, "scoreTrace", traceId=traces[0]["id"], scorerIds=[]) == ("NO_OUTPUT", "traceId")


async def test_pages_hold_each_call_once_whatever_their_size(api, fake):
    board = await runnable_board(api, fake, rows=["a", "b", "c"])
    await record(api, output="first")
    await run(api, board)
    await record(api, output="second")
    await api.mutate("addRows", boardId=board["id"], rows=[{"input": "d"}])
    await run(api, board)
    await record(api, output="third")

    for first in (1, 2, 3, 50):
        assert await listed(api, first) == ["third", "d", "second", "c", "b", "a", "first"]
    assert await listed(api, 2, "source: CELL") == ["d", "c", "b", "a"]
    assert await listed(api, 2, "source: RECORDED") == ["third", "second", "first"]
    assert await api.error_codes('{ traces(after: "x") { totalCount } }') == ["BAD_CURSOR"]


async def test_a_board_from_a_recorded_trace_sends_what_the_call_sent(api, fake):
    await make_lab(api, fake, "first", defaultModel="other", prices=None)
    await make_lab(api, fake)
    board = await opened(api, (await record(api))["id"])
    await run(api, board)

    [call] = fake.calls
    assert board["rows"]["nodes"] == [{"input": "Hello {{there}}"}]
    assert (call.model, call.body["messages"]) == ("small", CALL["messages"])
    assert await read(api, "board", board["id"], "columns { provider { name } params }") == {
        "columns": [{"provider": {"name": "lab"}, "params": {"temperature": 0.5, "max_tokens": 50}}]
    }


async def test_a_conversation_with_an_image_is_sent_again_whole(api, fake):
    await make_lab(api, fake)
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    later = [
        {"role": "assistant", "content": "{{reply}}"},
        {"role": "user", "content": [{"type": "text", "text": "And {{this}}?"}, image]},
    ]
    trace = await record(api, messages=CALL["messages"] + later)
    await run(api, await opened(api, trace["id"]))
    assert (trace["input"], fake.calls[0].body["messages"]) == ("And {{this}}?", trace["messages"])


def test_any_text_stays_literal():
    draw = random.Random(6)
    for _ in range(2000):
        text = "".join(draw.choices(["{", "}", "\\", "a", " ", "{{a}}"], k=draw.randrange(10)))
        assert templates.parse(templates.literal(text)).render(templates.Bindings({"a": "X"})) == text


async def test_the_capture_policy_governs_what_is_kept_and_what_a_judge_sees(api, fake):
    await make_lab(api, fake)
    scorers = [
        await make_scorer(api),
        await make_scorer(api, "polite", "judge", config=JUDGE),
        await make_scorer(api, "quick", "latency", config={"max_ms": 100}),
    ]
    full = await record(api)
    assert await scored(api, full, scorers) == [True, True, False]
    assert "Good day" in fake.calls[0].prompt
    assert (await api.query("{ spend { nodes { calls } } }"))["spend"]["nodes"] == [{"calls": 1}]

    await api.mutate("updateOrganization", capturePolicy="METADATA_ONLY")
    bare = await record(api)
    bodies = ("messages", "input", "output", "params", "metadata", "expectedOutput", "toolCalls")
    assert bare == full | dict.fromkeys(bodies) | {"id": bare["id"], "captured": False}
    assert [call.id for call in await StoredCall.filter(request__isnull=False)] == [full["id"]]
    assert await scored(api, bare, scorers) == ["NOT_CAPTURED", "NOT_CAPTURED", False]
    assert await scored(api, full, scorers) == [True, "NOT_CAPTURED", False]
    assert len(fake.calls) == 1
    assert await fault(api, "openTrace", traceId=bare["id"]) == ("NOT_CAPTURED", "traceId")


async def test_traces_keep_to_organization_and_permission(api, fake):
    [cell] = (await run(api, await runnable_board(api, fake, rows=["private"])))["cells"]
    recorded = await record(api, error="private too")
    stranger, dashboard = await api.other_organization(), await api.as_role("dashboard")

    assert await listed(stranger, 5) == []
    for trace_id in (cell["id"], recorded["id"], "trace_\x00"):
        assert await read(stranger, "trace", trace_id, "id") is None
        assert await fault(stranger, "openTrace", traceId=trace_id) == ("NOT_FOUND", "traceId")
        assert await forbidden(dashboard, "openTrace", traceId=trace_id)
        assert await forbidden(dashboard, "scoreTrace", traceId=trace_id, scorerIds=[])
    seen = await dashboard.query(f"{{ traces {{ nodes {{ {TRACE} error {{ message }} }} }} }}")
    assert [(one["model"], one["messages"]) for one in seen["traces"]["nodes"]] == [("small", None)] * 2
    assert not any(text in json.dumps(seen) for text in ("private", "Hello", "Good day", "c-17"))
    assert await forbidden(dashboard, "recordTrace", **CALL)

    await api.mutate("deleteTrace", id=recorded["id"])
    assert await listed(api, 5) == ["private"]


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_TRACE_BYTES": "2000"}], indirect=True)
async def test_a_bad_trace_is_refused_with_its_place(api):
    for changes, expected in [
        ({"model": " "}, ("INVALID", "model")),
        ({"messages": [{"role": "usr", "content": "x"}]}, ("INVALID", "messages.0.role")),
        ({"messages": []}, ("INVALID", "messages")),
        ({"params": [1]}, ("INVALID", "params")),
        ({"tools": [{}]}, ("INVALID", "tools.0")),
        ({"latencyMs": -1}, ("INVALID", "latencyMs")),
        ({"outputTokens": None}, ("INVALID", "outputTokens")),
        ({"cost": "-1"}, ("INVALID", "cost")),
        ({"output": "é" * 1000}, ("LIMIT_EXCEEDED", "")),
    ]:
        assert await fault(api, "recordTrace", **CALL | changes) == expected
    assert await listed(api, 5) == []


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_TRACES": "2"}], indirect=True)
async def test_over_the_cap_the_oldest_recorded_traces_go(api):
    for output in "abcd":
        await record(api, output=output)
    assert await listed(api, 5) == ["d", "c"]
    assert await StoredCall.all().count() == 2


async def test_a_board_from_a_rule_tests_trace_sends_what_the_judge_was_sent(api, fake):
    fake.respond = lambda call: says("DENY")
    await make_lab(api, fake)
    [cell] = (await run_tests(api, await make_rule(api, {"52 hours": "DENY"}, model="large")))["cells"]
    await run(api, await opened(api, cell["id"]))
    first, again = (
        [call.body[name] for name in ("model", "messages", "temperature", "response_format")]
        for call in fake.calls
    )
    assert again == first


async def test_a_trace_is_scored_by_named_scorers_as_any_output_is(api):
    trace = await record(api)
    await make_scorer(api, "same", "exact")
    assert await scored(api, trace, ["same"]) == [True]
    assert await fault(api, "scoreTrace", traceId=trace["id"], scorerIds=[]) == ("INVALID", "scorerIds")
