"""The fixtures that every area shares.

To change settings for a module, override `environment`; for one test, parametrize it:

    @pytest.fixture
    def environment(environment):
        return environment | {"PROOFBOARD_LIMIT_ROWS": "3"}

    @pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_ROWS": "3"}], indirect=True)
"""

import asyncio
import logging
import shutil
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

ADMIN_KEY = "admin-key-of-the-tests"

pytest.register_assert_rewrite("tests.support")


@pytest.fixture(scope="session")
def migrated_database(tmp_path_factory):
    from app.settings import read_settings
    from app.store import database

    settings = read_settings({"PROOFBOARD_DATA_DIR": str(tmp_path_factory.mktemp("migrated"))})

    async def migrate():
        async with database.connected(settings), database.starting(settings):
            await database.migrate(settings)

    # On a thread, to leave the tests' event loop alone.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, migrate()).result()
    return database.sqlite_path(settings)


@pytest.fixture
def store(tmp_path, migrated_database):
    """The settings that say where a fresh, empty store is. Nothing else knows which database it is."""
    folder = tmp_path / "data"
    folder.mkdir()
    shutil.copy(migrated_database, folder)
    return {"PROOFBOARD_DATA_DIR": str(folder)}


@pytest.fixture
def environment(store, request):
    """Every setting of the test. Nothing is inherited, so no real vendor's key is."""
    defaults = {"PROOFBOARD_ADMIN_KEY": ADMIN_KEY, "PROOFBOARD_BACKOFF": "0.01", "PROOFBOARD_DRAIN": "1"}
    return store | defaults | getattr(request, "param", {})


@pytest.fixture
async def runtime(environment):
    from app.main import Work, open_runtime
    from app.settings import read_settings

    async with open_runtime(read_settings(environment), Work.SHARED) as runtime:
        yield runtime


@pytest.fixture
async def admin(runtime):
    from app.access.defaults import command_line_caller

    return await command_line_caller()


@pytest.fixture
def fake():
    from tests.support.fake_provider import FakeProvider

    with FakeProvider() as fake:
        yield fake


@pytest.fixture
async def api(runtime):
    """The real application on a loopback port, as the server's admin."""
    from tests.support.server import serving

    async with serving(runtime) as api:
        yield api


class WholeFaults(logging.Handler):
    def emit(self, record):
        traceback.print_exception(record.fault, file=sys.stderr)


# The log leaves out an exception's text, which whoever reads a failed test needs.
logging.getLogger("app.faults").addHandler(WholeFaults())
