"""What the page says before and after paid work, and the numbers and files that it lets through."""

from playwright.async_api import expect

from tests.support.api import eventually
from tests.support.board_page import cell, open_board, run_button
from tests.support.dialogs import button, submit
from tests.support.editing import read
from tests.support.evidence import make_dataset
from tests.support.fake_provider import Answer
from tests.support.judging import judge, make_rule, writes
from tests.support.pages import navigate
from tests.support.running import make_lab, runnable_board


async def test_a_suite_refuses_wrong_numbers_and_is_estimated_and_capped_in_dollars(page, api, fake):
    dataset_id = await make_dataset(api, [(f"word{number}", "yes") for number in range(10)])
    await runnable_board(api, fake, scorers=["exact"])
    await page.goto("/suites")
    await button(page, "New suite").click()
    await page.get_by_label("Name").fill(" ")
    await page.get_by_label("Dataset", exact=True).select_option(dataset_id)
    await page.get_by_label("exact (v1)").check()
    await page.get_by_label("Confidence").fill("100")
    await expect(page.get_by_text("This must be at most 99.99.")).to_be_visible()
    await page.get_by_label("Confidence").fill("95")
    await button(page, "Create").click()
    await expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    assert (await read(api, "dataset", dataset_id, "versions { totalCount }"))["versions"]["totalCount"] == 0
    await page.get_by_label("Name").fill("Release")
    await submit(page, "Create")

    fake.respond = lambda call: Answer("yes", usage={"input": 1, "output": 1_000})
    await button(page, "Review").click()
    await button(page, "Run an experiment").click()
    await expect(page.get_by_role("row", name="Models")).to_contain_text("10")
    await expect(page.get_by_text("A row reserves up to $0.002")).to_be_visible()
    await page.get_by_label("Budget, in dollars").fill("0.001")
    await expect(page.get_by_text("This budget is too small")).to_be_visible()
    assert not fake.calls
    await page.get_by_label("Budget, in dollars").fill("0,005")
    page.tolerated.append("ERR_FAILED")
    lost = []

    async def lose_the_first_answer(route):
        if "runExperiment" in route.request.post_data and not lost:
            lost.append(await route.fetch())
            await route.abort()
        else:
            await route.continue_()

    await page.route("**/graphql", lose_the_first_answer)
    await submit(page, "Run")
    notice = page.get_by_text("The budget ran out. 2 of 10 cells finished, for $0.004.")
    await expect(notice).to_contain_text("first reserves its worst case")
    assert (len(lost), len(fake.calls)) == (1, 2)
    await page.unroute_all(behavior="wait")


async def test_rule_work_is_estimated_and_named_and_repeated_cases_are_reported(page, api, fake):
    await make_lab(api, fake)
    rule_id = await make_rule(api, {"50 hours": "DENY", "40 hours": "ALLOW"}, name="Overtime")
    fake.respond = judge
    await page.goto(f"/rules/{rule_id}")
    await button(page, "Run tests").click()
    await expect(page.get_by_role("row", name="Judges 2 ")).to_contain_text("$")
    await submit(page, "Run")
    await expect(page.get_by_text("The judge is right")).to_be_visible()

    for samples, message in [
        (["50 hours"], "the model only repeated cases that the rule has already. The job cost $"),
        (["50 hours", "60 hours"], "The model wrote only 1 of the 6 new cases."),
    ]:
        fake.respond = lambda call, samples=samples: writes(*samples)
        await button(page, "Generate cases").click()
        await expect(page.get_by_role("row", name="Judges 1 ")).to_be_visible()
        await submit(page, "Generate")
        await expect(page.get_by_text(message)).to_be_visible()
    await navigate(page, "Wall")
    await expect(page.get_by_role("article", name="Overtime")).to_have_count(3)


async def test_a_board_takes_no_wrong_budget_and_a_file_with_two_expected_headers_is_mapped(page, api, fake):
    board = await runnable_board(api, fake)
    await open_board(page, board)
    await page.get_by_title("Estimate, budget and run options").click()
    await page.get_by_label("Budget in dollars").press_sequentially("0,50")
    await button(page, "Budget $0.50").click()
    no_number = "This must be a number, such as 1500 or 0.5."
    for typed, fault in [("1500.5", "This must be a whole number."), ("5k", no_number)]:
        await page.get_by_title("Estimate, budget and run options").click()
        await page.get_by_label("Budget in tokens").fill("")
        await page.get_by_label("Budget in tokens").press_sequentially(typed)
        await expect(page.get_by_label("Budget in tokens")).to_have_accessible_description(fault)
        await run_button(page).click()
        await expect(
            page.get_by_text(f"Correct “Budget in tokens” in the run options. {fault}")
        ).to_be_visible()
    await page.reload()
    await run_button(page).click()
    await expect(page.get_by_text("Correct “Budget in tokens”")).to_be_visible()
    assert not fake.calls

    await button(page, "Add rows").click()
    await page.get_by_role("menuitem", name="Import").click()
    content = b"question,expected,Expected Output\nWhy?,old,new\n"
    await page.get_by_label("Row file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
    )
    await expect(page.get_by_text("each mean the expected output")).to_be_visible()
    preview, expected = page.get_by_role("table", name="Preview"), page.get_by_label("expected", exact=True)
    await expected.select_option("expectedOutput")
    await expect(preview).to_contain_text("old")
    await expected.select_option("unused")
    await expect(preview).not_to_contain_text("old")
    await expect(expected).to_have_value("unused")
    await page.get_by_label("Expected Output", exact=True).select_option("expectedOutput")
    await expect(preview).to_contain_text("new")
    await page.get_by_role("dialog").locator("[type=submit]").click()
    await expect(cell(page, 3, "expected")).to_have_text("new")


async def test_a_click_in_the_middle_of_a_rows_number_opens_the_row_and_runs_nothing(page, api, fake):
    await open_board(page, await runnable_board(api, fake))
    await cell(page, 1, "number").hover()
    await expect(button(page, "Run this row")).to_be_visible()
    await cell(page, 1, "number").click()
    await expect(page.get_by_role("complementary", name="Row 1")).to_be_visible()
    assert not fake.calls

    async with page.expect_request(lambda sent: "runBoard" in (sent.post_data or "")):
        await button(page, "Run this row").click()


async def test_a_large_board_reads_what_is_in_view_and_is_estimated_on_request(page, api, fake):
    board = await runnable_board(api, fake, rows=[str(row) for row in range(2_001)])
    options = f"localStorage.setItem('proofboard.run.{board['id']}', JSON.stringify({{repeats: 10}}))"
    await page.add_init_script(options)
    asked = []
    page.on("request", lambda request: asked.append(request.post_data or ""))
    await open_board(page, board)
    await expect(page.get_by_text("Add a scorer")).to_be_visible()
    await expect(run_button(page)).to_have_text("Run· 20,010 cells")
    # The rows at the end do not wait for those that were jumped over.
    held = []
    await page.route(
        "**/graphql",
        lambda route: (
            held.append(route) if '"offset":1000,' in route.request.post_data else route.continue_()
        ),
    )
    await page.get_by_role("grid").evaluate("(grid) => grid.scrollTop = grid.scrollHeight * 1010 / 2001")
    await eventually(lambda: held)
    await page.get_by_role("grid").press("Control+End")
    await expect(cell(page, 2_001, "input")).to_have_text("2000")
    assert not any("BoardEstimate" in body for body in asked)
    await page.get_by_title("Estimate, budget and run options").click()
    await expect(run_button(page)).to_contain_text("about $")
