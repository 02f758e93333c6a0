"""While a dialog is open, someone else edits the same record. Both edits must stay."""

import json

from playwright.async_api import expect

from tests.support.dialogs import button, submit
from tests.support.editing import make_endpoint, make_scorer, read
from tests.support.evidence import make_dataset, rows_in
from tests.support.judging import make_rule
from tests.support.pages import go
from tests.support.running import make_lab

SMALL = {"input": 1, "output": 2}


async def start(page):
    await page.goto("/settings/providers")
    await expect(page.get_by_role("heading", name="Providers")).to_be_visible()


async def test_settings_keep_both_edits(page, api, fake):
    lab = await make_lab(api, fake, apiKey="sk-lab", prices={"small": SMALL}, enabledModels=["small"])
    await make_endpoint(api, url=fake.endpoint_url, headers=[{"name": "X-Key", "value": "secret"}])
    [endpoint] = (await api.query("{ endpoints { id } }"))["endpoints"]
    await api.mutate("createRole", name="ci", permissions=["playground.get"])
    tool = {"type": "function", "function": {"name": "find", "description": "Finds."}}
    tool_id = (await api.mutate("createTool", "tool { id }", definition=tool))["tool"]["id"]
    await start(page)

    await button(page, "Models and prices").click()
    prices = {"small": SMALL | {"output": 3}, "large": SMALL}
    await api.mutate("updateProvider", id=lab, prices=prices, enabledModels=["small", "large"])
    await page.get_by_label("Input price of small", exact=True).clear()
    await page.keyboard.type("0.05")
    await submit(page, "Save")
    await button(page, "Options of lab").click()
    await page.get_by_role("menuitem", name="Edit").click()
    await api.mutate("updateProvider", id=lab, concurrency=3)
    await page.get_by_label("Name", exact=True).fill("vendor")
    await submit(page, "Save")
    assert await read(api, "provider", lab, "name concurrency hasKey prices enabledModels") == {
        "name": "vendor",
        "concurrency": 3,
        "hasKey": True,
        "prices": {"small": {"input": 0.05, "output": 3}, "large": SMALL},
        "enabledModels": ["small", "large"],
    }

    await go(page, "/settings/endpoints")
    await button(page, "Edit app").click()
    await api.mutate("updateEndpoint", id=endpoint["id"], replyPath="text")
    await page.get_by_label("Price of a call").fill("0.5")
    await page.get_by_label("Conditions").fill('{"german": {"locale": "de"}}')
    await submit(page, "Save")
    [saved] = (await api.query("{ endpoints { replyPath callPrice headerNames conditions { name } } }"))[
        "endpoints"
    ]
    assert float(saved.pop("callPrice")) == 0.5
    assert saved == {"replyPath": "text", "headerNames": ["X-Key"], "conditions": [{"name": "german"}]}

    await go(page, "/settings/tools")
    await button(page, "Edit find").click()
    renamed = json.loads(json.dumps(tool).replace('"find"', '"seek"'))
    await api.mutate("updateTool", id=tool_id, definition=renamed)
    await page.get_by_label("Definition").fill(json.dumps(tool).replace("Finds.", "Looks."))
    await submit(page, "Save")
    await expect(page.get_by_role("row", name="seek Looks.")).to_be_visible()

    await go(page, "/settings/keys")
    await button(page, "Edit ci").click()
    await api.mutate("updateRole", name="ci", permissions=["playground.list"])
    await page.get_by_role("dialog").get_by_label("spend.read").check()
    await submit(page, "Save")
    roles = {
        role["name"]: role["permissions"]
        for role in (await api.query("{ roles { name permissions } }"))["roles"]
    }
    assert sorted(roles["ci"]) == ["playground.list", "spend.read"]

    await api.mutate("updateOrganization", credit="5")
    await go(page, "/settings/organization")
    await page.get_by_label("Credit left").fill("50")
    # The credit falls while runs spend it, which is nobody's edit.
    await api.mutate("updateOrganization", markupPercent=7, credit="4")
    await button(page, "Save").click()
    await expect(page.get_by_label("Markup")).to_have_value("7")
    saved = (await api.query("{ viewer { organization { credit } } }"))["viewer"]["organization"]
    assert float(saved["credit"]) == 50


async def test_a_scorer_a_rule_and_its_case_keep_both_edits_and_a_conflict_is_asked(page, api, fake, axe):
    await make_lab(api, fake)
    scorer_id = await make_scorer(api, "Kind", "judge", config={"rubric": "Kind?"})
    rule_id = await make_rule(api, {"52 hours": "DENY"}, name="Overtime")
    await start(page)

    await go(page, "/settings/scorers")
    await button(page, "Edit Kind").click()
    await api.mutate("updateScorer", id=scorer_id, name="Polite", config={"rubric": "Kind?", "negate": True})
    await page.get_by_label("Rubric").fill("Polite?")
    await submit(page, "Save")
    saved = await read(api, "scorer", scorer_id, "name config")
    assert saved == {"name": "Polite", "config": {"rubric": "Polite?", "negate": True}}

    await go(page, f"/rules/{rule_id}")
    await button(page, "Edit").click()
    await api.mutate("updateRule", id=rule_id, statement="Theirs.", modality="SHOULD")
    await page.get_by_role("textbox", name="Statement").fill("Mine.")
    await page.get_by_label("Severity").select_option("LOW")
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Theirs.")
    await axe(page)
    await submit(page, "Take theirs")
    text = "statement modality severity"
    assert list((await read(api, "rule", rule_id, text)).values()) == ["Theirs.", "SHOULD", "LOW"]

    cases = "testCases { nodes { id name sampleInput } }"
    [case] = (await read(api, "rule", rule_id, cases))["testCases"]["nodes"]
    await button(page, case["name"]).click()
    await api.mutate("updateRuleTestCase", id=case["id"], name="Long")
    await page.get_by_label("Sample", exact=True).fill("60 hours")
    await submit(page, "Save")
    saved = (await read(api, "rule", rule_id, cases))["testCases"]["nodes"]
    assert saved == [case | {"name": "Long", "sampleInput": "60 hours"}]

    await go(page, f"/rules/sandbox?rule={rule_id}")
    await page.get_by_label("Statement").fill("Tried.")
    await api.mutate("updateRule", id=rule_id, severity="HIGH")
    await button(page, "Save to the rule").click()
    await submit(page, "Save")
    assert list((await read(api, "rule", rule_id, text)).values()) == ["Tried.", "SHOULD", "HIGH"]


async def test_a_dataset_row_keeps_both_edits_its_order_and_its_numbers_and_waits_offline(page, api):
    fields = {"question": "Why?", "2024": "Year", "id": 1234567890123456789, "weight": 1.0, "context": "None"}
    dataset_id = await make_dataset(api, [fields])
    [row] = (await read(api, "dataset", dataset_id, "rows { nodes { id } }"))["rows"]["nodes"]
    await page.goto(f"/datasets/{dataset_id}")
    await button(page, "Edit row 1").click()
    theirs = fields | {"context": "Late"}
    await api.mutate("updateDatasetRow", id=row["id"], row={"input": theirs, "split": "test"})
    await page.get_by_label("question").fill("How?")
    await submit(page, "Save")
    [saved] = await rows_in(api, dataset_id)
    assert json.dumps(saved["input"]) == json.dumps(theirs | {"question": "How?"})
    assert saved["split"] == "test"

    await button(page, "Options").click()
    await page.get_by_role("menuitem", name="Rename…").click()
    await api.mutate("renameDataset", id=dataset_id, name="Theirs")
    await page.get_by_label("Name", exact=True).fill("Mine")
    await button(page, "Rename").click()
    await submit(page, "Keep mine")
    await expect(page.get_by_role("heading", name="Mine")).to_be_visible()

    page.tolerated.append("ERR_INTERNET_DISCONNECTED")
    await button(page, "Add a row").click()
    await page.get_by_label("question").fill("Offline?")
    await page.context.set_offline(True)
    await button(page.get_by_role("dialog"), "Add").click()
    await expect(page.get_by_role("dialog")).to_contain_text("The server cannot be reached")
    await page.context.set_offline(False)
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert [one["input"]["question"] for one in await rows_in(api, dataset_id)] == ["How?", "Offline?"]
