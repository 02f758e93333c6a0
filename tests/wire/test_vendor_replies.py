"""Endings, refusals and prices, in each vendor's own words."""

from datetime import UTC, datetime

import pytest

from app.providers.wire.bounds import worst_usage
from app.providers.wire.messages import EmbeddingRequest, FinishReason, Route, Usage
from app.providers.wire.prices import cost_nanos, price_for
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import KEY, chat
from tests.support.fake_provider_formats import sse

COUNTS = {"input": 1_000, "output": 100}


@pytest.mark.parametrize(
    ("kind", "model", "tier", "factor"),
    [
        ("openai", "gpt-5.5", "priority", 2.5),
        ("openai", "gpt-5.5", "flex", 0.5),
        ("openai", "gpt-5.5", "default", 1),
        ("responses", "gpt-6-luna", "fast", 2),
        ("responses", "gpt-5.4-nano", "priority", 2.5),
        ("anthropic", "claude-opus-5", "us", 1.1),
        ("anthropic", "claude-opus-5", "global", 1),
        ("gemini", "gemini-3.5-flash", "flex", 0.5),
        ("gemini", "gemini-4-neon", "priority", 1.8),
    ],
)
async def test_a_call_is_priced_as_it_was_served_and_within_its_worst_case(caller, kind, model, tier, factor):
    usage = (await caller.call(Answer("Paris", usage=COUNTS | {"tier": tier}), kind)).usage
    price, plain = price_for(Route("route", kind, None), model), Usage(1_000, 100)
    assert cost_nanos(price, usage) == pytest.approx(cost_nanos(price, plain) * factor)
    assert cost_nanos(price, usage) <= price.worst_nanos(plain)


def test_every_listed_tier_is_priced_as_the_price_library_has_it():
    import genai_prices
    from genai_prices.data import providers

    vendor, compared = next(one for one in providers if one.id == "openai"), set()
    for model in vendor.models:
        for tier in {variant.when.get("service_tier") for variant in model.price_variants or ()} - {
            None,
            "fast",
        }:
            listed = vendor.find_model(model.id).get_prices(datetime.now(UTC), {"service_tier": tier})
            theirs = listed.calc_price(genai_prices.Usage(input_tokens=300_000, output_tokens=900))
            price = price_for(Route("route", "openai", None), model.id)
            ours = price.cost_nanos(Usage(300_000, 900, price_variant=tier))
            assert abs(ours - theirs["total_price"] * 10**9) < 1, (model.id, tier)
            assert ours <= price.worst_nanos(Usage(300_000, 900))
            compared.add(tier)
    assert compared >= {"flex", "priority", "ultrafast"}


@pytest.mark.parametrize(
    ("kind", "model", "params", "factor"),
    [
        ("openai", "gpt-5.5", {"service_tier": "default"}, 2.5),
        ("anthropic", "claude-opus-5", {"inference_geo": "global"}, 1.1),
    ],
)
def test_a_request_that_asks_for_the_usual_price_reserves_no_more(kind, model, params, factor):
    price = price_for(Route("route", kind, None), model)
    unset, asked = (price.worst_nanos(worst_usage(chat(model=model, params=one))) for one in ({}, params))
    assert unset == pytest.approx(asked * factor, rel=0.01)


@pytest.mark.parametrize("kind", ["openai", "responses"])
async def test_a_gateways_cost_in_the_usage_wins_over_its_header(caller, kind):
    answer = Answer("Paris", usage={"cost": 0.002}, headers={"x-litellm-response-cost": "0.001"})
    assert (await caller.call(answer, kind)).usage.reported_cost_nanos == 2_000_000


async def test_litellms_header_is_a_cost_unless_it_is_zero_or_no_amount(caller, kind):
    for stated, nanos in {"1.5e-05": 15_000, "0.0": None, "None": None, "nan": None, "-1": None}.items():
        outcome = await caller.call(Answer("Paris", headers={"x-litellm-response-cost": stated}), kind)
        assert outcome.usage.reported_cost_nanos == nanos


async def test_litellms_header_prices_embeddings_too(caller):
    answer = Answer(headers={"x-litellm-response-cost": "2e-07"})
    outcome = await caller.call(answer, request=EmbeddingRequest("small", ["a"]))
    assert outcome.usage.reported_cost_nanos == 200


@pytest.mark.parametrize(("own_key", "nanos"), [(True, 21_000_000), (False, 1_000_000)])
async def test_openrouters_fee_on_ones_own_key_is_added_to_the_vendors_cost(caller, own_key, nanos):
    costs = {"cost": 0.001, "is_byok": own_key, "cost_details": {"upstream_inference_cost": 0.02}}
    event = {"choices": [{"finish_reason": "stop"}], "usage": {"prompt_tokens": 5, **costs}}
    assert (await caller.call(Answer(body=[sse(event)]))).usage.reported_cost_nanos == nanos


@pytest.mark.parametrize(
    ("kind", "reason", "code"),
    [
        ("openai", "error", "PROVIDER_ERROR"),
        ("responses", "error", "PROVIDER_ERROR"),
        ("responses", "max_messages", "STREAM_CUT"),
        ("anthropic", "schema_enforcement_failed", "BAD_REPLY"),
        ("gemini", "MALFORMED_FUNCTION_CALL", "BAD_REPLY"),
    ],
)
async def test_a_billed_failure_keeps_its_usage(caller, kind, reason, code):
    outcome = await caller.call(Answer("Par", finish_reason=reason, usage=COUNTS), kind)
    assert (outcome.error.code, outcome.text, outcome.usage) == (code, "Par", Usage(1_000, 100))


async def test_every_finish_reason_in_googles_sdk_has_its_meaning(caller):
    from google.genai import types

    found = {}
    for reason in list(types.FinishReason)[1:]:
        outcome = await caller.call(Answer("Par", finish_reason=reason.value), "gemini")
        error = outcome.error
        found.setdefault((error.code, error.refused) if error else outcome.reason, set()).add(reason.value)
        assert outcome.usage and not (error and error.retryable)
    assert found.pop(("BAD_REPLY", False)) == {
        *("OTHER", "IMAGE_OTHER", "NO_IMAGE", "MALFORMED_FUNCTION_CALL", "MALFORMED_RESPONSE"),
        *("UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS", "MISSING_THOUGHT_SIGNATURE"),
    }
    assert found.pop(FinishReason.FILTERED) > {"ESCALATION", "MODEL_ARMOR", "IMAGE_PROHIBITED_CONTENT"}
    assert found == {
        FinishReason.STOP: {"STOP"},
        FinishReason.LENGTH: {"MAX_TOKENS"},
        ("STREAM_CUT", False): {"CONTINUATION"},
        ("UNAUTHORIZED", True): {"PUP_LIMITED_DISABLED"},
    }


@pytest.mark.parametrize(
    ("status", "error_code", "code", "stops"),
    [
        (400, "organization_on_hold", "UNAUTHORIZED", True),
        (400, "cmek_key_disabled", "UNAUTHORIZED", True),
        (403, "organization_media_urls_disabled", "BAD_REQUEST", False),
        (400, "organization_url_fetch_disabled", "BAD_REQUEST", False),
        (429, "contract_spend_limit_reached", "QUOTA_EXHAUSTED", True),
    ],
)
async def test_anthropics_error_codes_stop_a_column_only_if_no_call_can_pass(
    caller, status, error_code, code, stops
):
    error = {"message": "No.", "details": {"error_code": error_code}}
    failure = (await caller.call(Answer(status=status, body={"error": error}), "anthropic")).error
    assert (failure.code, failure.refused) == (code, stops)


async def test_a_refusal_keeps_its_details_without_the_key(caller):
    from anthropic.types import RefusalStopDetails

    details = RefusalStopDetails(type="refusal", category="cyber", explanation=f"It asks for {KEY}.")
    event = {"type": "message_delta", "delta": {"stop_reason": "refusal", "stop_details": details.to_dict()}}
    outcome = await caller.call(Answer(body=[sse(event), sse({"type": "message_stop"})]), "anthropic")
    assert (outcome.reason, outcome.events[-1].detail) == (
        FinishReason.FILTERED,
        "cyber: It asks for [redacted].",
    )


async def test_an_unknown_models_error_offers_the_nearest_that_the_provider_lists(caller, fake, kind):
    fake.models = [*(f"other-{number}" for number in range(9)), "small"]
    failure = (await caller.call(Answer("No such model.", status=404), kind, chat(model="smal"))).error
    assert (failure.code, failure.refused) == ("MODEL_NOT_FOUND", True)
    assert "No such model. The provider lists `small`, `other-" in failure.message
    assert failure.message.endswith(" and 2 more.")
