"""Run `pytest` in this folder.

To gate a pull request, set EVAL_LABEL=main on the main branch and EVAL_AGAINST=main on the others.
"""

import os
from pathlib import Path

import pytest
import rag

import proofboard

CASES = {"file": Path(__file__).with_name("cases.csv"), "input": "question", "metadata": ["article"]}


def search(input, params):
    return rag.retrieve(input, **params)


def found_the_article(output, metadata):
    return any(passage.startswith(metadata["article"]) for passage in output)


def test_full_text_search_beats_titles(proofboard_run):
    result = proofboard_run(
        columns={"titles": {"function": search, "params": {"full_text": False}}, "full text": search},
        rows=CASES,
        scorers=[found_the_article],
    )
    result.require("full text better")


async def answer(input):
    passages = rag.retrieve(input)
    return proofboard.Answer(await rag.generate(input, passages), context=passages)


def has_the_fact(output, expected_output):
    return expected_output.lower() in output.lower()


def numbers_are_grounded(output, context):
    numbers = [word.strip(".,") for word in output.split() if word[0].isdigit()]
    invented = [number for number in numbers if number not in " ".join(context)]
    return proofboard.Score(not invented, reasoning=f"Not in the articles: {invented}" if invented else None)


@pytest.mark.skipif("OPENAI_API_KEY" not in os.environ, reason="It calls a model.")
def test_answers(proofboard_run):
    against = os.environ.get("EVAL_AGAINST")
    result = proofboard_run(
        columns={"help desk": answer},
        rows=CASES,
        scorers=[has_the_fact, numbers_are_grounded],
        # Only a wide margin can be settled by 24 rows.
        margin=0.25,
        label=os.environ.get("EVAL_LABEL"),
        against=against,
    )
    result.require("help desk not-worse" if against else "help desk>=0.8")
