"""`spend.read` guards what the organization has spent and may spend. A result's cost goes with the result."""

import json
import re

from graphql import get_named_type, is_object_type

from tests.permissions.entries import CALLS, READS
from tests.permissions.test_walk import WRITER, fields_in
from tests.permissions.walking import send, with_endless_run
from tests.support.selections import roots, served

GUARDED = {
    *("Organization.credit", "Organization.markupPercent"),
    *("Query.spend", "Spend.cost", "Spend.listCost", "Spend.unpricedCalls"),
}
OPEN = {
    *("Run.spent", "Run.unpricedCalls", "Budget.usd", "ColumnSummary.cost", "ColumnSummary.judgeCost"),
    *("ColumnSummary.costPerAnswer", "Step.cost", "Estimate.reservedPerRow"),
    *("ColumnVersionResult.costPerAnswer", "PromptEvidence.costPerAnswer"),
    *("Cell.cost", "Trial.cost", "Score.cost", "Trace.cost", "JudgeReport.cost"),
    *("RuleEvaluation.cost", "ScratchAnswer.cost", "Provider.prices", "Endpoint.callPrice"),
    *("Outlay.likelyCost", "Outlay.worstCost", "Outlay.unpricedCalls"),
}
# Open too, but only to those who manage providers.
OF_CHECKS = {"ProviderCheck.cost"}
ABOUT_MONEY = re.compile("cost|spen[dt]|credit|markup|price|usd|billed(?!Tokens)", re.IGNORECASE)


def test_every_field_about_money_is_either_guarded_or_open():
    assert {
        f"{kind.name}.{name}"
        for kind in served().type_map.values()
        if is_object_type(kind)
        for name, field in kind.fields.items()
        if get_named_type(field.type).name == "Decimal" or ABOUT_MONEY.search(name)
    } == GUARDED | OPEN | OF_CHECKS


async def test_a_key_without_it_sees_each_results_cost_and_no_total(api, fake, ids):
    ids = await with_endless_run(api, fake, ids)
    client = await api.with_permissions("dataset.read_body", *(set(WRITER) - {"spend.read"}))
    calls = [entry for entry in CALLS if entry.name in ("evaluateRule", "scratchRun")]
    shown, refused = set(), set()
    for entry in READS + calls:
        if entry.is_route or not entry.allows("editor"):
            continue
        outcome = await send(client, entry, ids)
        root = getattr(served(), f"{roots()[entry.name][0]}_type")
        shown |= {name for name, value in fields_in(root, outcome.data) if value is not None}
        if outcome.codes:
            refused |= {error["path"][-1] for error in json.loads(outcome.text)["errors"]}
    assert shown & (GUARDED | OPEN) == OPEN
    assert refused == {"spend", "credit", "markupPercent"}


async def test_routes_and_downloads_are_the_same_without_it(api, ids):
    holder = await api.with_permissions("dataset.read_body", *WRITER)
    client = await api.with_permissions("dataset.read_body", *(set(WRITER) - {"spend.read"}))
    for entry in READS:
        # A workbook holds the time at which it was written.
        if entry.is_route and entry.values["parameters"].get("format") != "xlsx":
            assert await send(client, entry, ids) == await send(holder, entry, ids), entry.name
