"""What `proofboard run --estimate` prints."""

import json
import sys

from app.cli.terminal import BOLD, YELLOW, Screen
from app.core.jsontext import Json
from app.core.money import known_dollars, to_nanos
from app.exports.figures import counted, money, one_line
from app.files.boards.contents import BoardFile, FileBudget
from app.runs.planning.estimates import Estimate, Outlay
from app.spend.ledger import CallPurpose

_PARTS = {
    "models": CallPurpose.MODEL,
    "judges": CallPurpose.JUDGE,
    "target": CallPurpose.TARGET,
    "functions": CallPurpose.FUNCTION,
}


def _record(outlay: Outlay) -> Json:
    return {
        "calls": outlay.calls,
        "leastCalls": outlay.least_calls,
        "unpricedCalls": outlay.unpriced_calls,
        "likelyTokens": outlay.likely_tokens,
        "worstTokens": outlay.worst_tokens,
        "likelyCost": known_dollars(outlay.likely_nanos if outlay.priced else None),
        "worstCost": known_dollars(outlay.worst_nanos if outlay.priced else None),
    }


def _line(name: str, outlay: Outlay) -> list[str]:
    counts = [f"{count:,}" for count in (outlay.calls, outlay.likely_tokens, outlay.worst_tokens)]
    costs = [
        money(nanos) if outlay.priced else "unknown" for nanos in (outlay.likely_nanos, outlay.worst_nanos)
    ]
    return [name.title(), *counts, *costs]


def print_estimate(file: BoardFile, estimate: Estimate, *, as_json: bool) -> None:
    total = estimate.total
    parts = {name: estimate.parts[purpose] for name, purpose in _PARTS.items()} | {"total": total}
    if as_json:
        records = {name: _record(outlay) for name, outlay in parts.items()}
        cell_counts = {"cells": estimate.cells, "reusableCells": estimate.reusable_cells}
        print(json.dumps({**cell_counts, **records, "note": estimate.note}))
        return
    screen, budget = Screen(sys.stdout), file.budget or FileBudget()
    cells = f"{counted(estimate.cells, 'cell')}, of which {estimate.reusable_cells:,} can be reused"
    screen.line(f"{screen.styled(one_line(file.name), BOLD)}: {cells}")
    screen.line()
    if not total.calls:
        screen.sentence("A run would make no call, and cost nothing.")
        return
    lines = [_line(name, outlay) for name, outlay in parts.items() if outlay.calls]
    header = ["", "Calls", "Likely tokens", "Worst tokens", "Likely cost", "Worst cost"]
    screen.table([header, *(lines if len(lines) > 2 else lines[:1])])
    screen.line()
    screen.sentence("At worst every answer reaches max_tokens. Retries are not counted. Nothing was run.")
    if estimate.note:
        screen.sentence(estimate.note, YELLOW)
    if total.unpriced_calls:
        unpriced = counted(total.unpriced_calls, "call")
        screen.sentence(f"No price is known for {unpriced}. Add `prices` to the provider.", YELLOW)
    if budget.usd is not None and total.likely_nanos > to_nanos(budget.usd):
        screen.sentence(f"The budget of {money(to_nanos(budget.usd))} is likely to stop it early.", YELLOW)
    if budget.tokens is not None and total.likely_tokens > budget.tokens:
        screen.sentence(f"The budget of {budget.tokens:,} tokens is likely to stop it early.", YELLOW)
