"""Lists that have grown long."""

import asyncio

from playwright.async_api import expect

from tests.support.dialogs import button, submit
from tests.support.editing import make_endpoint, make_provider, make_scorer
from tests.support.evidence import make_dataset, rows_in
from tests.support.pages import navigate


async def test_a_row_is_found_and_a_new_one_joins_the_split_in_view_with_its_fields_in_order(page, api, axe):
    rows = [{"question": f"Where is order {number}?", "context": "None"} for number in range(1, 501)]
    dataset_id = await make_dataset(api, rows, split="train")
    await page.goto(f"/datasets/{dataset_id}?split=train")
    first = page.get_by_role("row").nth(1)
    await page.get_by_label("Go to row").fill("400")
    await expect(first).to_contain_text("order 400?")
    await button(page, "Next").click()
    await expect(first).to_contain_text("order 450?")
    await page.get_by_label("Go to row").clear()
    await page.get_by_label("Search rows").fill("ORDER 377")
    await expect(page.get_by_role("row")).to_have_count(2)
    await axe(page)
    await button(page, "Edit row 377").click()
    await page.get_by_label("context").fill("Late")
    await submit(page, "Save")
    await page.get_by_label("Search rows").fill("refund")
    await expect(page.get_by_text("No row matches.")).to_be_visible()

    await button(page, "Add a row").click()
    await page.get_by_label("question").fill("A refund?")
    await page.get_by_label("context").fill("Broken")
    await submit(page, "Add")
    await expect(first).to_contain_text("A refund?")
    assert (await rows_in(api, dataset_id))[-1]["split"] == "train"
    await button(page, "Export").click()
    async with page.expect_download() as started:
        await page.get_by_role("menuitem", name="CSV").click()
    lines = (await (await started.value).path()).read_text("utf-8-sig").splitlines()
    assert lines[0] == "question,context,expected_output,split"
    assert (lines[377], lines[-1]) == ("Where is order 377?,Late,,train", "A refund?,Broken,,train")


async def test_pickers_search_and_settings_are_paged(page, api, axe):
    oldest = await make_dataset(api, ["a"], "Refunds")
    await make_scorer(api, "Polite")
    await asyncio.gather(*(make_dataset(api, name=f"Batch {number}") for number in range(200)))
    for number in range(51):
        name = f"n{number:02}"
        await asyncio.gather(
            *(make(api, name) for make in (make_scorer, make_provider, make_endpoint)),
            api.mutate("createRole", name=name, permissions=[]),
        )

    await page.goto("/suites")
    await button(page, "New suite").click()
    await page.get_by_label("Name").fill("Release")
    await page.get_by_label("Search scorers").fill("polite")
    await page.get_by_label("Polite (v1)").check()
    await page.get_by_role("combobox", name="Dataset").click()
    await expect(page.get_by_text("There are more. Type to find them.")).to_be_visible()
    await axe(page)
    await page.keyboard.type("refu")
    await expect(page.get_by_role("menuitemradio")).to_have_text(["Refunds (1 row)"])
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("combobox", name="Dataset")).to_contain_text("Refunds")
    await submit(page, "Create")
    assert oldest in await page.get_by_role("link", name="Refunds, version 1").get_attribute("href")

    await navigate(page, "Settings")
    for tab, title in {"Providers": "Providers", "Endpoints": "Endpoints", "Keys and roles": "Roles"}.items():
        await page.get_by_role("link", name=tab).click()
        table = page.get_by_role("table", name=title)
        await expect(table.get_by_role("row")).to_have_count(51)
        await button(page, "Next").click()
        await expect(table).to_contain_text("n50")
        await page.get_by_label(f"Search {title.lower()}").fill("n07")
        await expect(table.locator("strong")).to_have_text(["n07"])
