"""A bike shop's help desk. It looks articles up by a question's words, and has a model answer from them."""

import json
import math
import os
import re
from pathlib import Path

ARTICLES: dict[str, str] = json.loads(Path(__file__).with_name("articles.json").read_text())


def words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.lower()))


def retrieve(question: str, *, full_text: bool = True, top_k: int = 2) -> list[str]:
    """The articles that share the most words with the question. A rare word counts for more."""
    index = {title: words(f"{title} {text}" if full_text else title) for title, text in ARTICLES.items()}

    def rarity(word: str) -> float:
        return math.log(len(index) / sum(word in known for known in index.values()))

    scores = {title: sum(map(rarity, known & words(question))) for title, known in index.items()}
    best = sorted(scores, key=lambda title: -scores[title])[:top_k]
    return [f"{title}: {ARTICLES[title]}" for title in best if scores[title]]


async def generate(question: str, passages: list[str]) -> str:
    # Imported here, so that retrieval can be tested without it.
    from openai import AsyncOpenAI

    instruction = "Answer in a sentence, from these articles alone. If they do not say, say so.\n\n"
    async with AsyncOpenAI() as client:
        stream = await client.chat.completions.create(
            model=os.environ.get("RAG_MODEL", "gpt-6-luna"),
            messages=[
                {"role": "system", "content": instruction + "\n".join(passages)},
                {"role": "user", "content": question},
            ],
            stream=True,
        )
        return "".join([one.delta.content or "" async for chunk in stream for one in chunk.choices])
