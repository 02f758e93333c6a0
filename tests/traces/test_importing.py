import asyncio
import gzip
from datetime import UTC, datetime, timedelta

import pytest

from app.traces.retention import delete_expired
from tests.support.spans import JSON, PROTOBUF, STARTED, batch, chat, encoded, post, send, span

embedded = pytest.mark.set_ups("embedded")


async def inputs(api, arguments=""):
    found = await api.query(f"{{ traces(first: 100 {arguments}) {{ nodes {{ input }} }} }}")
    return [node["input"] for node in found["traces"]["nodes"]]


async def counts(api):
    return (await api.query("{ spanCounts { stored kept duplicates dropped rejected } }"))["spanCounts"]


def told(reply):
    """The message of a refusal, as an exporter reads it."""
    from google.rpc.status_pb2 import Status

    return (
        Status.FromString(reply.body).message
        if reply.headers["content-type"] == PROTOBUF
        else reply.json["message"]
    )


async def test_a_batch_sent_many_times_at_once_is_stored_once_and_costs_nothing(api):
    await api.mutate("updateOrganization", credit="1")
    sender, stranger = await api.as_role("trace:sender"), await api.other_organization()
    first = chat("First \x00?", attributes={"session.id": "s-17"})
    spans = [chat("Second?", second=60), first, first, span({"db.system": "sqlite"})]
    assert await counts(api) is None
    await asyncio.gather(*(send(sender, *spans, form=form) for form in (JSON, PROTOBUF) * 3))
    await send(
        sender, chat("Third?", attributes={"gen_ai.request.model": "ours"}, second=120), service="help"
    )
    assert await counts(api) == {"stored": 3, "kept": 3, "duplicates": 16, "dropped": 6, "rejected": 0}
    assert await inputs(api) == ["Third?", "Second?", "First \ufffd?"]
    minute = datetime.fromtimestamp(STARTED // 10**9 + 60, UTC).isoformat()
    assert await inputs(api, f'source: IMPORTED, service: "shop", since: "{minute}"') == ["Second?"]
    assert await inputs(api, 'model: "ours"') == ["Third?"]
    assert await inputs(api, f'search: "S-17 {first["traceId"]}"') == ["First \ufffd?"]
    assert await inputs(api, "source: RECORDED") == await inputs(stranger) == []
    seen = await api.query(
        "{ traceServices viewer { organization { credit } } traces { nodes { id cost } } }"
    )
    assert (seen["traceServices"], seen["viewer"]["organization"]["credit"]) == (["help", "shop"], "1")
    assert [node["cost"] for node in seen["traces"]["nodes"]] == [None, "0.00021", "0.00021"]
    await send(stranger, first)
    assert await inputs(stranger) == ["First \ufffd?"]
    assert await sender.error_codes("{ traces { totalCount } }") == ["FORBIDDEN"]
    await api.mutate("deleteTrace", id=seen["traces"]["nodes"][0]["id"])
    assert (await counts(api))["kept"] == len(await inputs(api)) == 2


@embedded
async def test_bad_spans_are_a_partial_success_that_quotes_no_text(api):
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

    cut = chat("?", attributes={"gen_ai.input.messages": '[{"role": "user", "parts": "SECRET'})
    negative = chat("?", attributes={"gen_ai.usage.input_tokens": -1})
    request = batch(chat("Good"), cut, negative, chat("?", spanId="0" * 16), chat("?", traceId="ab"))
    partly = (await post(api, encoded(request, JSON), JSON)).json["partialSuccess"]
    assert partly["rejectedSpans"] == "4"
    assert partly["errorMessage"].startswith(f"Span 2 ({cut['spanId']}): `gen_ai.input.messages` is not JSON")
    assert partly["errorMessage"].endswith("And 1 more.") and "SECRET" not in partly["errorMessage"]
    not_utf8 = encoded(batch(chat("Also good"), chat("BROKEN")), PROTOBUF).replace(b"BROKEN", b"BROKE\xff")
    reply = await post(api, gzip.compress(not_utf8), PROTOBUF, content_encoding="gzip")
    assert ExportTraceServiceResponse.FromString(reply.body).partial_success.rejected_spans == 1
    assert await inputs(api) == ["Also good", "Good"]
    assert (await counts(api))["rejected"] == 5


@embedded
@pytest.mark.parametrize(
    "environment",
    [
        {
            "PROOFBOARD_LIMIT_BATCH_BYTES": "9000",
            "PROOFBOARD_LIMIT_BATCH_SPANS": "5",
            "PROOFBOARD_LIMIT_SPANS_PER_MINUTE": "6",
        }
    ],
    indirect=True,
)
async def test_a_refused_request_says_why_in_its_own_encoding_and_stores_nothing(api, runtime):
    now = runtime.now()
    runtime.now = lambda: now
    viewer, gzipped = await api.as_role("viewer"), {"content_encoding": "gzip"}
    for form in (JSON, PROTOBUF):
        good, long = (encoded(batch(chat(text)), form) for text in ("?", "?" * 9000))
        for sender, body, headers, status, why in (
            (api.with_key(None), good, {}, 401, "needs a key"),
            (viewer, good, {}, 403, "trace.send"),
            (api, good[:-9], {}, 400, "is not"),
            (api, gzip.compress(good)[:-9], gzipped, 400, "not gzip"),
            (api, good, {"content_encoding": "br"}, 415, "gzip"),
            (api, long, {}, 413, "BATCH_BYTES"),
            (api, gzip.compress(long), gzipped, 413, "Unpacked"),
            (api, encoded(batch(*[span({})] * 6), form), {}, 413, "BATCH_SPANS"),
        ):
            reply = await post(sender, body, form, **headers)
            assert (reply.status, reply.headers["content-type"]) == (status, form) and why in told(reply)
    assert (await post(api, b"\n\x00" * 60, PROTOBUF)).status == 413
    assert "resourceSpans" in told(await post(api, b'{"resource_spans": []}', JSON))
    assert (await post(api, b"{}", "text/plain")).status == 415
    assert await counts(api) is None
    assert [(await post(api, *empty)).status for empty in ((b"{}", JSON), (b"", PROTOBUF))] == [200, 200]
    await send(api, *[span({})] * 5)
    reply = await post(api, encoded(batch(chat("A"), chat("B")), PROTOBUF), PROTOBUF)
    assert (reply.status, reply.headers["retry-after"]) == (429, "10") and "SPANS_PER_MINUTE" in told(reply)
    now += timedelta(seconds=10)
    await send(api, chat("A"), chat("B"))


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_IMPORTED_TRACES": "3"}], indirect=True)
async def test_the_oldest_imported_traces_go_by_number_and_by_age(api, runtime):
    now = runtime.now()
    runtime.now = lambda: now
    await api.mutate("recordTrace", model="m", messages=[{"role": "user", "content": "Recorded"}])
    await send(api, chat("1"), chat("2", second=1))
    now += timedelta(days=20)
    await send(api, chat("3"), chat("4", second=1))
    assert await inputs(api, "source: IMPORTED") == ["4", "3", "2"]
    now += timedelta(days=11)
    await delete_expired(runtime)
    assert await inputs(api, "source: IMPORTED") == ["4", "3"]
    assert await inputs(api, "source: RECORDED") == ["Recorded"]
    assert (await counts(api))["kept"] == 2


@embedded
async def test_without_content_or_under_metadata_only_the_figures_are_kept(api):
    await send(api, chat([]))
    await api.mutate("updateOrganization", capturePolicy="METADATA_ONLY")
    await send(api, chat("Private"))
    found = (await api.query("{ traces { nodes { captured input metadata cost } } }"))["traces"]["nodes"]
    assert found == [{"captured": False, "input": None, "metadata": None, "cost": "0.00021"}] * 2


@embedded
async def test_a_call_from_the_future_is_dated_by_its_arrival_and_found_by_its_conversation(api, runtime):
    await send(api, chat("Early", attributes={"gen_ai.conversation.id": "c-17"}, second=4 * 10**9))
    assert await inputs(api, f'since: "{(runtime.now() + timedelta(hours=1)).isoformat()}"') == []
    assert await inputs(api, 'search: "c-17"') == ["Early"]
