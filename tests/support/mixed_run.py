"""A run with a model, an agent, a judge and users' functions, each held in mid-call for a fault to strike.

async with mixed_run(server, api, fake) as mixed:
    ...  # the fault
    mixed.gate.set()
    await mixed.check()
"""

import threading
from collections import Counter
from contextlib import asynccontextmanager
from decimal import Decimal

from proofboard.functions.definitions import Function
from tests.support.agents import agent, calling, results_in
from tests.support.api import WAIT_SECONDS, eventually
from tests.support.deployment import Watcher
from tests.support.editing import make_board, make_scorer, prompt, read
from tests.support.fake_provider import Answer
from tests.support.functions import column, function_column, offered, scorer
from tests.support.running import make_lab, start

ROWS = ("<a>", "<b>", "<c>")
OUTPUTS = [f"{maker} {row}" for row in ROWS for maker in ("model", "agent found", "function")]
# Each call, as who is called and about what.
CALLS = [
    *((called, row) for called in ("model", "agent", "tool", "function") for row in ROWS),
    *(("agent", f"found {row}") for row in ROWS),
    *((called, output) for called in ("judge", "scorer") for output in OUTPUTS),
]
HELD = {
    *(("model", "<a>"), ("agent", "found <a>"), ("function", "<a>"), ("tool", "<b>")),
    *(("judge", "model <c>"), ("scorer", "function <c>")),
}
CELLS = "spent cells { nodes { id output cost scores { outcome cost } } }"
SPEND = "query($id: ID) { spend(runId: $id) { nodes { calls cost } } }"


class MixedRun:
    def __init__(self, api):
        self._api, self.gate, self.calls = api, threading.Event(), []

    def respond(self, call):
        """Any other run's prompt is echoed."""
        if "response_format" in call.body:
            [output] = [one for one in OUTPUTS if one in call.prompt]
            return Answer('{"reasoning": "Fine.", "value": true}', gate=self._note("judge", output))
        if call.body.get("tools"):
            if results := results_in(call):
                return Answer(f"agent {results[0]}", gate=self._note("agent", results[0]))
            return calling(("find", {"id": call.prompt}), gate=self._note("agent", call.prompt))
        if call.prompt in ROWS:
            return Answer(f"model {call.prompt}", gate=self._note("model", call.prompt))
        return Answer(call.prompt)

    def _note(self, *call):
        self.calls.append(call)
        return self.gate if call in HELD else None

    def _function(self, called, given, result):
        if gate := self._note(called, given):
            gate.wait(WAIT_SECONDS * 2)
        return result

    def functions(self):
        return [
            column(lambda input: self._function("function", input, f"function {input}")),
            scorer(lambda output: self._function("scorer", output, True)),
            Function("find", "tool", lambda id: self._function("tool", id, f"found {id}"), isolate=False),
        ]

    async def start(self, server, fake):
        api = self._api
        lab = await make_lab(api, fake, "mixed")
        scorers = [
            await make_scorer(api, "fair", "judge", config={"rubric": "Is it fair?", "provider": lab}),
            await make_scorer(api, "mine", "python", config={"function": "grader"}),
        ]
        columns = [
            prompt(providerId=lab),
            agent({"find": {"function": "find"}}, providerId=lab),
            function_column(),
        ]
        board = await make_board(api, "Mixed", ROWS, columns=columns, scorerIds=scorers)
        self.id = await start(api, board, budget={"usd": "100"})
        self.watcher = Watcher(server, self.id)
        await eventually(lambda: set(self.calls) >= HELD and self.watcher.announced)

    def check_nothing_went_on(self):
        """While the store takes no write, a held answer is neither announced nor built on."""
        assert not any("<a>" in cell["output"] for cell, _ in self.watcher.announced.values())
        assert ("agent", "found <b>") not in self.calls

    async def check(self, *, may_repeat=()):
        """It ends by itself, and has lost nothing. Only those in `may_repeat` got a call twice."""
        await eventually(self.watcher.ended.done)
        await self.watcher.ended
        run = await read(self._api, "run", self.id, CELLS)
        cells = run["cells"]["nodes"]
        assert self.watcher.status == "COMPLETED"
        assert [cell["output"] for cell in cells] == OUTPUTS
        announced = {name: cell["output"] for name, (cell, _) in self.watcher.announced.items()}
        assert announced == {cell["id"]: cell["output"] for cell in cells}
        scores = [score for cell in cells for score in cell["scores"]]
        assert [score["outcome"] for score in scores] == ["SCORED"] * 2 * len(cells)

        [ledger] = (await self._api.query(SPEND, id=self.id))["spend"]["nodes"]
        costs = sum(Decimal(one["cost"] or 0) for one in (*cells, *scores))
        assert Decimal(ledger["cost"]) == Decimal(run["spent"]) == costs > 0
        assert ledger["calls"] == len(CALLS)
        assert set(self.calls) == set(CALLS)
        assert [call for call, n in Counter(self.calls).items() if n > 1 and call[0] not in may_repeat] == []


@asynccontextmanager
async def mixed_run(server, api, fake):
    mixed = MixedRun(api)
    fake.respond = mixed.respond
    async with offered(api, *mixed.functions()):
        try:
            await mixed.start(server, fake)
            yield mixed
        finally:
            mixed.gate.set()
