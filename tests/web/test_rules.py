import threading
from dataclasses import replace

import pytest
from playwright.async_api import expect

from tests.support.board_page import cell, open_board
from tests.support.dialogs import button, submit
from tests.support.fake_provider import Answer
from tests.support.judging import STATEMENT, cases_of, judge, make_rule, run_tests, says, writes
from tests.support.pages import navigate
from tests.support.running import make_lab, run, runnable_board

DIFF = "--- a/pay.py\n+++ b/pay.py\n@@ -10,3 +10,3 @@\n start()\n-hours = 40\n+hours = <b>52</b>\n end()\n"
CASES = {"52 hours": "DENY", "40 hours": "ALLOW", "30 hours": "ALLOW"}


@pytest.fixture
async def lab(api, fake):
    fake.respond = judge
    return await make_lab(api, fake)


def row(page, name):
    return page.get_by_role("row", name=name)


async def test_cases_are_written_generated_accepted_and_run_live(page, api, fake, lab, axe):
    await page.goto("/rules")
    await expect(page.get_by_text("No rule yet")).to_be_visible()
    await axe(page)
    await button(page, "New rule").click()
    await page.get_by_label("Statement").fill(STATEMENT)
    await submit(page, "Create")
    await expect(button(page, "Run tests")).to_be_disabled()
    await axe(page)
    await button(page, "Add a case").click()
    await page.get_by_label("Name").fill("well over")
    await page.get_by_label("Sample").fill('{"overtime_hours": 52}')
    await axe(page)
    await submit(page, "Add")

    fake.respond = lambda call: Answer("Here are some ideas.")
    await button(page, "Generate cases").click()
    await page.get_by_label("How many").fill("2")
    await submit(page, "Generate")
    await expect(page.get_by_role("alert")).to_contain_text("No case was written")
    fake.respond = lambda call: writes("60 hours", "44 hours")
    await button(page, "Generate cases").click()
    await page.get_by_label("How many").fill("2")
    await submit(page, "Generate")
    await expect(page.get_by_text("2 generated cases to review")).to_be_visible()
    await button(page, "Accept new 0").click()
    await expect(page.get_by_text("1 generated case to review")).to_be_visible()

    gate = threading.Event()
    fake.respond = lambda call: replace(judge(call), gate=gate if "60 hours" in call.prompt else None)
    await button(page, "Run tests").click()
    await page.get_by_label("Budget, in dollars").fill("2")
    await submit(page, "Run")
    await expect(row(page, "well over")).to_contain_text("Deny, as expected")
    await expect(row(page, "new 0")).to_contain_text("Judging…")
    await axe(page)
    gate.set()
    await expect(page.get_by_role("region", name="track record")).to_contain_text("100% 2 of 2")
    await expect(row(page, "new 1")).to_contain_text("Allow, wrong")
    await axe(page)

    await button(page, "new 1").click()
    await expect(page.get_by_text("So ALLOW.")).to_be_visible()
    await page.get_by_label("Expected verdict").select_option("ALLOW")
    await submit(page, "Save and accept")
    await expect(row(page, "new 1")).to_contain_text("stale")
    assert [case["reviewed"] for case in await cases_of(api, page.url.rsplit("/", 1)[1])] == [True] * 3
    await navigate(page, "Rules")
    await expect(row(page, "Overtime")).to_contain_text("1 stale")
    await axe(page)


async def test_the_sandbox_marks_the_lines_at_fault(page, fake, lab, axe):
    fake.respond = lambda call: says(
        "DENY", locations=[{"file_path": "pay.py", "start_line": 11, "end_line": 11}]
    )
    await page.goto("/rules/sandbox")
    await page.get_by_label("Statement").fill(STATEMENT)
    await axe(page)
    await page.get_by_label("Sample", exact=True).fill(DIFF)
    await page.keyboard.press("Control+Enter")
    await expect(page.locator("mark")).to_have_text("11+hours = <b>52</b>")
    await axe(page)

    fake.respond = lambda call: Answer("Let me think...")
    await button(page, "Facts").click()
    await expect(page.get_by_text("from before your edits")).to_be_visible()
    await button(page, "Judge").click()
    await expect(page.get_by_role("alert")).to_be_visible()
    fake.respond = lambda call: says("DENY")
    await button(page, "Judge").click()
    await button(page, "Save as a rule").click()
    await submit(page, "Create")
    await expect(button(page, "Keep as a test case")).to_be_visible()
    await page.get_by_role("link", name=STATEMENT).click()
    await expect(page.get_by_role("region", name="Statement")).to_have_text(STATEMENT)
    await page.go_back()
    await expect(page.get_by_label("Sample", exact=True)).to_have_value(DIFF)


async def test_judges_are_compared(page, api, visit, lab, axe):
    await page.goto(f"/rules/{await make_rule(api, CASES)}?view=judges")
    await button(page, "Compare judges").click()
    second = page.get_by_role("group", name="Judge B")
    await second.get_by_label("Model", exact=True).select_option("Another model…")
    await second.get_by_label("Model name").fill("harsh")
    await axe(page)
    await submit(page, "Compare")
    judges = page.get_by_role("table", name="Judges")
    await expect(row(judges, "harsh")).to_contain_text("100% 2 of 2 (34% to 100%)")
    await expect(row(judges, "small")).to_contain_text("0% 0 of 2 (0% to 66%)")
    await expect(row(judges, "small")).to_contain_text("$0.0")
    await row(page, "40 hours").get_by_role("button", name="wrong").click()
    await expect(page.get_by_text("So DENY.", exact=True)).to_be_visible()

    dashboard = await visit(await api.as_role("dashboard"), page.url, color_scheme="dark")
    await expect(dashboard.get_by_role("table", name="Verdicts")).to_be_visible()
    for name in ("Run tests", "Compare judges", "Edit"):
        await expect(button(dashboard, name)).to_be_disabled()
    await axe(dashboard)


async def test_a_board_shows_the_track_record_and_corrects_the_judge(page, api, fake, axe):
    fake.respond = lambda call: judge(call) if "<facts-" in call.prompt else Answer(call.prompt)
    rule_id = await make_rule(api, CASES, name="overtime")
    board = await runnable_board(api, fake, rows=["90 minutes"], scorers=[("rule", {"rule": "overtime"})])
    await run_tests(api, rule_id)
    await run(api, board)
    await open_board(page, board)
    await expect(page.get_by_text("caught 1 of 1 violation")).to_contain_text("0 false alarms in 2")
    await cell(page, 1, "A").click()
    await button(page, "Options of the cell").click()
    await page.get_by_role("menuitem", name="Make a test case").click()
    await expect(page.get_by_text("The judge said: Deny")).to_be_visible()
    await axe(page)
    await submit(page, "Add the case")
    made = (await cases_of(api, rule_id, "origin sampleInput expectedVerdict"))[-1]
    assert made == {"origin": "CELL", "sampleInput": "90 minutes", "expectedVerdict": "ALLOW"}

    await button(page, "Options of the cell").click()
    await page.get_by_role("menuitem", name="Make a test case").click()
    await page.get_by_label("The right verdict").select_option("DENY")
    await button(page, "Add the case").click()
    await expect(page.get_by_role("dialog", name="Reverse an existing case?")).to_contain_text(
        "expects ALLOW"
    )
    assert (await cases_of(api, rule_id))[-1]["expectedVerdict"] == "ALLOW"
    await button(page, "Replace its verdict").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert (await cases_of(api, rule_id))[-1]["expectedVerdict"] == "DENY"


@pytest.mark.parametrize("environment", [{"PROOFBOARD_OUTAGE_WAIT": "0"}], indirect=True)
async def test_a_failed_test_and_a_stale_comparison_are_shown_as_such(page, api, fake, lab, axe):
    rule_id = await make_rule(api, CASES)
    await run_tests(api, rule_id, judges=[{"providerId": lab}, {"providerId": lab, "model": "harsh"}])
    fake.respond = lambda call: Answer(status=503)
    await run_tests(api, rule_id)
    await page.goto(f"/rules/{rule_id}")
    record = page.get_by_role("region", name="track record")
    await expect(record).to_contain_text("100% 3 of 3")
    await expect(record).to_contain_text("The last test gave no verdict on 3 cases")
    await expect(row(page, "52 hours")).to_contain_text("Deny, as expected")
    await axe(page)
    await button(page, "Judges side by side").click()
    await expect(page.get_by_role("table", name="Judges")).to_be_visible()
    await expect(page.get_by_text("Stale: the rule")).to_have_count(0)
    await button(page, "Edit").click()
    await page.get_by_role("dialog").get_by_label("Statement").fill("No overtime.")
    await submit(page, "Save")
    await expect(page.get_by_text("Stale: the rule")).to_be_visible()
