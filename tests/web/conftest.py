"""Chromium against a real server. Build the client first, with `make web`.

async def test_something(page, api, fake, axe, visit):
    await page.goto("/boards/…")  # signed in as the admin; any console error fails the test
    await axe(page)
    viewer = await visit(await api.as_role("viewer"), "/", color_scheme="dark")  # another browser
    viewer.tolerated.append("ERR_FAILED")  # console errors that hold this text are expected
"""

import asyncio
import json
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

import app.http.page

# The headless shell starts in about half the processor time.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
LAPTOP = {"width": 1366, "height": 768}
WAIT_MS = 30_000
# Once for a profile, so that signing out lasts. Playwright's `storage_state` would open a page to do it.
SIGN_IN = """if (location.origin === {origin} && !localStorage.getItem("tests.visited")) {{
    localStorage.setItem("tests.visited", "yes");
    localStorage.setItem("proofboard.key", {key});
}}"""

expect.set_options(timeout=WAIT_MS)


@pytest.fixture(scope="session")
def built_client(tmp_path_factory):
    """A copy, so that a build during the tests takes no file away."""
    if not CHROMIUM:
        pytest.skip("The browser tests need `chromium-headless-shell` or `chromium` on the PATH.")
    if not (app.http.page.STATIC_FOLDER / "index.html").exists() or not AXE.exists():
        pytest.skip("The browser tests need the built client: run `make web`.")
    return shutil.copytree(app.http.page.STATIC_FOLDER, tmp_path_factory.mktemp("client") / "static")


@pytest.fixture(autouse=True)
def served_client(built_client, monkeypatch):
    monkeypatch.setattr(app.http.page, "STATIC_FOLDER", built_client)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser(built_client):
    """Shared, since starting Playwright and Chromium takes over a second of processor time."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        await browser.close()


@pytest.fixture
def _function_scoped_runner(_session_scoped_runner, browser):
    """Puts this folder's tests and fixtures on the browser's event loop.

    It replaces a fixture of pytest-asyncio's, whose own setting would put every folder on that loop.
    As when a loop closes, the tasks that a test leaves behind are cancelled.
    """
    loop = _session_scoped_runner.get_loop()
    earlier = asyncio.all_tasks(loop)
    yield _session_scoped_runner
    if left := asyncio.all_tasks(loop) - earlier:
        for task in left:
            task.cancel()
        loop.run_until_complete(asyncio.gather(*left, return_exceptions=True))


@pytest.fixture
async def visit(api, browser):
    """Opens a page in a browser profile of its own, with the key of `who`; `api.with_key(None)` has none."""
    errors = []

    async def visit(who, path=None, **options):
        options = {"viewport": LAPTOP, "reduced_motion": "reduce"} | options
        context = await browser.new_context(base_url=who.url, **options)
        if who.key:
            await context.add_init_script(SIGN_IN.format(origin=json.dumps(who.url), key=json.dumps(who.key)))
        context.set_default_timeout(WAIT_MS)
        page = await context.new_page()
        page.tolerated = []
        page.on("console", lambda said: said.type == "error" and errors.append((page, said.text)))
        page.on("pageerror", lambda error: errors.append((page, str(error))))
        if path:
            await page.goto(path)
        return page

    # Playwright raises a listener's error at its next call, also one from the closing of an earlier test.
    with suppress(Exception):
        await (await browser.new_browser_cdp_session()).detach()
    yield visit
    await asyncio.gather(*(context.close() for context in browser.contexts))
    unexpected = [text for page, text in errors if not any(part in text for part in page.tolerated)]
    assert not unexpected, f"Errors in the browser's console: {unexpected}"


@pytest.fixture
async def page(api, visit):
    """Signed in as the admin, and not yet at any address."""
    return await visit(api)


@pytest.fixture
def axe():
    """Fails on a serious or critical accessibility finding in the page as it is now."""

    async def axe(page):
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(f"{AXE.read_text()}; null")
        violations = await page.evaluate(
            "axe.run({resultTypes: ['violations']}).then((found) => found.violations)"
        )
        serious = [
            f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"][:3]
        ]
        assert not serious, "\n".join(serious)

    return axe
