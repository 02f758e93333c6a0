"""One short journey at each vendor whose key is set, for a few cents: `pytest -m vendor`.

The same journey always runs against the scripted server, through the vendors' base-URL variables.
"""

import json
import os
import threading
from decimal import Decimal

import pytest

from tests.support.agents import agent, calling, steps_of
from tests.support.editing import make_board, make_provider, make_scorer, prompt
from tests.support.fake_provider import Answer
from tests.support.judging import generate, make_rule, writes
from tests.support.running import ended, fold, run, start

# Each kind's variables for its key and its base URL, and a cheap model.
VENDORS = {
    "openai": ("OPENAI_API_KEY", "OPENAI_BASE_URL", "gpt-6-luna"),
    "responses": ("OPENAI_API_KEY", "OPENAI_BASE_URL", "gpt-6-luna"),
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "claude-haiku-5-5"),
    "gemini": ("GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL", "gemini-3.5-flash-lite"),
}
# For each of the three runs. It must cover a worst case, which is far above what they cost.
BUDGET = {"usd": "0.50"}
FRAMES = """subscription($id: ID!) { runFrames(runId: $id) {
    cells { id status output } deltas { cellId channel text replace }
} }"""


def scripted(call, text_seen):
    if "new test cases" in call.prompt:
        return writes("52 hours", "30 hours")
    if "names the city" in json.dumps(call.body):
        return Answer(json.dumps({"reasoning": "It does.", "value": True}))
    if "tools" not in call.body:
        return Answer(
            "Paris lies on the Seine, and is old. " * 3, reasoning="Easy.", gate=text_seen, gate_after=3
        )
    if "Tromso" in json.dumps(call.body):
        return Answer("It is in Tromso.")
    return calling(("find_order", {"id": "7"}), reasoning="Look it up.")


@pytest.fixture
def text_seen():
    return threading.Event()


@pytest.fixture(params=[pytest.param("real", marks=pytest.mark.vendor), "scripted"])
def variables(request, kind, fake, text_seen):
    key, url, _ = VENDORS[kind]
    if request.param == "scripted":
        fake.respond = lambda call: scripted(call, text_seen)
        return {key: "key-of-the-test", url: getattr(fake, f"{kind}_url", fake.url)}
    if not os.environ.get(key):
        pytest.skip(f"{key} is not set.")
    network = ("HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy", "SSL_CERT_FILE")
    return {name: os.environ[name] for name in (key, url, *network) if os.environ.get(name)}


@pytest.fixture
def environment(variables, environment):
    return environment | variables


@pytest.mark.parametrize("kind", VENDORS)
async def test_a_vendor_answers_calls_tools_judges_and_writes_cases(api, environment, kind, text_seen):
    key, url, model = VENDORS[kind]
    if kind == "responses":
        await make_provider(api, kind, kind, apiKey=environment[key], baseUrl=environment.get(url))
    chosen = {"providerId": kind, "model": model}

    rubric = {"rubric": "The reply names the city of Paris.", "provider": kind, "model": model}
    judge = await make_scorer(api, "judge", "judge", config=rubric)
    question = "Name the capital of France, and describe it in about 200 words."
    board = await make_board(api, columns=[prompt(**chosen)], inputs=[question], scorerIds=[judge])
    run_id, streamed = await start(api, board, budget=BUDGET), {}
    async for frame in api.subscribe(FRAMES, id=run_id):
        fold(streamed, frame["runFrames"])
        if frame["runFrames"]["deltas"]:
            text_seen.set()
    done = await ended(api, run_id)
    [cell] = done["cells"]
    assert (cell["error"], cell["finishReason"]) == (None, "STOP")
    assert text_seen.is_set() and "Paris" in cell["output"]
    assert streamed == {cell["id"]: cell["output"]}
    assert cell["usage"]["outputTokens"] > 10 and not cell["usage"]["estimated"]
    assert (cell["scores"][0]["error"], cell["scores"][0]["passed"]) == (None, True)
    assert 0 < Decimal(cell["cost"]) < Decimal(done["spent"]) <= Decimal(BUDGET["usd"])

    column = agent({"find_order": "It is at the depot in Tromso."}, maxSteps=3, **chosen)
    board = await make_board(
        api, "Tools", ["Use the tool to find order 7, and say where it is."], columns=[column]
    )
    [cell] = (await run(api, board, budget=BUDGET))["cells"]
    assert cell["error"] is None and "Troms" in cell["output"]
    results = [step for step in await steps_of(api, cell) if step["kind"] == "TOOL"]
    assert (results[0]["call"]["name"], results[0]["error"]) == ("find_order", None)

    written = await generate(api, await make_rule(api), count=2, writer=chosen, budget=BUDGET)
    assert (written["cells"][0]["error"], len(written["generatedCases"])) == (None, 2)
