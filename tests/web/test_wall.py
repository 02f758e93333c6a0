import threading

from playwright.async_api import expect

from tests.support.fake_provider import Answer
from tests.support.running import ended, runnable_board, start


async def test_a_dashboard_key_watches_a_run_from_its_start_to_its_verdict(api, fake, visit, axe):
    gate = threading.Event()
    fake.respond = lambda call: Answer(call.prompt, gate=gate if "held" in call.prompt else None)
    rows = [(f"private {number}",) * 2 for number in range(19)] + [("held", "held")]
    board = await runnable_board(api, fake, ["Say {{input}}", "{{input}}"], rows, ["exact"])
    page = await visit(await api.as_role("dashboard"), "/wall", color_scheme="dark")
    await expect(page.get_by_text("No run yet")).to_be_visible()
    await axe(page)

    run_id = await start(api, board)
    card = page.get_by_role("article", name="Triage")
    await expect(card).to_contain_text("38 of 40")
    await expect(card).to_contain_text("Running")
    await expect(card).to_contain_text("100%")
    await axe(page)

    gate.set()
    verdict = (await ended(api, run_id))["summaries"][1]["verdict"]
    await expect(card).to_contain_text("Completed")
    await expect(card).to_contain_text(verdict)
    await page.reload()
    await expect(card).to_contain_text(verdict)
    await axe(page)
    assert "private" not in await page.content()
