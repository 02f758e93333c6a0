"""A board whose judge may be biased, and reviewers who know the truth.

An answer reads like `wrong flowery 7`: whether it is right, its column's style, and its row.
"""

import json
import re

from tests.support.editing import read
from tests.support.fake_provider import Answer
from tests.support.running import run, runnable_board

ADMIN = "PROOFBOARD_ADMIN_KEY"
STYLES = ("plain", "flowery", "terse")
RUBRIC = ("judge", {"rubric": "Is it right?"})
ITEM = "row { id index } answers { id output value note }"
PROGRESS = "totalRows labelledRows countedRows completedRounds roundEnd"
AGREEMENT = "n rate low high kappa"
VERDICTS = f"""
    verdict correctedVerdict conclusion
    metrics {{
        n mean judgeCheck {{ text checked optimistic agreement {{ {AGREEMENT} }} }} corrected {{ mean }}
    }}
    comparisons {{ decision difference low high corrected {{ round rows decision difference labelsNeeded }} }}
"""


def is_right(output):
    return output.startswith("right")


def fair(output):
    return is_right(output)


def likes_flowery(output):
    return is_right(output) or "flowery" in output


def respond_with(rights, judge):
    """Each of `rights` says by row whether its column is right. `Strictly` makes the judge fair."""

    def respond(call):
        if not call.body.get("response_format"):
            column, row = map(int, call.prompt.split()[:2])
            return Answer(f"{'right' if rights[column](row) else 'wrong'} {STYLES[column]} {row}")
        output = re.search(r"(right|wrong) \w+ \d+", call.prompt)[0]
        passes = (fair if "Strictly" in call.prompt else judge)(output)
        return Answer(json.dumps({"reasoning": f"I read {output}.", "value": passes}))

    return respond


async def judged_board(api, fake, rows, *rights, judge=likes_flowery, scorer=RUBRIC):
    """It has `run`, which has ended, and `scorer`, an id."""
    fake.respond = respond_with(rights, judge)
    prompts = [f"{column} {{{{input}}}}" for column in range(len(rights))]
    board = await runnable_board(api, fake, prompts, [str(row) for row in range(rows)], [scorer])
    [scorer] = (await read(api, "board", board["id"], "scorers { id }"))["scorers"]
    return board | {"run": await run(api, board), "scorer": scorer["id"]}


async def start_review(api, board, ran=None):
    run_id = (ran or board["run"])["id"]
    started = await api.mutate("startReview", "review { id }", runId=run_id, scorerId=board["scorer"])
    return started["review"]["id"]


async def dealt(api, review, first, more=""):
    return (await read(api, "review", review, f"next(first: {first} {more}) {{ {ITEM} }}"))["next"]


def labels_for(items, truth=is_right):
    answers = [answer for item in items for answer in item["answers"]]
    return [{"answerId": one["id"], "value": float(truth(one["output"]))} for one in answers]


async def submit(api, review, items, truth=is_right):
    """Gives the review's progress."""
    labels = labels_for(items, truth)
    return (await api.mutate("submitLabels", f"review {{ {PROGRESS} }}", reviewId=review, labels=labels))[
        "review"
    ]


async def label_rows(api, review, rows):
    return await submit(api, review, await dealt(api, review, rows))


async def verdicts(api, kind, identifier):
    """The last column's summary in a run, a board or a review."""
    return (await read(api, kind, identifier, f"summaries {{ {VERDICTS} }}"))["summaries"][-1]
