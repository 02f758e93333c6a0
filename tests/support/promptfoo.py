"""One simulated provider for promptfoo and Proofboard, and what each tool did with a configuration.

A model repeats the user's last message, or only what follows `Reply: ` in it. After `Call: ` it calls
that tool instead. The model `judge` approves of whatever has the word GOOD in it.
Asked for log probabilities, it has a token for each character, and is less sure of each than of the last.
"""

import json
import re
from pathlib import Path

from tests.support.fake_provider import Answer, vector_of
from tests.support.fake_provider_formats import sse

CONFIGS = Path(__file__).parents[1] / "promptfoo" / "configs"
NAMES = sorted(path.name for path in CONFIGS.iterdir() if path.suffix in (".yaml", ".json"))
RECORDED = CONFIGS.parent / "recorded.jsonl"

_SETTINGS = """temperature top_p max_tokens seed stop reasoning_effort min_p tools tool_choice response_format
logprobs"""
_ALIASES = {"topP": "top_p"} | dict.fromkeys(
    ("max_completion_tokens", "max_output_tokens", "maxOutputTokens"), "max_tokens"
)


def simulated_environment(fake):
    """Every vendor that the configurations name is on loopback."""
    return {
        "SIMULATOR": fake.root,
        "TEAM_TOKEN": "token-of-the-team",
        "OPENAI_BASE_URL": fake.url,
        "OPENAI_API_KEY": "key-of-openai",
        "ANTHROPIC_BASE_URL": fake.anthropic_url,
        "ANTHROPIC_API_KEY": "key-of-anthropic",
        "GOOGLE_API_BASE_URL": fake.gemini_url,
        "GOOGLE_API_KEY": "key-of-google",
        "MISTRAL_API_BASE_URL": f"{fake.root}/mistral/v1",
        "MISTRAL_API_KEY": "key-of-mistral",
        "LITELLM_API_BASE": f"{fake.root}/litellm",
        "LITELLM_API_KEY": "key-of-litellm",
        "AZURE_API_BASE_URL": f"{fake.root}/azure",
        "AZURE_API_KEY": "key-of-azure",
    }


def _whole(call, text, tool):
    """promptfoo does not stream."""
    if call.kind == "anthropic":
        usage, content = {"input_tokens": 1, "output_tokens": 1}, [{"type": "text", "text": text}]
        return {
            "type": "message",
            "role": "assistant",
            "content": content,
            "stop_reason": "end_turn",
            "usage": usage,
        }
    if call.kind == "gemini":
        return {
            "candidates": [{"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}]
        }
    if call.kind == "responses":
        message = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}
        return {"status": "completed", "output": [message], "usage": {"input_tokens": 1, "output_tokens": 1}}
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    if tool:
        calls = [{"id": "call_1", "type": "function", "function": tool}]
        choice = {
            "message": {"role": "assistant", "content": None, "tool_calls": calls},
            "finish_reason": "tool_calls",
        }
    return {"choices": [choice], "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}}


def _with_logprobs(text, streams):
    tokens = [{"token": token, "logprob": -place / 2} for place, token in enumerate(text)]
    if not streams:
        choice = {"message": {"role": "assistant", "content": text}, "logprobs": {"content": tokens}}
        return Answer(body={"choices": [choice | {"finish_reason": "stop"}]})
    choices = [{"delta": {"content": one["token"]}, "logprobs": {"content": [one]}} for one in tokens]
    choices.append({"delta": {}, "logprobs": None, "finish_reason": "stop"})
    return Answer(body=[sse({"choices": [choice]}) for choice in choices])


def _judgement(call, is_proofboards):
    """One opinion, in the form that each tool's prompt asks for."""
    asked = json.dumps(call.body["messages"])
    good = "GOOD" in asked
    verdict = {"reason": "So it seems.", "pass": good, "score": 0.8 * good, "category": "C" if good else "D"}
    if is_proofboards:
        return json.dumps(verdict | {"statements": [{"text": "It is so.", "holds": good}]})
    if "meet the criterion" in asked:
        return "Y" if good else "N"
    if "[Attributed]" in asked:
        return f"1. It is so. {'[Attributed]' if good else '[Not Attributed]'}"
    return json.dumps(
        {"steps": ["Read it."], **verdict, "score": 8 * good} if "steps" in asked.lower() else verdict
    )


def respond(call):
    if call.path.endswith("/webhook"):
        asked = call.body["context"]
        return Answer(body={"pass": asked["prompt"] == asked["vars"]["wanted"], "score": 0.75})
    if call.kind == "embeddings":
        texts = call.body["input"]
        return Answer(vectors=list(map(vector_of, [texts] if isinstance(texts, str) else texts)))
    streams = call.kind == "endpoint" or call.body.get("stream") or "streamGenerateContent" in call.path
    text, tool = (
        _judgement(call, streams) if call.model == "judge" else call.prompt.rpartition("Reply: ")[2],
        None,
    )
    if call.kind != "endpoint" and call.body.get("logprobs"):
        return _with_logprobs(text, streams)
    if found := re.match(r"Call: (\w+) (.*)", text):
        text, tool = "", {"name": found[1], "arguments": found[2]}
    return (
        Answer(text, tool_calls=[tool] if tool else []) if streams else Answer(body=_whole(call, text, tool))
    )


def _content(content):
    """A lone part of text is that text."""
    if isinstance(content, list) and len(content) == 1 and "text" in content[0]:
        return content[0]["text"]
    return content


def _messages(body):
    system = body.get("system") or body.get("systemInstruction") or body.get("system_instruction")
    listed = (
        [{"role": "system", "content": system["parts"] if isinstance(system, dict) else system}]
        if system
        else []
    )
    listed += body.get("messages") or body.get("contents") or body["input"]
    return [[one.get("role"), _content(one.get("content") or one.get("parts"))] for one in listed]


def _request(call):
    key = next(
        filter(None, map(call.headers.get, ("Authorization", "x-api-key", "x-goog-api-key", "api-key"))), None
    )
    if call.kind == "endpoint":
        return {"path": call.path, "key": key, "body": call.body}
    given = {
        _ALIASES.get(name, name): one
        for name, one in (call.body | call.body.get("generationConfig", {})).items()
    }
    # A `top_p` of 1 is the same as none.
    settings = {
        name: given[name]
        for name in _SETTINGS.split()
        if name in given and (name, given[name]) != ("top_p", 1)
    }
    path = re.sub(r":\w*[gG]enerateContent.*", "", call.path)
    request = {"path": path, "key": key, "model": call.model, "messages": _messages(call.body), **settings}
    return request | ({"team": call.headers["X-Team"]} if "X-Team" in call.headers else {})


def requests_to(fake):
    """In a form and an order that both tools share. Graders are left out: their prompts differ."""
    asked = [call for call in fake.calls if call.kind != "embeddings" and call.model != "judge"]
    return sorted(map(_request, asked), key=lambda request: json.dumps(request, sort_keys=True))


def grades_in(run):
    """For each column, a letter for each row and repeat: Pass, Fail or Error. The first scorer decides."""
    deciding, columns = run["summaries"][0]["metrics"][0]["scorerName"], {}
    for cell in sorted(run["cells"], key=lambda cell: (cell["column"], cell["row"], cell["repeat"])):
        # promptfoo has no result where a test is for other columns.
        if any((score["error"] or {}).get("code") == "NOT_ASKED" for score in cell["scores"]):
            continue
        passed = next((score["passed"] for score in cell["scores"] if score["scorerName"] == deciding), None)
        columns[cell["column"]] = columns.get(cell["column"], "") + {True: "P", False: "F", None: "E"}[passed]
    return list(columns.values())


def recorded():
    return {one.pop("config"): one for one in map(json.loads, RECORDED.read_text().splitlines())}


def assert_as_recorded(name, done, simulator):
    assert done.stdout, done.stderr
    theirs = recorded()[name]
    for ours, request in zip(requests_to(simulator), theirs["requests"], strict=True):
        # promptfoo may leave the length open, and a budget needs a bound.
        assert ours == ({"max_tokens": 8192} if "messages" in request else {}) | request
    grades = grades_in(done.json)
    # A test with a provider of its own has a column of its own here, and in promptfoo it shares the one.
    assert (["".join(grades)] if name == "test-providers.yaml" else grades) == theirs["grades"], done.stderr
