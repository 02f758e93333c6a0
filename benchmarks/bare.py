"""The floor: an aiohttp client that streams the same calls, makes the same checks and stores nothing.

python -m benchmarks.bare URL MODEL CELLS
"""

import asyncio
import json
import re
import sys

import aiohttp

CONCURRENCY = 64


async def tokens(session, url, model, prompt):
    body = {"model": model, "stream": True, "messages": [{"role": "user", "content": prompt}]}
    async with session.post(f"{url}/chat/completions", json=body) as response:
        rest = b""
        async for data in response.content.iter_any():
            *events, rest = (rest + data).split(b"\n\n")
            for event in events:
                if event != b"data: [DONE]":
                    yield json.loads(event[6:])["choices"][0]["delta"].get("content", "")


async def main(url, model, cells):
    waiting, passes = iter(range(cells)), []

    async def work(session):
        for cell in waiting:
            text = "".join([token async for token in tokens(session, url, model, f"Row {cell}")])
            passes.append(("word" in text) + bool(re.search(r"^\w+", text)) + (text == "word"))

    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(work(session) for _ in range(CONCURRENCY)))
    assert passes == [2] * cells


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], sys.argv[2], int(sys.argv[3])))
