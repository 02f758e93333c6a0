"""A board whose answers say how good they are, and pairwise judges for it."""

import json
import re

from tests.support.fake_provider import Answer
from tests.support.running import runnable_board

RUBRIC = {"rubric": "Which reply helps more?"}


def answers_in(call):
    """The first and the second answer that a judge is shown; empty for any other call."""
    return re.findall(r"<(?:first|second)-\w+>\n(.*?)\n</", call.prompt, re.DOTALL)


def picks(winner):
    return Answer(json.dumps({"reasoning": f"I pick {winner}.", "winner": winner}))


def fair(first, second):
    """Goes by the number that ends each answer."""
    one, other = (int(text.split()[-1]) for text in (first, second))
    return picks("tie" if one == other else "first" if one > other else "second")


def judgements(fake):
    return [call for call in fake.calls if answers_in(call)]


async def contest(api, fake, rows, *qualities, judge=fair, scorers=(), **options):
    """A column for each of `qualities`, which gives a row's number a quality or an `Answer`."""

    def respond(call):
        if shown := answers_in(call):
            return judge(*shown)
        column, row = map(int, call.prompt.split())
        given = qualities[column](row)
        return given if isinstance(given, Answer) else Answer(f"by {column} for {row}: {given}")

    fake.respond = respond
    prompts = [f"{column} {{{{input}}}}" for column in range(len(qualities))]
    rows = [str(row) for row in range(rows)]
    return await runnable_board(api, fake, prompts, rows, [("pairwise", RUBRIC), *scorers], **options)
