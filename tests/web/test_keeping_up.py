"""Pages that stay open while runs and roles change."""

import threading

from playwright.async_api import expect

from tests.support.editing import make_board, make_scorer, prompt
from tests.support.evidence import make_dataset, make_suite
from tests.support.fake_provider import Answer
from tests.support.running import make_lab, run


async def test_a_comparison_and_a_wall_follow_a_long_run(page, api, fake, visit):
    gate = threading.Event()
    fake.respond = lambda call: Answer(call.prompt, gate=gate if call.prompt == "word9" else None)
    await make_lab(api, fake)
    dataset_id = await make_dataset(api, [(f"word{number}",) * 2 for number in range(10)])
    version_id = await make_suite(api, dataset_id, [await make_scorer(api, "exact", "exact")])
    started = await api.mutate(
        "runExperiment",
        "experiments { id }",
        suiteVersionId=version_id,
        variants=[prompt("Say {{input}}"), prompt("{{input}}")],
        budget={"tokens": 100_000},
    )
    first, second = (one["id"] for one in started["experiments"])
    await page.goto(f"/experiments/{second}/against/{first}")
    await expect(page.get_by_text("19 of 20")).to_be_visible()

    permissions = ["playground.get", "playground.list"]
    await api.mutate("createRole", name="lobby", permissions=permissions)
    wall = await visit(await api.as_role("lobby"), "/wall")
    card = wall.get_by_role("article", name="Release v1")
    await expect(card).to_contain_text("19 of 20")
    await api.mutate("updateRole", name="lobby", permissions=[*permissions, "spend.read"])
    board = await make_board(api, columns=[prompt("{{input}}")], rows=[{"input": "a"}])
    for _ in range(12):
        await run(api, board)
    await expect(wall.get_by_role("article", name="Triage")).to_have_count(12)

    gate.set()
    await expect(page.get_by_role("button", name="Improved 10")).to_be_visible()
    await expect(page.get_by_role("region", name="Verdict")).to_contain_text("is better than")
    await expect(card).to_contain_text("Completed")
    assert not await wall.get_by_text("Live updates have stopped").count()
    await wall.reload()
    await expect(wall.get_by_role("article").first).to_contain_text("Release v1")
