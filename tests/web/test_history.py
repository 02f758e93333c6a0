from playwright.async_api import expect

from tests.support.dialogs import button
from tests.support.fake_provider import Answer
from tests.support.running import ended, make_lab


async def submit_run(api, right, **options):
    """As `run --server` does. `bot` gets the first `right` of 20 rows right."""
    columns = [
        {"name": name, "messages": [{"role": "user", "content": f"{count} {{{{input}}}}"}]}
        for name, count in (("bot", right), ("other", 5))
    ]
    cases = [{"input": str(row), "expected_output": "yes", "metadata": None} for row in range(20)]
    file = {
        "name": "support",
        "columns": columns,
        "cases": cases,
        "scorers": [{"name": "exact", "kind": "exact"}],
    }
    reply = await api.request("POST", "/api/v1/runs", {"file": file, **options})
    return (await ended(api, reply.json["id"]))["id"]


async def test_labelled_runs_are_plotted_and_any_two_compared(page, api, fake, axe):
    fake.respond = lambda call: Answer(
        "yes" if int(call.prompt.split()[1]) < int(call.prompt.split()[0]) else "no"
    )
    await make_lab(api, fake)
    await submit_run(api, 10, label="main", commit="a" * 40)
    await submit_run(api, 19, label="main", commit="b" * 40)
    branch = await submit_run(api, 7, against={"source": "main"}, commit="c" * 40, branch="shorter")

    await page.goto(f"/runs/{branch}")
    await expect(page.get_by_role("region", name="Verdict")).to_contain_text(
        "is worse than baseline: -60 points"
    )
    await expect(page.get_by_text("shorter · ccccccc")).to_be_visible()
    await page.get_by_role("link", name="History").click()
    await page.get_by_role("link", name="support").click()
    await button(page, "History").click()

    plot = page.get_by_role("img", name="exact over 2 runs")
    await expect(plot).to_contain_text("aaaaaaabbbbbbb")
    points = ["bot: 50% (30% to 70%)", "bot: 95% (76% to 99", "other: 25%", "other: 25%"]
    await expect(plot.locator("title")).to_contain_text(points)
    await axe(page)

    await page.get_by_label("Only labelled runs").uncheck()
    await button(page.get_by_role("row", name="shorter"), "Label").click()
    await page.get_by_role("textbox", name="Label").fill("tried")
    await button(page, "Save").click()
    # The earlier answers in front of that run are no series.
    await expect(page.get_by_role("img", name="exact over 3 runs").locator("circle")).to_have_count(6)

    for commit in ("ccccccc", "aaaaaaa"):
        await page.get_by_role("checkbox", name=commit).check()
    await button(page, "Compare two runs").click()
    await page.get_by_text("Regressed 3").click()
    await expect(page.get_by_role("table", name="Results").locator("tbody tr")).to_contain_text(
        ["7", "8", "9"]
    )
    await axe(page)
    await page.get_by_label("Candidate’s column").select_option(label="other")
    await expect(page.get_by_text("Regressed 5")).to_be_visible()
    await page.get_by_role("link", name="Swap").click()
    await expect(page.get_by_text("Improved 5")).to_be_visible()

    await page.set_viewport_size({"width": 390, "height": 800})
    await page.get_by_role("link", name="The board’s history").click()
    await expect(page.get_by_role("table", name="Runs")).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollWidth") == 390

    query = (
        'query($id: ID!) { compareRuns(baselineId: $id, candidateId: $id, baselineColumn: "Z") { notes } }'
    )
    assert await api.error_codes(query, id=branch) == ["INVALID"]
