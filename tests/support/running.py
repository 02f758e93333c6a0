"""Short ways to run a board through the API and to read what came of it."""

from tests.support.editing import make_board, make_provider, make_scorer, prompt, read
from tests.support.fake_provider import Answer

PRICES = {"small": {"input": 1, "output": 2}}
SCORE = "scorerName scorerVersion outcome value passed label reasoning error { code message }"
CELL = f"""
    id status settled stale reused repeat output reasoning finishReason model cost error {{ code message }}
    column {{ letter sourceId }} row {{ index sourceId }}
    usage {{ inputTokens outputTokens billedTokens estimated }} scores {{ {SCORE} }}
"""
SUMMARY = """
    column { letter name } stopReason cost judgeCost reused failed cutOff verdict
    usage { inputTokens outputTokens billedTokens estimated }
    metrics { scorerName n unscored unstable mean low high }
    comparisons { scorerName wins losses ties difference low high decision pValue rowsNeeded leftOut anytime }
"""
PROGRESS = "progress { total done failed skipped cancelled }"
RUN = f"id kind status stopReason spent {PROGRESS} summaries {{ {SUMMARY} }}"


async def make_lab(api, fake, name="lab", **fields):
    """A provider on the fake server, whose model `small` costs $1 and $2 a million tokens."""
    fields = {"baseUrl": fake.url, "defaultModel": "small", "prices": PRICES} | fields
    return await make_provider(api, name, **fields)


async def runnable_board(api, fake, prompts=("{{input}}",), rows=("a", "b"), scorers=(), params=None, **lab):
    """A row is its input, or its input and expected output. A scorer is its kind, or its kind and config."""
    provider_id = await make_lab(api, fake, **lab)
    columns = [prompt(text, providerId=provider_id, params=params or {}) for text in prompts]
    cases = [
        {"input": row[0], "expectedOutput": row[1]} if isinstance(row, tuple) else {"input": row}
        for row in rows
    ]
    kinds = [(scorer, {}) if isinstance(scorer, str) else scorer for scorer in scorers]
    scorer_ids = [await make_scorer(api, kind, kind, config=config) for kind, config in kinds]
    return await make_board(api, columns=columns, rows=cases, scorerIds=scorer_ids)


async def quiz(api, fake, rows, *passes, **lab):
    """A board with a column for each of `passes`, which says by row number whether it answers rightly."""

    def respond(call):
        column, row = map(int, call.prompt.split())
        answer = passes[column](row)
        return answer if isinstance(answer, Answer) else Answer("yes" if answer else "no")

    fake.respond = respond
    prompts = [f"{column} {{{{input}}}}" for column in range(len(passes))]
    return await runnable_board(
        api, fake, prompts, [(str(row), "yes") for row in range(rows)], ["exact"], **lab
    )


async def start(api, board, mutation="runBoard", **input):
    return (await api.mutate(mutation, "run { id }", boardId=board["id"], **input))["run"]["id"]


async def ended(api, run_id):
    """The run once it has ended, with its first 1,000 `cells`."""
    async for _ in api.subscribe("subscription($id: ID!) { runFrames(runId: $id) { cursor } }", id=run_id):
        pass
    run = await read(api, "run", run_id, f"{RUN} cells(first: 1000) {{ nodes {{ {CELL} }} }}")
    return run | {"cells": run["cells"]["nodes"]}


async def run(api, board, mutation="runBoard", **input):
    return await ended(api, await start(api, board, mutation, **input))


async def shown(api, board, arguments="first: 1000"):
    """The cells that a board shows."""
    found = await read(api, "board", board["id"], f"cells({arguments}) {{ nodes {{ {CELL} }} }}")
    return found["cells"]["nodes"]


def fold(texts, frame):
    """Apply a frame to `texts`, a dict of each cell's output, as a client does."""
    for cell in frame["cells"]:
        if cell["status"] != "RUNNING":
            texts[cell["id"]] = cell["output"]
    for delta in frame["deltas"]:
        if delta["channel"] == "OUTPUT":
            before = "" if delta["replace"] else texts[delta["cellId"]]
            texts[delta["cellId"]] = before + delta["text"]
