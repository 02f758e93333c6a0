"""A scripted provider: a real HTTP server on loopback, on a thread and event loop of its own.

    with FakeProvider() as fake:
        fake.respond = lambda call: Answer("Paris") if "France" in call.prompt else Answer(status=500)
        ...  # use fake.url, fake.anthropic_url, fake.gemini_url or fake.endpoint_url
        assert [call.prompt for call in fake.calls] == [...]

A token is a word. `respond` runs on the server's loop, so it must not block; it may be `async`.
"""

import asyncio
import inspect
import json
import re
import threading
import time
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from tests.support.fake_provider_formats import FORMATS, Script

TOKENS_PER_MESSAGE = 3


@dataclass
class Answer:
    # Sent word by word; a list is sent item by item. An endpoint answers {"reply": text}.
    text: str | list[str] = ""
    reasoning: str | list[str] = ""
    # Each is {"name": …, "arguments": …}; arguments given as a string are sent as they are.
    tool_calls: Sequence[Mapping[str, Any]] = ()
    # In OpenAI's words for every vendor. By default `stop`, `tool_calls`, or `length` past max_tokens.
    finish_reason: str | None = None
    # Seconds before the status line, and between chunks.
    first_delay: float = 0
    delay: float = 0
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    # Replaces the whole body: bytes, text, a JSON value, or a list of bytes sent chunk by chunk.
    body: Any = None
    # False reports none. A dict overrides any of input, output, cached, cache_write, reasoning and cost,
    # and may name the `tier` that served the call, which for Anthropic is its region.
    usage: bool | Mapping[str, float | str] = True
    # Close the connection after this many chunks of text; with `drop`, before even the status line.
    cut_after: int | None = None
    drop: bool = False
    # Send the text, then neither finish nor close.
    hang: bool = False
    # Wait for the event after `gate_after` chunks of text.
    gate: threading.Event | None = None
    gate_after: int = 0
    # For embeddings. By default, texts that share words get similar vectors.
    vectors: Sequence[Sequence[float]] | None = None


@dataclass
class Call:
    kind: str  # openai, responses, anthropic, gemini, embeddings or endpoint
    path: str
    headers: Mapping[str, str]  # names in any letter case
    body: Any
    model: str | None
    prompt: str  # the last user message; for an endpoint, the first string in the body
    request_id: str | None
    input_tokens: int = 0
    output_tokens: int = 0  # those sent so far
    status: int | None = None
    completed: bool = False  # the whole answer was sent, whatever its status
    closed_by_client: bool = False
    raw: tuple[str, bytes] = ("", b"")  # the path and the body as they came, which a signature covers
    started_at: float = field(default_factory=time.monotonic)


def echo(call):
    return Answer(call.prompt)


def words(text):
    return list(text) if isinstance(text, list) else re.findall(r"\s*\S+\s*\Z|\s*\S+|\s+", text)


def vector_of(text):
    vector = [0.01] * 64
    for word in re.findall(r"\w+", text.lower()):
        vector[zlib.crc32(word.encode()) % len(vector)] += 1
    return vector


def first_string(value):
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return next(filter(None, map(first_string, items)), "")
    return value if isinstance(value, str) else ""


class FakeProvider:
    def __init__(self, respond=echo):
        self.respond = respond
        self.models = ["large", "small"]
        self.calls: list[Call] = []
        self.open = 0
        self.peak_open = 0

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="fake-provider", daemon=True)
        self._thread.start()
        self.root = f"http://127.0.0.1:{self._run(self._start())}"
        self.url = f"{self.root}/v1"
        self.anthropic_url = f"{self.root}/anthropic"
        self.gemini_url = f"{self.root}/gemini"
        self.bedrock_url = f"{self.root}/bedrock/v1"
        self.endpoint_url = f"{self.root}/endpoint"
        return self

    def __exit__(self, *_):
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _start(self):
        application = web.Application(client_max_size=2**28)
        application.router.add_get("/{path:.*}", self._list_models)
        application.router.add_post("/{path:.*}", self._handle)
        self._runner = web.AppRunner(
            application, handler_cancellation=True, shutdown_timeout=0.05, access_log=None
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        return self._runner.addresses[0][1]

    async def _list_models(self, request):
        """Anthropic's and Gemini's lists come one model to a page."""
        if not request.path.endswith("/models"):
            raise web.HTTPNotFound
        if request.path.startswith("/anthropic"):
            at = self.models.index(request.query["after_id"]) + 1 if "after_id" in request.query else 0
            more = at + 1 < len(self.models)
            return web.json_response(
                {"data": [{"id": self.models[at]}], "has_more": more, "last_id": self.models[at]}
            )
        if request.path.startswith("/gemini"):
            at = int(request.query.get("pageToken", 0))
            model = {"name": f"models/{self.models[at]}", "supportedGenerationMethods": ["generateContent"]}
            following = {"nextPageToken": str(at + 1)} if at + 1 < len(self.models) else {}
            return web.json_response({"models": [model], **following})
        return web.json_response({"object": "list", "data": [{"id": name} for name in self.models]})

    async def _handle(self, request):
        call = _read_call(request, await request.json())
        call.raw = request.raw_path, await request.read()
        self.calls.append(call)
        self.open += 1
        self.peak_open = max(self.peak_open, self.open)
        try:
            answer = self.respond(call)
            if inspect.isawaitable(answer):
                answer = await answer
            return await _send(request, call, answer)
        except ConnectionError:
            call.closed_by_client = True
            return web.Response()
        except asyncio.CancelledError:
            call.closed_by_client = not call.completed
            raise
        finally:
            self.open -= 1


def _embedded_texts(body):
    if "requests" in body:
        return [one["content"]["parts"][0]["text"] for one in body["requests"]]
    return body["input"]


def _read_call(request, body):
    path = request.path
    call = Call(
        "endpoint", request.path_qs, request.headers, body, None, "", request.headers.get("Idempotency-Key")
    )
    if path.startswith("/endpoint"):
        call.prompt = first_string(body)
        return call
    call.model = body.get("model") or path.partition("/models/")[2].rpartition(":")[0]
    if path.endswith(("/embeddings", ":batchEmbedContents")):
        texts = _embedded_texts(body)
        call.kind, call.prompt = "embeddings", texts[-1]
        call.input_tokens = sum(len(words(text)) for text in texts)
        return call
    call.kind = next((kind for kind in FORMATS if path.startswith(f"/{kind}/v1")), "openai")
    if path.endswith("/responses"):
        call.kind = "responses"
    turns = FORMATS[call.kind].turns(body)
    call.prompt = next((text for role, text in reversed(turns) if role == "user"), "")
    call.input_tokens = sum(len(words(text)) + TOKENS_PER_MESSAGE for _, text in turns)
    return call


def _script(call, answer):
    pieces = [("reasoning", word) for word in words(answer.reasoning)]
    pieces += [("text", word) for word in words(answer.text)]
    tool_calls = [
        (one["name"], text if isinstance(text := one.get("arguments", {}), str) else json.dumps(text))
        for one in answer.tool_calls
    ]
    reason = answer.finish_reason or ("tool_calls" if tool_calls else "stop")
    most = FORMATS[call.kind].max_tokens(call.body)
    if most is not None and len(pieces) + len(tool_calls) > most:
        pieces, tool_calls, reason = pieces[:most], tool_calls[: max(0, most - len(pieces))], "length"
    usage = {
        "input": call.input_tokens,
        "output": len(pieces) + len(tool_calls),
        "reasoning": sum(channel == "reasoning" for channel, _ in pieces),
        "cached": 0,
        "cache_write": 0,
        **(answer.usage if isinstance(answer.usage, Mapping) else {}),
    }
    return Script(call.model, pieces, tool_calls, reason, usage if answer.usage else None)


def _whole_body(call, answer):
    if answer.body is not None:
        return answer.body
    if answer.status >= 300:
        return {"error": {"message": "".join(answer.text) or f"Scripted status {answer.status}."}}
    if call.kind == "endpoint":
        return {"reply": "".join(answer.text)}
    vectors = answer.vectors or [vector_of(text) for text in _embedded_texts(call.body)]
    if "requests" in call.body:
        return {"embeddings": [{"values": vector} for vector in vectors]}
    usage = {"prompt_tokens": call.input_tokens, "total_tokens": call.input_tokens}
    data = [{"object": "embedding", "index": at, "embedding": vector} for at, vector in enumerate(vectors)]
    return {"object": "list", "model": call.model, "data": data, "usage": usage if answer.usage else None}


async def _send(request, call, answer):
    if answer.first_delay:
        await asyncio.sleep(answer.first_delay)
    if answer.drop:
        request.transport.close()
        return web.Response()
    streamed = call.kind in FORMATS and answer.status < 300 and answer.body is None
    head, tail, content_type = b"", b"", "text/event-stream"
    if streamed:
        script = _script(call, answer)
        head, chunks, tail = FORMATS[call.kind].frames(script, call.body)
    elif isinstance(body := _whole_body(call, answer), list) and body and isinstance(body[0], bytes):
        chunks = body
    else:
        content_type = "text/plain" if isinstance(body, str | bytes) else "application/json"
        text = body if isinstance(body, str | bytes) else json.dumps(body)
        chunks = [text if isinstance(text, bytes) else text.encode()]
    call.status = answer.status
    response = web.StreamResponse(
        status=answer.status, headers={"Content-Type": content_type, **answer.headers}
    )
    await response.prepare(request)
    await response.write(head)
    for sent in range(len(chunks) + 1):
        while answer.gate and sent == min(answer.gate_after, len(chunks)) and not answer.gate.is_set():
            await asyncio.sleep(0.005)
        if answer.cut_after is not None and sent == min(answer.cut_after, len(chunks)):
            request.transport.close()
            return response
        if sent < len(chunks):
            if sent and answer.delay:
                await asyncio.sleep(answer.delay)
            call.output_tokens += streamed
            await response.write(chunks[sent])
    if answer.hang:
        await asyncio.Future()
    if streamed:
        call.output_tokens += len(script.tool_calls)
    call.completed = True
    await response.write_eof(tail)
    return response
