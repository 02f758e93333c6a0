import random
from datetime import UTC, datetime

import pytest

from app.core.errors import Invalid
from app.providers.wire.bounds import estimated_usage, likely_input_tokens, worst_usage
from app.providers.wire.messages import ChatRequest, EmbeddingRequest, EndpointRequest, Route, Usage
from app.providers.wire.prices import check_prices, cost_nanos, price_for
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import chat

OWN_SERVER = "http://localhost:8000/v1"


async def test_cached_tokens_are_counted_once_and_priced_as_cached(caller, kind):
    route = caller.route(kind, prices={"small": {"input": 1, "output": 5, "cached_input": "0.10"}})
    usage = (await caller.call(Answer(usage={"input": 1_000, "cached": 800}), kind)).usage
    assert (usage.input_tokens, cost_nanos(price_for(route, "small"), usage)) == (1_000, 280_000)


async def test_a_gateways_reported_cost_wins(caller):
    usage = (await caller.call(Answer("Paris", usage={"cost": 0.0012}))).usage
    price = price_for(caller.route(prices={"small": {"input": 1, "output": 1}}), "small")
    assert cost_nanos(price, usage) == cost_nanos(None, usage) == 1_200_000


def test_list_prices_agree_with_the_price_library_and_never_pass_the_worst_case():
    import genai_prices
    from genai_prices.data import providers

    chance, tiered = random.Random(4), 0
    kinds = {"openai": "openai", "anthropic": "anthropic", "google": "gemini"}
    for vendor in (one for one in providers if one.id in kinds):
        for name in (model.id for model in vendor.models):
            if not (price := price_for(Route("route", kinds[vendor.id], None), name)):
                continue
            tiered += len(price.tiers) > 1
            for tokens in (1_000, 200_000, 200_001, 900_000):
                cached, written, output = (chance.randrange(tokens // 2) for _ in range(3))
                theirs = genai_prices.Usage(
                    input_tokens=tokens,
                    output_tokens=output,
                    cache_read_tokens=cached,
                    cache_write_tokens=written,
                )
                listed = vendor.find_model(name).get_prices(datetime.now(UTC)).calc_price(theirs)
                cost = price.cost_nanos(Usage(tokens, output, cached, written))
                assert abs(cost - listed["total_price"] * 10**9) < 1, name
                assert cost <= price.worst_nanos(Usage(tokens + chance.choice([0, 300_000]), output)), name
    assert tiered


@pytest.mark.parametrize(
    ("base_url", "model", "priced"),
    [
        (None, "gpt-4o-mini-2024-07-18", True),
        (None, "no-such-model", False),
        (OWN_SERVER, "gpt-4o-mini", True),
        (OWN_SERVER, "claude-sonnet-4-5-20250929", True),
        (OWN_SERVER, "claude-sonnet-4-5-distilled-7b", False),
        (OWN_SERVER, "gpt-oss-20b", False),
        (OWN_SERVER, "deepseek-r1", False),
        ("https://team.openai.azure.com/openai/v1", "gpt-4o", True),
        ("https://team.openai.azure.com/openai/v1", "support-bot", False),
    ],
)
def test_an_unknown_servers_model_is_priced_only_by_an_exact_name(base_url, model, priced):
    assert (price_for(Route("route", "openai", base_url), model) is not None) == priced


def test_own_prices_local_models_and_endpoints():
    def cost(kind, model=None, **fields):
        return cost_nanos(price_for(Route("route", kind, None, **fields), model), Usage(1_000, 100))

    assert cost("openai", "gpt-4o", prices={"gpt-4o": {"input": 0.1, "output": 0.4}}) == 140_000
    assert cost("local", "any") == 0
    assert [cost("endpoint", call_price_nanos=nanos) for nanos in (7, 0, None)] == [7, 0, None]


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        (1, ("small",)),
        ({"input": 1}, ("small", "output")),
        ({"input": 1, "ouput": 1}, ("small", "ouput")),
        *(({"input": bad, "output": 1}, ("small", "input")) for bad in (-1, "$1", True, [1], float("nan"))),
    ],
)
def test_a_bad_price_is_refused_at_its_place(entry, field):
    with pytest.raises(Invalid, match="small") as refusal:
        check_prices({"large": {"input": "0.5", "output": 0}, "small": entry})
    assert refusal.value.field == field


def test_the_worst_case_counts_bytes_and_holds_every_estimate():
    chance = random.Random(5)
    for _ in range(300):
        text = "".join(chance.choices("a 語😀\x00\ud800", k=chance.randrange(400)))
        sent_bytes = len(text.replace("\x00", "\ufffd").encode(errors="surrogatepass"))
        request = chat(chance.choice([text, [{"type": "text", "text": text}]]), params={"max_tokens": 20})
        worst, estimate = worst_usage(request), estimated_usage(request, text)
        assert worst.input_tokens > sent_bytes
        assert 0 < estimate.input_tokens == likely_input_tokens(request) <= worst.input_tokens
        assert 0 < estimate.output_tokens <= worst.output_tokens == 20
        assert estimate.estimated


def test_the_worst_case_grows_with_all_that_reaches_the_prompt():
    long = "x" * 5_000
    call = {"id": "c", "function": {"name": "f", "arguments": long}}
    for request in (
        chat(tools=[{"type": "function", "function": {"name": "f", "description": long}}]),
        chat(response_format={"type": "json_schema", "json_schema": {"schema": {"description": long}}}),
        chat(params={"documents": [long]}),
        chat([{"type": "image_url", "image_url": {"url": "https://images.example/a.png"}}]),
        ChatRequest("small", [{"role": "assistant", "content": None, "tool_calls": [call]}]),
        EmbeddingRequest("small", [long]),
    ):
        assert worst_usage(request).input_tokens > 5_000
    assert worst_usage(EndpointRequest({"question": long})) == Usage(0, 0)
