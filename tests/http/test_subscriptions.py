import asyncio
import json
from contextlib import AsyncExitStack

import aiohttp
import pytest

from app.access import keys, organizations, roles, streams
from app.access.models import ApiKey
from app.core.errors import NotFound
from app.core.store import sql
from app.core.store.writes import StoreUnavailable, write
from app.http import streaming
from schema.base import view
from tests.support.api import SubscriptionError, eventually
from tests.support.toy_schema import TOY_SCHEMA, serving_toy

EVENTS = "subscription($n: Int! = 100) { events { text(length: $n) } }"
SUBSCRIBE = {"id": "1", "type": "subscribe", "payload": {"query": EVENTS}}


def listening(station, count):
    return eventually(lambda: len(station.listeners) == count)


def stream(api, accept):
    return api.session.post(
        f"{api.url}/graphql", json={"query": EVENTS}, headers=api.headers | {"accept": accept}
    )


async def text_of(subscription):
    return (await anext(subscription))["events"]["text"]


async def close_code(socket):
    message = await socket.receive(timeout=30)
    assert message.type is aiohttp.WSMsgType.CLOSE, message
    return message.data


async def test_identical_subscriptions_of_different_keys_share_one_execution(toy, station, runtime, admin):
    viewers = [toy.with_key((await keys.create_key(runtime, admin, "v", "viewer")).secret) for _ in range(2)]
    async with AsyncExitStack() as stack:
        watchers = [await stack.enter_async_context(viewer.subscribe(EVENTS)) for viewer in viewers * 10]
        await listening(station, 20)
        station.send("shared")
        assert [await text_of(watcher) for watcher in watchers] == ["shared"] * 20
        assert station.executions == 1
        station.send("apart", shared=False)
        assert [await text_of(watcher) for watcher in watchers] == ["apart"] * 20
        assert station.executions == 21


async def test_nothing_is_shared_across_permissions_organizations_or_variables(toy, station, runtime, admin):
    viewer = toy.with_key((await keys.create_key(runtime, admin, "v", "viewer")).secret)
    dashboard = toy.with_key((await keys.create_key(runtime, admin, "d", "dashboard")).secret)
    ours = toy.with_key((await keys.create_key(runtime, admin, "a", "admin")).secret)
    theirs = toy.with_key((await organizations.create_organization(runtime, admin, "lab"))[1])
    watchers = [api.subscribe(EVENTS) for api in (viewer, dashboard, ours, theirs)]
    watchers.append(viewer.subscribe(EVENTS, n=2))
    async with AsyncExitStack() as stack:
        for watcher in watchers:
            await stack.enter_async_context(watcher)
        await listening(station, 5)
        station.send("body")
        assert [await text_of(watcher) for watcher in watchers] == ["body", None, "body", "body", "bo"]
    assert station.executions == 5


async def test_shared_execution_outlives_the_subscriber_that_began_it(toy, station):
    station.gate.clear()
    async with toy.subscribe(EVENTS) as first:
        await listening(station, 1)
        async with toy.subscribe(EVENTS) as second:
            await listening(station, 2)
            station.send("kept")
            await eventually(lambda: station.executions)
            await first.aclose()
            await listening(station, 1)
            station.gate.set()
            assert await text_of(second) == "kept"


async def test_failure_ends_a_subscription_with_its_code(toy, station):
    for failure, code in [(NotFound("run", "r"), "NOT_FOUND"), (TimeoutError("private"), "INTERNAL")]:
        async with toy.subscribe(EVENTS) as watcher:
            await listening(station, 1)
            station.end(failure)
            with pytest.raises(SubscriptionError) as ended:
                await anext(watcher)
        assert ended.value.codes == [code]
        assert "private" not in str(ended.value)


async def test_server_sent_events_carry_heartbeats_results_and_the_end(toy, station, monkeypatch):
    monkeypatch.setattr(streaming, "HEARTBEAT_SECONDS", 0.01)
    async with stream(toy, "text/event-stream") as response:
        assert await response.content.readexactly(9) == b":\n\n" * 3
        await listening(station, 1)
        station.send("a\nb")
        station.end()
        rest = (await response.content.read()).decode()
    assert [event for event in rest.split("\n\n") if event != ":"] == [
        'event: next\ndata: {"data":{"events":{"text":"a\\nb"}}}',
        "event: complete\ndata:",
        "",
    ]


async def test_multipart_has_a_part_for_each_result(toy, station):
    async with stream(toy, 'multipart/mixed;subscriptionSpec="1.0", application/json') as response:
        await listening(station, 1)
        station.send("a")
        station.send("b")
        station.end()
        parts = [await part.json() async for part in aiohttp.MultipartReader.from_response(response)]
    assert parts == [{"payload": {"data": {"events": {"text": text}}}} for text in "ab"]


async def test_hanging_up_or_completing_releases_the_source(toy, station):
    async with stream(toy, "text/event-stream") as response:
        await listening(station, 1)
        response.close()
    await listening(station, 0)
    socket = await toy.websocket()
    for _ in range(2):
        await socket.send_json(SUBSCRIBE)
        await listening(station, 1)
        await socket.send_json({"id": "1", "type": "complete"})
        await listening(station, 0)


async def test_subscription_over_plain_http_says_what_it_needs(toy):
    reply = await toy.request("POST", "/graphql", {"query": EVENTS})
    assert reply.status == 400
    assert "text/event-stream" in reply.json["errors"][0]["message"]


async def test_revoking_a_key_ends_its_subscriptions_and_no_others(toy, station, runtime, admin, monkeypatch):
    monkeypatch.setattr(streams, "RECHECK_SECONDS", 3600)
    issued = await keys.create_key(runtime, admin, "v", "viewer")
    viewer = toy.with_key(issued.secret)
    socket, idle = await viewer.websocket(), await viewer.websocket()
    await socket.send_json(SUBSCRIBE)
    async with toy.subscribe(EVENTS) as other, stream(viewer, "text/event-stream") as response:
        await listening(station, 3)
        await keys.revoke_key(runtime, admin, issued.key.id)
        assert "UNAUTHENTICATED" in await response.text()
        await idle.send_json(SUBSCRIBE)
        for each in (socket, idle):
            assert (await each.receive_json())["payload"][0]["extensions"] == {"code": "UNAUTHENTICATED"}
            assert await close_code(each) == 4403
        station.send("still here")
        assert await text_of(other) == "still here"


async def test_revocation_that_was_never_announced_is_noticed(toy, station, runtime, monkeypatch):
    monkeypatch.setattr(streams, "RECHECK_SECONDS", 0.02)
    async with toy.subscribe(EVENTS) as watcher:
        await listening(station, 1)
        await write("test", lambda: ApiKey.all().update(revoked_at=runtime.now()))
        with pytest.raises(SubscriptionError, match="UNAUTHENTICATED"):
            await anext(watcher)


async def test_changing_a_role_ends_subscriptions_and_binds_the_open_socket(toy, station, runtime, admin):
    await roles.create_role(runtime, admin, "reader", ["dataset.read_body"])
    socket = await toy.with_key((await keys.create_key(runtime, admin, "r", "reader")).secret).websocket()
    await socket.send_json(SUBSCRIBE)
    await listening(station, 1)
    await roles.update_role(runtime, admin, "reader", [])
    assert (await socket.receive_json())["payload"][0]["extensions"] == {"code": "FORBIDDEN"}
    await socket.send_json(SUBSCRIBE)
    await listening(station, 1)
    station.send("body")
    assert (await socket.receive_json())["payload"] == {"data": {"events": {"text": None}}}


async def test_stopping_cuts_streams_off_without_calling_them_complete(toy, station, runtime):
    async with stream(toy, "text/event-stream") as response:
        await listening(station, 1)
        streams.stop_streams(runtime)
        assert "complete" not in await asyncio.wait_for(response.text(), 30)
    assert not station.listeners


async def test_protocol_violations_close_the_socket_with_their_codes(toy):
    init = json.dumps({"type": "connection_init", "payload": {"Authorization": f"Bearer {toy.key}"}})
    for messages, code in [
        (['{"type": "connection_init"}'], 4403),
        (['{"type": "connection_init", "payload": {"authorization": "Bearer wrong"}}'], 4403),
        (['{"type": "connection_init", "payload": {"authorization": 5}}'], 4403),
        (['{"type": "connection_init", "payload": []}'], 4400),
        ([json.dumps({"type": "ping", "payload": "x" * 20_000})], 4400),
        ([json.dumps(SUBSCRIBE)], 4401),
        ([init, init], 4429),
        ([init, "{"], 4400),
        ([init, "[]"], 4400),
        ([init, '{"type": "subscribe", "id": "1", "payload": {}}'], 4400),
        ([init, *[json.dumps(SUBSCRIBE | {"id": "é" * 200})] * 2], 4409),
    ]:
        socket = await toy.websocket(acknowledged=False)
        for message in messages:
            await socket.send_str(message)
        if messages[0] == init:
            assert await socket.receive_json() == {"type": "connection_ack"}
        assert await close_code(socket) == code, messages
    assert await close_code(await toy.websocket(acknowledged=False, protocols=[])) == 4406


async def test_socket_that_shows_no_key_in_time_is_closed(runtime, monkeypatch):
    monkeypatch.setattr(view, "INIT_SECONDS", 0.01)
    async with serving_toy(runtime) as toy:
        assert await close_code(await toy.websocket(acknowledged=False)) == 4408


async def test_socket_that_opens_during_an_outage_is_told_to_try_again(toy, monkeypatch):
    async def unavailable(*_):
        raise StoreUnavailable("The database could not be reached.")

    monkeypatch.setattr(sql, "select", unavailable)
    socket = await toy.websocket(acknowledged=False)
    await socket.send_json({"type": "connection_init", "payload": toy.headers})
    assert await close_code(socket) == 1013


async def test_mistakes_in_an_operation_leave_the_socket_open(toy):
    socket = await toy.websocket(acknowledged=False, headers=toy.headers)
    await socket.send_json({"type": "connection_init", "payload": None})
    assert await socket.receive_json() == {"type": "connection_ack"}
    for query in ("", "{", "{ nothing }", "query A { __typename } query B { __typename }"):
        await socket.send_json(SUBSCRIBE | {"payload": {"query": query}})
        message = await socket.receive_json()
        assert (message["type"], message["payload"][0]["extensions"]) == ("error", {"code": "INVALID"})


@pytest.mark.parametrize("accept", [None, "text/event-stream", 'multipart/mixed;subscriptionSpec="1.0"'])
async def test_subscriber_that_never_reads_has_one_result_waiting(runtime, toy, station, accept):
    """Calls the view directly, since a real socket's buffers would take many results first."""
    application = view.GraphQLView(runtime, TOY_SCHEMA)
    headers = toy.headers | {"content-type": "application/json"}
    scope = {"type": "websocket", "subprotocols": ["graphql-transport-ws"], "state": {"runtime": runtime}}
    texts = [json.dumps({"type": "connection_init"}), json.dumps(SUBSCRIBE)]
    incoming = [{"type": "websocket.connect"}, *({"type": "websocket.receive", "text": one} for one in texts)]
    if accept:
        headers["accept"] = accept
        scope |= {"type": "http", "method": "POST", "path": "/graphql", "query_string": b""}
        incoming = [{"type": "http.request", "body": json.dumps({"query": EVENTS}).encode()}]
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]

    async def receive():
        return incoming.pop(0) if incoming else await asyncio.Future()

    async def send(message):
        if "unread" in str(message):
            await asyncio.Future()

    answering = asyncio.create_task(application(scope, receive, send))
    await listening(station, 1)
    for _ in range(10):
        station.send("unread")
    for _ in range(200):
        await asyncio.sleep(0)
    assert station.listeners[0].qsize() == 9

    streams.stop_streams(runtime)
    await listening(station, 0)
    answering.cancel()
    await asyncio.wait([answering])
