import json
import threading

import pytest

from app.access.streams import stop_streams
from app.core.store import sql
from tests.support.api import SubscriptionError, eventually
from tests.support.editing import forbidden, make_scorer, prompt
from tests.support.fake_provider import Answer
from tests.support.judging import says
from tests.support.running import make_lab

RUN, SCORE = "/api/default/playground/run", "/api/default/playground/score"
SUBSCRIPTION = """subscription($input: ScratchRunInput!) { scratchRun(input: $input) {
    renderedMessages { content } delta { channel text replace } answer { status output cost error { code } }
} }"""


@pytest.fixture(autouse=True)
async def lab(api, fake):
    return await make_lab(api, fake)


def subscribe(api, request_id="one", text="Hi there"):
    return api.subscribe(
        SUBSCRIPTION, input={"requestId": request_id, "column": prompt(), "row": {"input": text}}
    )


async def events_of(subscription):
    return [data["scratchRun"] async for data in subscription]


def body(text="Hi there", **column):
    return {"column": prompt(provider_id="lab") | column, "row": {"input": text}}


async def tables():
    from tortoise import Tortoise

    names = [model._meta.db_table for model in Tortoise.apps["models"].values()]
    return {
        name: sorted(map(repr, map(tuple, await sql.select(f'SELECT * FROM "{name}"')))) for name in names
    }


async def test_only_the_spend_is_stored(api, fake, caplog):
    caplog.set_level("DEBUG", "app")
    fake.respond = lambda call: says("DENY", reasoning="PRIVATE", value=True)
    scorers = [
        await make_scorer(api),
        await make_scorer(api, "polite", "judge", config={"rubric": "Polite."}),
    ]
    await api.mutate("updateOrganization", credit="5")
    before = await tables()
    await events_of(subscribe(api, text="PRIVATE"))
    await api.mutate("scratchScore", scorerIds=scorers, row={"input": "PRIVATE"}, output="PRIVATE")
    await api.mutate("evaluateRule", statement="PRIVATE", sampleCode="PRIVATE")
    await api.request("POST", RUN, body("PRIVATE"))
    await api.request("POST", SCORE, {"scorer_ids": scorers, "input": "PRIVATE", "output": "PRIVATE"})
    await api.request("POST", "/api/v1/playground/evaluate", {"rule_statement": "PRIVATE"})
    after = await tables()
    assert {name for name in before if before[name] != after[name]} == {"ledger_entry", "organization"}
    assert len(after["ledger_entry"]) == len(fake.calls) == 6
    assert "PRIVATE" not in repr(after) + caplog.text
    spent = sum(call.input_tokens + 2 * call.output_tokens for call in fake.calls) * 1000
    assert [credit for (credit,) in await sql.select("SELECT credit_nanos FROM organization")] == [
        5 * 10**9 - spent
    ]
    await api.mutate("updateOrganization", credit="5")
    assert (await tables())["organization"] == before["organization"]


async def test_subscription_streams_and_its_request_id_is_good_once(api, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer("one two", gate=gate, gate_after=1)
    async with subscribe(api) as live:
        assert (await anext(live))["scratchRun"]["renderedMessages"] == [{"content": "Hi there"}]
        assert (await anext(live))["scratchRun"]["delta"] == {
            "channel": "OUTPUT",
            "text": "one",
            "replace": False,
        }
        gate.set()
        answer = (await events_of(live))[-1]["answer"]
    assert answer == {"status": "DONE", "output": "one two", "cost": "0.000009", "error": None}
    with pytest.raises(SubscriptionError) as refused:
        await events_of(subscribe(api))
    assert (refused.value.codes, len(fake.calls)) == (["REQUEST_ID_USED"], 1)


async def test_events_of_the_route(api, fake):
    fake.respond = lambda call: Answer(
        "a b", reasoning="Hmm", tool_calls=[{"name": "f", "arguments": {"x": 1}}]
    )
    reply = await api.request("POST", RUN, body(tools=[], response_format=None))
    rendered, *deltas, call, done = reply.events
    assert reply.headers["content-type"].startswith("text/event-stream")
    assert rendered == {"type": "rendered", "messages": [{"role": "user", "content": "Hi there"}]}
    assert "".join(delta["content"] for delta in deltas) == "a b"
    assert call == {"type": "tool_call", "name": "f", "arguments": {"x": 1}}
    assert (done["type"], done["model"], done["usage"]["input_tokens"]) == ("done", "small", 5)
    assert "tools" not in fake.calls[0].body
    fake.respond = lambda call: Answer(status=401)
    assert [event["type"] for event in (await api.request("POST", RUN, body())).events] == [
        "rendered",
        "error",
    ]


@pytest.mark.parametrize(
    ("second", "shown", "ending"),
    [
        ("The answer is 4", "The answer is 4", "done"),
        ("It is 4", "The answer", "error"),
        ("The", "The answer", "error"),
    ],
)
@pytest.mark.set_ups("embedded")
async def test_a_retry_never_doubles_or_mixes_text(api, fake, second, shown, ending):
    def respond(call):
        first = len(fake.calls) % 2
        return Answer("The answer is", cut_after=2, delay=0.05) if first else Answer(second, first_delay=0.1)

    fake.respond = respond
    events = (await api.request("POST", RUN, body())).events
    assert ("".join(event.get("content", "") for event in events), events[-1]["type"]) == (shown, ending)
    text = ""
    for delta in filter(None, (event["delta"] for event in await events_of(subscribe(api)))):
        text = delta["text"] if delta["replace"] else text + delta["text"]
    assert text == second


@pytest.mark.parametrize("transport", ["events", "websocket"])
async def test_hanging_up_ends_the_call_and_charges_it(api, fake, transport):
    fake.respond = lambda call: Answer("Some text", hang=True)
    if transport == "events":
        async with api.session.post(api.url + RUN, json=body(), headers=api.headers) as reply:
            await reply.content.readuntil(b'"delta"')
            reply.close()
    else:
        async with subscribe(api) as live:
            await anext(live), await anext(live)
    await eventually(lambda: fake.calls[0].closed_by_client)
    assert len(await eventually(lambda: sql.select("SELECT id FROM ledger_entry"))) == 1
    assert not await sql.select("SELECT id FROM lease")


async def test_stopping_server_says_so_to_open_and_to_new_streams(api, fake, runtime, caplog):
    fake.respond = lambda call: Answer("Some text", hang=True)
    async with api.session.post(api.url + RUN, json=body(), headers=api.headers) as reply:
        await reply.content.readuntil(b'"delta"')
        stop_streams(runtime)
        assert b'{"type":"error","code":"SERVER_STOPPING"' in await reply.content.read()
    late = await api.request("POST", RUN, body())
    assert (late.status, late.json["error"]["code"]) == (503, "SERVER_STOPPING")
    assert "Failed while" not in caplog.text


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (body(provider_id="nope"), 404),
        (body(messages=[]), 400),
        (body(messages=[{"content": "x"}]), 400),
        (body(messages=[{"role": "user", "content": "{{missing}}"}]), 400),
        (body(params={"temperature": 3}), 400),
        (body(None), 400),
        ({"column": prompt()}, 400),
    ],
)
@pytest.mark.set_ups("embedded")
async def test_a_configuration_error_comes_before_any_event(api, fake, sent, status):
    reply = await api.request("POST", RUN, sent)
    assert (reply.status, set(reply.json["error"]), fake.calls) == (status, {"code", "message"}, [])


async def test_running_needs_write_and_credit_and_bodies_need_their_permission(api, fake):
    viewer, blind = await api.as_role("viewer"), await api.with_permissions("playground.update")
    assert (await viewer.request("POST", RUN, body())).status == 403
    assert await forbidden(viewer, "scratchScore", scorerIds=["x"], row={"input": "a"}, output="a")
    assert await forbidden(viewer, "evaluateRule", statement="x")
    seen = [await events_of(subscribe(blind)), (await blind.request("POST", RUN, body())).events]
    assert (seen[0][-1]["answer"]["status"], seen[1][-1]["type"]) == ("DONE", "done")
    assert "there" not in json.dumps(seen)
    await api.mutate("updateOrganization", credit="0")
    assert (await api.request("POST", RUN, body())).status == 402
    assert len(fake.calls) == 2


async def test_score_route_gives_each_scorer_its_own_result(api, fake):
    fake.respond = lambda call: Answer(
        '{"reasoning": "Kind.", "value": true}'
        if "Polite" in call.body["messages"][0]["content"] + call.prompt
        else "?"
    )
    for name, kind, config in [
        ("exact", "exact", {}),
        ("broken", "judge", {"rubric": "Odd."}),
        ("polite", "judge", {"rubric": "Polite."}),
        ("quick", "latency", {"max_ms": 5}),
    ]:
        await make_scorer(api, name, kind, config=config)
    sent = {"scorer_ids": ["exact", "broken", "polite", "quick"], "input": "Hi", "output": "Hello"}
    exact, broken, polite, quick = (await api.request("POST", SCORE, sent)).json["results"]
    assert [(one["status"], one["reason"]) for one in (exact, quick)] == [
        ("skipped", "no_reference"),
        ("skipped", "requires_trace"),
    ]
    assert (broken["status"], broken["error"]["code"], "value" in broken) == (
        "failed",
        "UNREADABLE_REPLY",
        False,
    )
    assert [polite[key] for key in ("status", "value", "reasoning", "model")] == [
        "scored",
        1,
        "Kind.",
        "small",
    ]
    assert polite["usage"]["output_tokens"] == fake.calls[-1].output_tokens
    assert (await api.request("POST", SCORE, sent | {"scorer_ids": ["nope"]})).status == 404
