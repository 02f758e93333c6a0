from playwright.async_api import expect

from tests.support.editing import make_scorer
from tests.support.fake_provider import Answer
from tests.support.running import run, runnable_board

MESSAGES = [
    {"role": "system", "content": "Answer {{politely}}."},
    {"role": "user", "content": "Where is my order?"},
]


async def test_traces_are_listed_read_scored_and_opened_in_the_playground(page, api, fake, visit, axe):
    await page.goto("/traces")
    await expect(page.get_by_text("No trace yet")).to_be_visible()
    await axe(page)

    verdict = '{"reasoning": "It greets.", "value": true}'
    fake.respond = lambda call: Answer(verdict if call.model == "large" else "<b>Hello</b>")
    judge = ("judge", {"rubric": "It is polite.", "model": "large"})
    await run(api, await runnable_board(api, fake, rows=["Hi"], scorers=[judge]))
    await make_scorer(api, "quick", "latency", config={"max_ms": 500})
    call = {"model": "small", "messages": MESSAGES, "output": "On its way.", "latencyMs": 300}
    await api.mutate("recordTrace", name="support", **call)
    await api.mutate("updateOrganization", capturePolicy="METADATA_ONLY")
    await api.mutate("recordTrace", name="bare", **call)

    await page.reload()
    await expect(page.get_by_role("row", name="bare").get_by_role("button")).to_be_disabled()
    await expect(page.get_by_role("cell", name="<b>Hello</b>")).to_be_visible()
    await axe(page)
    await page.get_by_role("link", name="Prompt 1").click()
    await expect(page.get_by_text("It greets.")).to_be_visible()
    await axe(page)
    await page.get_by_role("link", name="The judge").click()
    await expect(page.get_by_text("It is polite.")).to_be_visible()
    await axe(page)

    await page.get_by_role("link", name="Traces").click()
    await page.get_by_role("link", name="support").click()
    await page.get_by_role("button", name="Score…").click()
    await page.get_by_label("quick").check()
    await page.get_by_label("judge").check()
    await page.get_by_role("button", name="Score", exact=True).click()
    await expect(page.get_by_text("Took 300 ms.")).to_be_visible()
    await expect(page.get_by_text("capture policy shows no judge")).to_be_visible()
    await axe(page)

    dashboard = await visit(await api.as_role("dashboard"), page.url, color_scheme="dark")
    await expect(dashboard.get_by_role("button", name="Open in playground")).to_be_disabled()
    await axe(dashboard)
    assert "my order" not in await dashboard.content()

    await page.get_by_role("button", name="Open in playground").click()
    await expect(page.get_by_label("Board name")).to_have_value("Trace: support")
    await expect(page.get_by_text("Where is my order?")).to_be_visible()
