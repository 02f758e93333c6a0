import socket
import time
from email.utils import formatdate

import pytest

from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import chat

RETRY_INFO = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "36s"}
DAILY = {"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier"}]}


@pytest.mark.parametrize(
    ("status", "error", "code", "retryable", "refused"),
    [
        (429, {"type": "rate_limit_error"}, "RATE_LIMITED", True, False),
        (429, {"code": "insufficient_quota"}, "QUOTA_EXHAUSTED", False, True),
        (429, {"code": "project_spend_limit_exceeded"}, "QUOTA_EXHAUSTED", False, True),
        (429, {"details": {"error_code": "enforced_spend_limit_reached"}}, "QUOTA_EXHAUSTED", False, True),
        (429, {"details": [DAILY, RETRY_INFO]}, "QUOTA_EXHAUSTED", False, True),
        (402, {}, "QUOTA_EXHAUSTED", False, True),
        (401, {}, "UNAUTHORIZED", False, True),
        (403, {}, "UNAUTHORIZED", False, True),
        (403, {"metadata": {"flagged_input": "…"}}, "BAD_REQUEST", False, False),
        (400, {"details": [{"reason": "API_KEY_INVALID"}]}, "UNAUTHORIZED", False, True),
        (404, {}, "MODEL_NOT_FOUND", False, True),
        (400, {}, "BAD_REQUEST", False, False),
        (408, {}, "PROVIDER_ERROR", True, False),
        (529, {}, "PROVIDER_ERROR", True, False),
        (500, {"type": "exceed_context_size_error"}, "BAD_REQUEST", False, False),
    ],
)
async def test_error_statuses_are_sorted(caller, fake, status, error, code, retryable, refused):
    failure = (await caller.call(Answer(status=status, body={"error": {"message": "Why.", **error}}))).error
    assert (failure.code, failure.retryable, failure.refused) == (code, retryable, refused)
    assert failure.message == f"The server answered {status}: Why."
    assert (failure.billable, len(fake.calls)) == (False, 1)


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({"Retry-After": "1"}, None, 1),
        ({"Retry-After": "9", "retry-after-ms": "250"}, None, 0.25),
        ({"Retry-After": "Thu, 01 Jan 2015 00:00:00 GMT"}, None, 0),
        ({}, [{"error": {"details": [RETRY_INFO]}}], 36),
        *(({"Retry-After": nonsense}, None, None) for nonsense in ("soon", "-1", "nan", "inf")),
    ],
)
async def test_the_providers_own_delay_is_passed_on(caller, headers, body, seconds):
    outcome = await caller.call(Answer(status=429, headers=headers, body=body))
    assert outcome.error.retry_after_seconds == seconds


async def test_a_delay_may_be_a_date(caller):
    headers = {"Retry-After": formatdate(time.time() + 600, usegmt=True)}
    assert 500 < (await caller.call(Answer(status=503, headers=headers))).error.retry_after_seconds <= 600


async def test_a_429_that_must_not_be_retried_is_not_a_rate_limit(caller):
    failure = (await caller.call(Answer(status=429, headers={"x-should-retry": "false"}))).error
    assert (failure.code, failure.retryable) == ("PROVIDER_ERROR", False)


async def test_a_huge_error_page_gives_a_short_message(caller):
    assert (
        len((await caller.call(Answer(status=502, body="<p>Bad gateway</p>" * 50_000))).error.message) < 700
    )


async def test_redirects_are_not_followed_nor_cookies_kept(caller, fake, kind):
    answer = Answer(status=307, headers={"Location": fake.endpoint_url, "Set-Cookie": "seen=1"})
    failures = [(await caller.call(answer, kind)).error for _ in range(2)]
    assert all(failure.refused and "redirect" in failure.message for failure in failures)
    assert [(call.kind, call.headers.get("Cookie")) for call in fake.calls] == [(kind, None)] * 2


async def test_a_server_that_is_down_can_be_retried_and_bills_nothing(caller):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unheard.getsockname()[1]}"
        failure = (await caller.call(base_url=f"http://{place}/v1?token=hidden")).error
    assert (failure.code, failure.retryable, failure.billable) == ("CONNECTION_FAILED", True, False)
    assert place in failure.message
    assert "hidden" not in failure.message


async def test_a_key_that_would_break_the_headers_is_refused(caller, fake):
    failure = (await caller.call(api_key="first-half\r\nX-Other: second-half")).error
    assert (failure.refused, fake.calls) == (True, [])
    assert "half" not in failure.message


async def test_a_reused_connection_that_drops_is_tried_again_at_once(caller, fake):
    fake.respond = lambda _: Answer("Paris", drop=len(fake.calls) == 2)
    assert [(await caller.call()).text for _ in range(2)] == ["Paris", "Paris"]
    assert len(fake.calls) == 3


async def test_a_new_connection_that_drops_is_left_to_the_caller(caller, fake):
    assert (await caller.call(Answer(drop=True))).error.code == "CONNECTION_FAILED"
    assert len(fake.calls) == 1


async def test_a_server_that_refuses_stream_options_is_asked_without_from_then_on(caller, fake):
    refusal = Answer("Unknown field: stream_options", status=400)
    fake.respond = lambda call: refusal if "stream_options" in call.body else Answer("Paris")
    assert [(await caller.call()).text for _ in range(2)] == ["Paris", "Paris"]
    assert [call.status for call in fake.calls] == [400, 200, 200]


async def test_a_model_that_wants_max_completion_tokens_gets_it_from_then_on(caller, fake):
    refusal = Answer("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", status=400)
    fake.respond = lambda call: (
        refusal if "max_tokens" in call.body and call.model == "new" else Answer("Paris")
    )
    assert [(await caller.call(request=chat(model=name))).text for name in ("new", "new", "old")] == [
        "Paris"
    ] * 3
    assert [call.body.get("max_completion_tokens") for call in fake.calls] == [None, 1024, 1024, None]


@pytest.mark.parametrize(
    ("message", "calls"),
    [
        ("'max_tokens' or 'max_completion_tokens' is too large.", 1),
        ("Unsupported: max_tokens, max_completion_tokens", 2),
    ],
)
async def test_other_complaints_about_length_fail_without_a_loop(caller, fake, message, calls):
    assert (await caller.call(Answer(message, status=400))).error.code == "BAD_REQUEST"
    assert len(fake.calls) == calls
