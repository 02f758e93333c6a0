import re

from playwright.async_api import expect

from tests.support.editing import make_scorer
from tests.support.fake_provider import Answer
from tests.support.pages import navigate
from tests.support.running import run, runnable_board
from tests.support.spans import chat, send, span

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

    await navigate(page, "Traces")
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


async def test_filters_page_and_scroll_position_outlast_back_and_a_reload(api, fake, visit, axe):
    fake.respond = lambda call: Answer("fine", status=400 if call.prompt == "Été 7" else 200)
    rows = [*(f"Été {number}" for number in range(80)), "Winter"]
    await run(api, await runnable_board(api, fake, rows=rows))
    page = await visit(api, "/traces", viewport={"width": 390, "height": 700}, timezone_id="Asia/Tokyo")
    links, main = page.get_by_role("link", name="Prompt 1"), page.get_by_role("main")
    await page.get_by_label("Model").select_option("small")
    await page.get_by_label("Board", exact=True).select_option(label="Triage")
    await expect(page.get_by_label("Board", exact=True)).not_to_have_value("")
    await page.get_by_label("Since").fill("2020-01-01T09:00")
    await page.get_by_label("Text").fill("éTÉ")
    await page.keyboard.press("Enter")
    await expect(page).to_have_url(re.compile("since=2020-01-01T00"))
    await page.get_by_role("button", name="Next").click()
    await expect(links).to_have_count(30)
    await axe(page)
    assert await main.evaluate("main => main.scrollWidth <= main.clientWidth")

    await links.last.scroll_into_view_if_needed()
    place = await main.evaluate("main => main.scrollTop")
    await links.last.click()
    await expect(page.get_by_role("heading", name="Prompt 1")).to_be_visible()
    for come_back in (page.go_back, page.reload):
        await come_back()
        await expect(links).to_have_count(30)
        await expect(main).to_have_js_property("scrollTop", place)
        await expect(page.get_by_label("Text")).to_have_value("éTÉ")
        await expect(page.get_by_label("Since")).to_have_value("2020-01-01T09:00")
    assert place > 700

    await page.get_by_label("Outcome").select_option(label="Failed")
    await expect(page.get_by_role("row", name="Input Été 7 Output Bad request")).to_be_visible()
    await expect(links).to_have_count(1)
    await page.get_by_label("Source").select_option(label="Judges")
    await expect(page.get_by_text("No trace matches")).to_be_visible()
    await page.get_by_role("button", name="Clear").click()
    await expect(links).to_have_count(50)
    await expect(page.get_by_label("Text")).to_have_value("")


async def test_production_traces_go_from_a_new_key_to_a_verdict(page, api, fake, axe):
    fake.respond = lambda call: Answer('{"reasoning": "Alike.", "winner": "tie"}')
    await api.mutate("createProvider", name="lab", kind="openai", baseUrl=fake.url, defaultModel="small")
    await page.goto("/traces")
    await page.get_by_role("button", name="Send traces…").click()
    await page.get_by_role("button", name="Make a key").click()
    sender = api.with_key((await page.get_by_text("%20pb_").inner_text()).split("%20")[1].split()[0])
    await axe(page)
    await send(sender, chat("Where is it?", "On its way."), chat("Broken", status={"code": 2}), span({}))
    await page.keyboard.press("Escape")
    await send(sender, chat("Elsewhere"), service="billing")
    await page.get_by_role("button", name="Filter", exact=True).click()
    await expect(page.get_by_role("link", name="chat")).to_have_count(3)

    await page.goto("/traces?service=shop")
    await expect(page.get_by_text("3 model calls, 0 sent again, 1 other span dropped")).to_be_visible()
    await expect(page.get_by_role("link", name="chat")).to_have_count(2)
    await page.get_by_role("button", name="Make a dataset…").click()
    await page.get_by_role("button", name="Make the dataset").click()
    await expect(page.get_by_role("dialog", name="Made 1 row, and left out 1 trace")).to_be_visible()
    await expect(page).to_have_url(re.compile("/datasets/"))

    await page.goto("/traces?service=shop&failed=false")
    await page.get_by_role("button", name="Try another model…").click()
    await axe(page)
    await page.get_by_role("button", name="Make the board").click()
    await expect(page.get_by_label("Board name")).to_have_value("Can we switch to small?")
    await expect(page.get_by_text("messages Where is it?")).to_be_visible()
    await page.get_by_role("button", name=re.compile(r"^Run( ·|$)")).click()
    await expect(page.get_by_text("tie", exact=True).first).to_be_visible()
    assert fake.calls[0].prompt == "Where is it?"
