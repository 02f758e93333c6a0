"""Columns with tools, and a scripted model that uses them."""

from tests.support.editing import make_board, prompt, read
from tests.support.fake_provider import Answer
from tests.support.running import make_lab

STEP = """
    kind text reasoning toolCalls { name arguments } call { name arguments } error { code message }
    finishReason model usage { inputTokens outputTokens } cost latencyMs
"""


def tool(name, *required):
    properties = {key: {"type": "string"} for key in required}
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    return {"type": "function", "function": {"name": name, "parameters": parameters}}


def calling(*calls, text="", **answer):
    """Each of `calls` is a tool's name and its arguments."""
    return Answer(text, tool_calls=[{"name": name, "arguments": given} for name, given in calls], **answer)


def results_in(call):
    """The tools' results that a request in OpenAI's form carries."""
    return [message["content"] for message in call.body["messages"] if message["role"] == "tool"]


def agent(results, **fields):
    return prompt(tools=[tool(name, "id") for name in results], toolResults=results, **fields)


async def agent_board(api, fake, column, inputs=("a",), **lab):
    column = {"providerId": await make_lab(api, fake, **lab), **column}
    return await make_board(api, columns=[column], inputs=inputs)


async def steps_of(api, cell):
    return (await read(api, "cell", cell["id"], f"steps {{ {STEP} }}"))["steps"]


def said(steps):
    return [(step["kind"], step["text"]) for step in steps]
