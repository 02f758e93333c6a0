"""What one record says when another that it uses is deleted."""

import re

from playwright.async_api import expect

from tests.support.board_page import open_board
from tests.support.dialogs import button, submit
from tests.support.editing import make_scorer, read_board
from tests.support.evidence import make_dataset, make_suite, total
from tests.support.judging import make_rule
from tests.support.pages import navigate
from tests.support.running import make_lab, runnable_board


async def test_a_rule_becomes_a_scorer_and_both_can_be_deleted(page, api, fake, axe):
    board = await runnable_board(api, fake, scorers=["exact"])
    strict = await make_lab(api, fake, "strict")
    await make_rule(api, name="Tone")
    rule_id = await make_rule(api, name="Overtime", providerId=strict, model="harsh")
    await open_board(page, board)
    await page.get_by_role("button", name="Scorers").click()
    await button(page, "Add a scorer").click()
    await page.get_by_role("button", name=re.compile("^Rule")).click()
    await page.get_by_label("Rule", exact=True).and_(page.locator("select")).select_option("Overtime")
    await expect(page.get_by_label("Name", exact=True)).to_have_value("Overtime")
    await expect(page.get_by_label("Provider").locator(":checked")).to_have_text("The rule’s (strict)")
    await expect(page.get_by_label("Model").locator(":checked")).to_have_text("The rule’s (harsh)")
    await axe(page)
    await submit(page, "Add to the board")
    await expect(page.get_by_role("link", name="Overtime")).to_be_visible()
    assert "rule: Overtime" in (await api.request("GET", f"/api/v1/boards/{board['id']}/board.yaml")).text

    await button(page, "Options of exact").click()
    await page.get_by_role("menuitem", name="Delete…").click()
    await expect(page.get_by_role("dialog")).to_contain_text("It is taken off 1 board.")
    await submit(page, "Delete")
    await expect(button(page, "Options of exact")).to_have_count(0)
    assert [scorer["name"] for scorer in (await read_board(api, board))["scorers"]] == ["Overtime"]
    await button(page, "Options of Overtime").click()
    await page.get_by_role("menuitem", name="Take off the board").click()
    await expect(page.get_by_text("No scorer yet")).to_be_visible()

    await page.goto(f"/rules/{rule_id}")
    await button(page, "Options").click()
    await page.get_by_role("menuitem", name="Delete…").click()
    await expect(page.get_by_role("dialog")).to_contain_text("its scorer “Overtime”, on no board")
    await submit(page, "Delete")
    assert (await total(api, "rules"), await total(api, "scorers")) == (1, 0)


async def test_a_suite_and_a_rule_say_what_is_gone(page, api, fake, axe):
    lab = await make_lab(api, fake)
    await make_lab(api, fake, "other")
    rule_id = await make_rule(api, {"52 hours": "DENY"}, providerId=lab)
    await make_dataset(api, ["b"], "Unrelated")
    dataset_id = await make_dataset(api, ["a"])
    judge = await make_scorer(api, "Kind", "judge", config={"rubric": "Kind?", "provider": lab})
    version_id = await make_suite(api, dataset_id, [await make_scorer(api, "Same"), judge], tokenBudget=10**6)

    await page.goto("/settings/scorers")
    await button(page, "Delete Same").click()
    await submit(page, "Delete")
    await axe(page)
    await navigate(page, "Suites")
    await button(page, "Open in playground").click()
    await expect(page.get_by_role("dialog")).to_contain_text("lack the scorer “Same”, which has been deleted")

    await api.mutate("deleteDataset", id=dataset_id)
    await api.mutate("deleteProvider", id=lab)
    await page.keyboard.press("Escape")
    await page.get_by_role("link", name="Release").click()
    for gone in ("dataset “Tickets”", "scorer “Same”", "endpoint that “Kind” called"):
        await expect(page.get_by_text(f"{gone} has been deleted")).to_be_visible()
    await expect(button(page, "Open in playground")).to_be_disabled()
    await button(page, "New version").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog.get_by_role("option", name="Unrelated")).to_be_attached()
    await expect(dialog.get_by_label("Dataset").locator(":checked")).to_have_text("Choose a dataset")
    await expect(dialog).to_contain_text("“Same” has been deleted, so this version will lack its check")
    await axe(page)
    variants = [{"messages": [{"role": "user", "content": "{{input}}"}]}]
    [refusal] = await api.refused("runExperiment", suiteVersionId=version_id, variants=variants)
    assert refusal["message"] == "Check `Kind`: The provider has been deleted, or never existed."

    await page.goto(f"/rules/{rule_id}")
    await expect(page.get_by_text("judge has been deleted")).to_be_visible()
    await expect(button(page, "Run tests")).to_be_disabled()
    await button(page, "Edit").click()
    await expect(page.get_by_label("Provider").locator(":checked")).to_have_text("Deleted provider")
    await page.get_by_label("Provider").select_option("other")
    await submit(page, "Save")
    await expect(button(page, "Run tests")).to_be_enabled()
