"""A simulated OpenAI-compatible provider, as a process of its own. It prints its port.

The model's name sets the pace. Each answer has 50 tokens, and each token is written by itself.
"""

import asyncio
import json
import sys
import time

from aiohttp import web

TOKENS = 50
# Seconds before the first token, and between tokens. A `stamped` token is the time at which it was sent.
PACES = {"flood": (0, 0), "paced": (0.2, 0.01), "stamped": (0.2, 0.01), "long": (0, 0)}
USAGE = {"prompt_tokens": 20, "completion_tokens": TOKENS, "total_tokens": 20 + TOKENS}


def event(delta, finish_reason=None, **extra):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    chunk = {"id": "sim", "object": "chat.completion.chunk", "model": "sim", "choices": [choice], **extra}
    return f"data: {json.dumps(chunk)}\n\n".encode()


WORD = event({"content": "word "})
# Fifty of these make an answer of 1 MB.
LONG_WORD = event({"content": "word " * 4_000})
END = event({}, "stop", usage=USAGE) + b"data: [DONE]\n\n"


async def complete(request):
    body = await request.json()
    started, (first, gap) = time.monotonic(), PACES[body["model"]]
    if not body.get("stream"):
        await asyncio.sleep(first + gap * (TOKENS - 1))
        message = {"role": "assistant", "content": "word " * TOKENS}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        return web.json_response({"id": "sim", "model": "sim", "choices": [choice], "usage": USAGE})
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    await response.prepare(request)
    word = LONG_WORD if body["model"] == "long" else WORD
    for token in range(TOKENS):
        if first:
            await asyncio.sleep(started + first + token * gap - time.monotonic())
        await response.write(
            event({"content": f"{time.time():.4f} "}) if body["model"] == "stamped" else word
        )
    await response.write_eof(END)
    return response


async def main(port=0):
    application = web.Application()
    application.router.add_post("/v1/chat/completions", complete)
    runner = web.AppRunner(application, access_log=None, handler_cancellation=True)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
    print(runner.addresses[0][1], flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
