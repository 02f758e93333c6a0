import asyncio
import json
from datetime import UTC, datetime, timedelta

import pytest
from standardwebhooks import Webhook as Verifier
from standardwebhooks import WebhookVerificationError

from app.access.defaults import command_line_caller
from app.audit.models import AuditEntry
from app.core.settings import read_settings
from app.core.store.writes import write
from app.main import Work, open_runtime
from app.runs.engine.frozen_run import FrozenRun
from app.webhooks import attempts, sender, webhooks
from app.webhooks.events import record_event
from app.webhooks.models import EventType, Webhook, WebhookDelivery
from proofboard import Client
from tests.support.api import eventually
from tests.support.editing import make_board, make_scorer, read
from tests.support.fake_provider import Answer, FakeProvider
from tests.support.running import ended, quiz, run, runnable_board, start

DELIVERY = "id event status nextAttemptAt payload attempts { statusCode error }"
BOTH = pytest.mark.set_ups("embedded", "scaled")


@pytest.fixture(autouse=True)
def quick_sweeps(monkeypatch):
    monkeypatch.setattr(sender, "_SWEEP_SECONDS", 0.03)


@pytest.fixture
def receiver():
    with FakeProvider() as receiver:
        yield receiver


async def make_webhook(api, receiver, name="chat", **input):
    input = {"name": name, "url": f"{receiver.endpoint_url}/{name}"} | input
    made = await api.mutate("createWebhook", "secret webhook { id }", **input)
    return made["webhook"]["id"], made["secret"]


async def deliveries(api, webhook):
    found = await read(api, "webhook", webhook, f"deliveries {{ nodes {{ {DELIVERY} }} }}")
    return found["deliveries"]["nodes"]


async def all_sent():
    async def none_is_due():
        return not await WebhookDelivery.exists(due_at__not_isnull=True)

    await eventually(none_is_due)


async def after_attempt(api, webhook, count):
    async def latest():
        found = await deliveries(api, webhook)
        return found and len(found[0]["attempts"]) == count and found[0]

    return await eventually(latest)


def verified(call, secret):
    return Verifier(secret).verify(call.raw[1], dict(call.headers))


async def received(receiver, secret):
    """The data of every event so far, by type."""
    await all_sent()
    events = [verified(call, secret) for call in receiver.calls]
    receiver.calls.clear()
    assert len({event["type"] for event in events}) == len(events)
    return {event["type"]: event["data"] for event in events}


async def move_label(runtime, caller):
    async def record():
        await record_event(runtime, caller.organization_id, EventType.PROMPT_LABEL_MOVED, {"label": "é"})

    await write(caller.organization_id, record)


def set_clock(runtime, moment):
    runtime.now = lambda: moment


@BOTH
async def test_a_run_tells_of_its_end_and_of_its_decision_without_bodies(api, fake, receiver):
    _, secret = await make_webhook(api, receiver)
    board = await quiz(api, fake, 12, lambda row: False, lambda row: True)
    ran = await run(api, board)

    events = await received(receiver, secret)
    assert events.keys() == {"run.ended", "run.decided"}
    data = events["run.decided"]
    assert data == events["run.ended"]
    assert data["board"]["id"] == board["id"]
    assert {name: data["run"][name] for name in ("id", "status", "progress", "spent")} == {
        name: ran[name] for name in ("id", "status", "progress", "spent")
    }
    [verdict] = data["verdicts"]
    assert (verdict["column"]["letter"], verdict["decision"], verdict["difference"]) == ("B", "BETTER", 1)
    assert verdict["sentence"] == ran["summaries"][1]["verdict"]

    # Two rows picked by hand support no verdict.
    await run(api, board, rowIds=[row["id"] for row in board["rows"]["nodes"][:2]], rerun=True)
    events = await received(receiver, secret)
    assert events.keys() == {"run.ended"}
    assert [one["decision"] for one in events["run.ended"]["verdicts"]] == ["INCONCLUSIVE"]


async def test_a_verdict_names_no_slice(api, fake, receiver):
    _, secret = await make_webhook(api, receiver, events=["RUN_ENDED"])
    rows = [
        {"input": {"a": "y", "b": b}, "expectedOutput": "y", "metadata": {"topic": f"private-{b}"}}
        for b in "yn" * 12
    ]
    columns, scorer = [{"output": "{{a}}"}, {"output": "{{b}}"}], await make_scorer(api, "exact", "exact")
    board = await make_board(api, columns=columns, rows=rows, scorerIds=[scorer])
    await api.mutate("setBoardSlices", boardId=board["id"], sliceBy=["topic"])
    assert "private-n" in (await run(api, board))["summaries"][1]["verdict"]

    [data] = (await received(receiver, secret)).values()
    assert data["verdicts"][0]["worsePartCount"] == 1
    assert "private" not in json.dumps(data)


async def test_each_way_that_a_run_ends_gives_one_event(api, fake, receiver, monkeypatch):
    _, secret = await make_webhook(api, receiver)
    board = await runnable_board(api, fake, ["1 {{input}}", "2 {{input}}"], params={"max_tokens": 10})

    async def check(status, reason=None):
        events = await received(receiver, secret)
        assert events.pop("run.ended")["run"]["status"] == status
        assert {name: data["reason"] for name, data in events.items()} == (
            {"budget.exhausted": reason} if reason else {}
        )

    await run(api, board, budget={"tokens": 2})
    await check("COMPLETED", "BUDGET_EXHAUSTED")
    await api.mutate("updateOrganization", credit="0.000001")
    await run(api, board)
    await check("COMPLETED", "CREDIT_EXHAUSTED")
    await api.mutate("updateOrganization", credit=None)
    for _ in ("calls", "reuses every answer"):
        await run(api, board)
        await check("COMPLETED")
    with monkeypatch.context() as broken:
        broken.delattr(FrozenRun, "load")
        await run(api, board, rerun=True)
    await check("FAILED")

    fake.respond = lambda call: Answer("and so on", hang=True)
    run_id = await start(api, board, rerun=True)
    await asyncio.gather(*(api.mutate("cancelRun", runId=run_id) for _ in range(2)))
    await ended(api, run_id)
    await check("CANCELLED")
    await start(api, board, rerun=True)
    await api.mutate("deleteBoard", id=board["id"])
    await check("CANCELLED")


async def test_an_event_goes_only_with_its_commit_and_to_those_who_chose_it(api, runtime, admin, receiver):
    _, secret = await make_webhook(api, receiver, events=["PROMPT_LABEL_MOVED"])
    await make_webhook(api, receiver, "runs", events=["RUN_ENDED"])
    await make_webhook(api, receiver, "off", enabled=False)
    await make_webhook(await api.other_organization(allow_private_addresses=True), receiver, "theirs")

    async def undone():
        await move_label(runtime, admin)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await write(admin.organization_id, undone)
    await move_label(runtime, admin)
    assert await received(receiver, secret) == {"prompt.label_moved": {"label": "é"}}


@BOTH
async def test_failures_are_retried_ever_later_then_given_up_and_redelivered(api, runtime, admin, receiver):
    webhook, _ = await make_webhook(api, receiver)
    receiver.respond = lambda call: Answer(status=503, headers={"retry-after": "60"}, body="internal notes")
    set_clock(runtime, datetime.now(UTC))
    await move_label(runtime, admin)
    waits = []
    while (delivery := await after_attempt(api, webhook, len(waits) + 1))["status"] == "PENDING":
        due = datetime.fromisoformat(delivery["nextAttemptAt"])
        waits.append((due - runtime.now()).total_seconds())
        set_clock(runtime, due)

    assert (len(waits), waits[0], waits) == (9, 60, sorted(waits))
    assert delivery["attempts"] == [{"statusCode": 503, "error": "The receiver answered 503."}] * 10
    assert (delivery["status"], delivery["nextAttemptAt"]) == ("FAILED", None)
    receiver.respond = lambda call: Answer(status=204, body=b"")
    await api.mutate("redeliverWebhook", deliveryId=delivery["id"])
    assert (await after_attempt(api, webhook, 11))["status"] == "DELIVERED"
    assert len(receiver.calls) == 11
    assert {(call.headers["webhook-id"], call.raw[1]) for call in receiver.calls} == {
        (delivery["id"], receiver.calls[0].raw[1])
    }

    for days, left in ((29, 1), (31, 0)):
        set_clock(runtime, datetime.now(UTC) + timedelta(days=days))
        await sender.prune_deliveries(runtime)
        assert len(await deliveries(api, webhook)) == left


async def test_a_commands_event_waits_for_a_server_and_outlasts_its_stop(environment, receiver, monkeypatch):
    settings = read_settings(environment)
    monkeypatch.setattr(sender, "_CLOSING_SECONDS", 0)
    async with open_runtime(settings, Work.OWN) as runtime:
        caller = await command_line_caller()
        await webhooks.create_webhook(runtime, caller, {"name": "chat", "url": receiver.endpoint_url})
        await move_label(runtime, caller)
    assert receiver.calls == []

    receiver.respond = lambda call: asyncio.Event().wait()
    async with open_runtime(settings, Work.SHARED):
        await eventually(lambda: receiver.calls)
    receiver.respond = lambda call: Answer()
    async with open_runtime(settings, Work.SHARED) as runtime:
        set_clock(runtime, datetime.now(UTC) + timedelta(minutes=1))
        await all_sent()
        [delivery] = await WebhookDelivery.all()
    assert delivery.status == "DELIVERED"
    assert [call.headers["webhook-id"] for call in receiver.calls] == [delivery.id] * 2


async def test_silent_receivers_hold_up_neither_runs_nor_other_receivers(api, fake, receiver, monkeypatch):
    monkeypatch.setattr(attempts, "TIMEOUT_SECONDS", 600)
    receiver.respond = lambda call: Answer() if call.path.endswith("quick") else asyncio.Event().wait()
    monkeypatch.setattr(sender, "_CLOSING_SECONDS", 0)
    for name in (*"abcdefghijklmnopqrs", "quick"):
        await make_webhook(api, receiver, name)
    board = await runnable_board(api, fake)
    for _ in range(3):
        await run(api, board)

    await eventually(lambda: sum(call.path.endswith("quick") for call in receiver.calls) == 3)
    await eventually(lambda: receiver.open == 19)


async def test_outgoing_rules_and_a_test_is_tried_once(api, receiver, monkeypatch):
    async def tested(client, name, **input):
        webhook, _ = await make_webhook(client, receiver, name, **input)
        await client.mutate("testWebhook", id=webhook)
        delivery = await after_attempt(client, webhook, 1)
        assert (delivery["event"], delivery["status"]) == ("TEST", "FAILED")
        return delivery["attempts"][0]["error"]

    stranger = await api.other_organization()
    for host in ("127.0.0.1", "localhost"):
        url = receiver.endpoint_url.replace("127.0.0.1", host)
        assert "loopback or private address" in await tested(stranger, host, url=url)
    assert receiver.calls == []

    receiver.respond = lambda call: Answer(status=307, headers={"location": f"{receiver.endpoint_url}/moved"})
    assert "redirect, which is never followed" in await tested(api, "redirects")
    assert [call.path for call in receiver.calls] == ["/endpoint/redirects"]
    receiver.respond = lambda call: Answer(drop=True)
    assert "it closed the connection" in await tested(api, "drops")
    receiver.respond = lambda call: asyncio.Event().wait()
    monkeypatch.setattr(attempts, "TIMEOUT_SECONDS", 0.01)
    assert "No answer within" in await tested(api, "hangs")

    for field, value in (("url", "chat"), ("events", []), ("events", ["TEST"]), ("name", "drops")):
        [error] = await api.refused("createWebhook", **{"name": "new", "url": receiver.url, field: value})
        assert error["field"] == [field]


async def test_410_turns_a_webhook_off_and_gives_up_what_waits(api, runtime, admin, receiver):
    webhook, _ = await make_webhook(api, receiver)
    receiver.respond = lambda call: Answer(status=500)
    set_clock(runtime, datetime.now(UTC))
    await move_label(runtime, admin)
    await after_attempt(api, webhook, 1)
    receiver.respond = lambda call: Answer(status=410)
    await move_label(runtime, admin)
    await all_sent()

    assert await read(api, "webhook", webhook, "enabled") == {"enabled": False}
    assert [one["status"] for one in await deliveries(api, webhook)] == ["FAILED"] * 2
    await api.mutate("deleteWebhook", id=webhook)
    assert not await WebhookDelivery.exists()


async def test_a_replaced_secret_signs_for_a_day_and_none_is_stored_in_clear(api, runtime, receiver):
    webhook, first = await make_webhook(api, receiver, url=f"{receiver.endpoint_url}/token-in-path")
    set_clock(runtime, datetime.now(UTC) - timedelta(hours=25))
    second = (await api.mutate("rotateWebhookSecret", "secret", id=webhook))["secret"]
    set_clock(runtime, datetime.now(UTC))
    third = (await api.mutate("rotateWebhookSecret", "secret", id=webhook))["secret"]
    await api.mutate("testWebhook", id=webhook)
    await all_sent()

    [call] = receiver.calls
    assert verified(call, second)["type"] == verified(call, third)["type"] == "webhook.test"
    with pytest.raises(WebhookVerificationError):
        verified(call, first)
    await api.mutate("updateWebhook", id=webhook, enabled=False)
    entries = await AuditEntry.filter(subject_id=webhook).order_by("created_at").values()
    verbs = ["created", "secret_rotated", "secret_rotated", "updated"]
    assert [entry["action"] for entry in entries] == [f"webhook.{verb}" for verb in verbs]
    assert "token-in-path" not in str(entries)
    assert third.removeprefix("whsec_") not in str([entries, await Webhook.all().values()])


async def test_two_peoples_changes_of_the_events_are_merged(api, receiver):
    webhook, _ = await make_webhook(api, receiver, events=["RUN_ENDED"])
    for added in ("RUN_DECIDED", "PROMPT_LABEL_MOVED"):
        edit = {"id": webhook, "events": ["RUN_ENDED", added], "seen": {"events": ["RUN_ENDED"]}}
        saved = await api.mutate("updateWebhook", "webhook { events }", **edit)
    assert saved["webhook"]["events"] == ["RUN_ENDED", "RUN_DECIDED", "PROMPT_LABEL_MOVED"]


async def test_the_python_client(api, receiver):
    def use(hooks):
        webhook, secret = hooks.create("chat", receiver.endpoint_url, ["RUN_ENDED"])
        assert (webhook.events, list(hooks.list())) == (["RUN_ENDED"], [webhook])
        assert hooks.update(webhook.id, enabled=False) == hooks.get(webhook.id) != webhook
        assert hooks.rotate_secret(webhook.id) not in (secret, "None")
        delivery = hooks.redeliver(hooks.test(webhook.id).id)
        assert [one.payload for one in hooks.deliveries(webhook.id)] == [delivery.payload]
        assert list(hooks.deliveries(webhook.id, "FAILED")) == []
        hooks.delete(webhook.id)
        assert list(hooks.list()) == []

    await asyncio.to_thread(use, Client(api.url, api.key).webhooks)
