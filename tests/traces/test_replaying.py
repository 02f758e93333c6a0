import json
import re
from decimal import Decimal

import pytest

from app.spend.models import LedgerEntry
from app.traces.conversations import Conversations
from tests.support.editing import read
from tests.support.fake_provider import Answer
from tests.support.running import run
from tests.support.spans import chat, said, send

LEFT_OUT = "leftOut { reason count }"
TOOLS = {"gen_ai.tool.definitions": json.dumps([{"type": "function", "name": "refund"}])}
REFUND = {"type": "tool_call", "name": "refund", "arguments": {"order": 7}}
PRICES = {"cheap": {"input": 0.075, "output": 0.3}, "judge": {"input": 0, "output": 0}}


def respond(call):
    """The judge prefers an answer with `good` or a tool call in it."""
    if call.model != "judge":
        return Answer("A good answer.", usage={"input": 1000, "output": 100})
    first, second = (re.search(f"<{tag}-.*</{tag}-", call.prompt, re.S)[0] for tag in ("first", "second"))
    worth = [("good" in text) + 2 * ("Tool call" in text) for text in (first, second)]
    return Answer(json.dumps({"reasoning": "So.", "winner": "first" if worth[0] > worth[1] else "second"}))


@pytest.fixture
async def provider(api, fake):
    fake.respond = respond
    given = {"kind": "openai", "baseUrl": fake.url, "defaultModel": "judge", "prices": PRICES}
    return (await api.mutate("createProvider", "provider { id }", name="lab", **given))["provider"]


async def test_a_board_says_whether_to_switch_and_charges_only_for_its_own_calls(api, fake, provider):
    await api.mutate("updateOrganization", credit="1")
    await send(
        api, *(chat(f"Question {n}", "Poor.", second=n) for n in range(19)), chat("Refund 7", REFUND, TOOLS)
    )
    made = await api.mutate("createBoardFromTraces", "board { id name scorers { name } }", model="cheap")
    board = made["board"]
    assert board["name"] == "Can we switch to cheap?"
    assert [scorer["name"] for scorer in board["scorers"]] == ["Better answer", "Same tools as recorded"]
    assert fake.calls == [] and not await LedgerEntry.exists()
    finished = await run(api, board, budget={"usd": "0.05"})
    figures = "cost meanLatencyMs conclusion metrics { mean }"
    shown = await read(api, "run", finished["id"], f"status spent summaries {{ {figures} }}")
    recorded, replayed = shown["summaries"]
    assert (recorded["cost"], recorded["meanLatencyMs"], replayed["cost"]) == ("0.0042", 250, "0.0021")
    assert [summary["metrics"][1]["mean"] for summary in (recorded, replayed)] == [1, 0.95]
    assert replayed["metrics"][0]["mean"] == 0.95
    assert re.match("cheap is better than Recorded.* 0.5 times the cost", replayed["conclusion"])
    credit = (await api.query("{ viewer { organization { credit } } }"))["viewer"]["organization"]["credit"]
    assert (shown["status"], shown["spent"], 1 - Decimal(credit)) == (
        "COMPLETED",
        "0.0021",
        Decimal("0.0021"),
    )
    offered = {call.prompt: call.body.get("tools") for call in fake.calls if call.model == "cheap"}
    assert {prompt for prompt, tools in offered.items() if tools} == {"Refund 7"} and len(offered) == 20
    assert not any("Poor." in json.dumps(call.body) for call in fake.calls if call.model == "cheap")
    fake.calls.clear()
    await run(api, board)
    assert fake.calls == []
    again = await api.mutate("createBoardFromTraces", f"board {{ rowCount }} {LEFT_OUT}")
    assert again == {
        "board": {"rowCount": 20},
        "leftOut": [{"reason": "It is itself a replay.", "count": 20}],
    }


@pytest.mark.set_ups("embedded")
async def test_a_dataset_has_the_latest_distinct_calls_and_counts_the_others(api):
    spans = [
        chat("Too old"),
        chat("Scored", attributes={"row_scorers": ["valid_json"]}),
        chat("Twice", "Earlier."),
        chat("Twice", "Later.", {"gen_ai.request.temperature": 0.0, "gen_ai.request.seed": 1}),
        chat("Refund", REFUND, TOOLS),
        chat("No tools", REFUND),
        chat("Failed", status={"code": 2}),
        chat([]),
        chat([said("narrator", "Once")]),
    ]
    await send(api, *spans)
    await send(api, chat("Elsewhere"), service="other")
    selection = f"dataset {{ rows {{ nodes {{ input expectedOutput scorers }} }} }} {LEFT_OUT}"
    made = await api.mutate(
        "createDatasetFromTraces", selection, name="d", filter={"service": "shop"}, limit=3
    )
    refund, twice, scored = made["dataset"]["rows"]["nodes"]
    assert refund["expectedOutput"] == [{"name": "refund", "arguments": {"order": 7}}]
    assert twice["input"] == {
        "messages": [{"role": "user", "content": "Twice"}],
        "params": {"temperature": 0},
    }
    assert twice["expectedOutput"] == "Later."
    assert not scored["scorers"]
    assert [one["count"] for one in made["leftOut"]] == [1] * 5
    [error] = await api.refused("createDatasetFromTraces", name="d", filter={"failed": True})
    assert (error["code"], error["message"]) == (
        "NO_TRACES",
        "None of these traces can be a row. The call failed. (1)",
    )
    assert (await api.refused("createDatasetFromTraces", name="d", limit=0))[0]["field"] == ["limit"]


@pytest.mark.set_ups("embedded")
async def test_a_columns_parameters_win_and_an_edited_row_is_checked_before_any_call(api, fake, provider):
    params = {"gen_ai.request.temperature": 0.5, "gen_ai.request.top_p": 0.9}
    await send(api, chat("Hi", attributes=params | {"gen_ai.usage.output_tokens": 3000}))
    selection = "board { id columns { id } rows { nodes { id input metadata } } }"
    board = (await api.mutate("createBoardFromTraces", selection, model="cheap", scorerIds=[]))["board"]
    await api.mutate("updateColumn", id=board["columns"][1]["id"], column={"params": {"temperature": None}})
    await run(api, board)
    assert (fake.calls[0].body["top_p"], "temperature" in fake.calls[0].body) == (0.9, False)
    assert fake.calls[0].body["max_tokens"] == 6000
    [row] = board["rows"]["nodes"]
    for changes, why in (
        ({"input": row["input"] | {"params": {"n": 5}}}, "number of answers"),
        ({"input": row["input"], "metadata": {"trace": {"cost": -1}}}, "metadata.trace.cost"),
    ):
        await api.mutate("updateRow", id=row["id"], row=changes)
        assert why in (await api.refused("runBoard", boardId=board["id"]))[0]["message"]
    assert len(fake.calls) == 1


@pytest.mark.set_ups("embedded")
async def test_a_board_takes_one_call_of_a_conversation_and_not_always_the_last(api, provider):
    examples, spans = [said("user", "An example"), said("assistant", "Its answer")], []
    for user in range(30):
        history = list(examples)
        for turn in range(3):
            history.append(said("user", f"{user} {turn}"))
            spans.append(chat([said("system", f"It is {turn} o'clock."), *history], second=turn * 30 + user))
            history.append(said("assistant", "An answer."))
    await send(api, *spans)
    selection = f"board {{ rows(first: 100) {{ nodes {{ input }} }} }} {LEFT_OUT}"
    made = await api.mutate("createBoardFromTraces", selection, model="cheap", limit=29)
    taken = [row["input"]["messages"][-1]["content"].split() for row in made["board"]["rows"]["nodes"]]
    assert [int(user) for user, _ in taken] == list(range(29, 0, -1))
    assert len({turn for _, turn in taken}) > 1
    assert made["leftOut"] == [{"reason": "Another call of the same conversation was taken.", "count": 58}]
    kept = await api.mutate("createDatasetFromTraces", "dataset { rowCount }", name="Every turn")
    assert kept["dataset"]["rowCount"] == 90


def test_calls_that_differ_only_in_their_instructions_are_not_all_one_conversation():
    asked = [{"role": "user", "content": "Summarize."}]
    followed_up = [*asked, {"role": "assistant", "content": "So."}, {"role": "user", "content": "Shorter."}]
    conversations = Conversations()
    found = [
        conversations.of(name, [{"role": "system", "content": name}, *messages])
        for name, messages in (("c", followed_up), ("c1", asked), ("b", asked), ("a", asked))
    ]
    assert found == ["c", "c", "b", "a"]


@pytest.mark.set_ups("embedded")
async def test_column_a_is_the_applications_other_models_and_says_which(api, fake, provider):
    async def board(**given):
        selection = f"board {{ rowCount columns {{ name }} scorers {{ name }} }} {LEFT_OUT}"
        made = await api.mutate("createBoardFromTraces", selection, **given)
        names = [made["board"][part][0]["name"] for part in ("columns", "scorers")]
        return made["board"]["rowCount"], *names, [one["reason"][:16] for one in made["leftOut"]]

    await send(api, chat("Old"), chat("Rollout", attributes={"gen_ai.response.model": "cheap-2026-01-31"}))
    [old] = (await api.query('{ traces(search: "Old") { nodes { id } } }'))["traces"]["nodes"]
    await run(api, (await api.mutate("openTrace", "board { id }", traceId=old["id"]))["board"])
    of_run, own = "A board's run ma", "Better answer (the judge rates its own)"
    assert await board(model="cheap") == (
        1,
        "Recorded (gpt-4o-mini)",
        "Better answer",
        [of_run, "The model to try"],
    )
    assert await board() == (2, "Recorded (2 models)", own, [of_run])
    assert (await board(model="cheap", filter={"model": "cheap-2026-01-31"}))[:2] == (1, "Recorded (cheap)")
    assert (await board(model="cheap", filter={"source": "CELL"}))[0] == 1
