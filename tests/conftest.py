"""The fixtures that every area shares.

To change settings for a module, override `environment`; for one test, parametrize it:

    @pytest.fixture
    def environment(environment):
        return environment | {"PROOFBOARD_LIMIT_ROWS": "3"}

    @pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_ROWS": "3"}], indirect=True)

The set-ups are `embedded` (SQLite) and `scaled` (PostgreSQL and Redis). Tests in `ON_BOTH` run on both,
the others on the first. PROOFBOARD_TEST_SET_UP names one set-up for all. To choose for a test:

    @pytest.mark.set_ups("embedded")
"""

import asyncio
import logging
import os
import shutil
import signal
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.cli.process import resume_gc

ADMIN_KEY = "admin-key-of-the-tests"
# No test looks for the machine's cloud identity, or asks a metadata service for one.
NO_CLOUD_LOOKUPS = {
    "PROOFBOARD_CLOUD_IDENTITY": "off",
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_GCE_CHECK": "true",
    "AZURE_TOKEN_CREDENTIALS": "EnvironmentCredential",
}

SET_UPS = ("embedded", "scaled")
ON_BOTH = (
    *("tests/runs/", "tests/spend/", "tests/scale/", "tests/access/test_organizations.py"),
    *("tests/boards/test_rows.py", "tests/datasets/test_datasets.py", "tests/experiments/test_saving.py"),
    *("tests/exports/test_downloads.py", "tests/providers/test_endpoints.py", "tests/traces/"),
    *("tests/rules/test_rule_runs.py", "tests/scorers/test_scorers.py", "tests/suites/test_suites.py"),
    *("tests/scratch/test_scratch_calls.py", "tests/snapshots/test_sharing.py"),
)

pytest.register_assert_rewrite("tests.support")


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.update(NO_CLOUD_LOOKUPS)
    config.addinivalue_line("markers", "set_ups(*names): the set-ups that a test runs on")
    if os.environ.get("PROOFBOARD_TEST_SET_UP", SET_UPS[0]) not in SET_UPS:
        raise pytest.UsageError(f"PROOFBOARD_TEST_SET_UP must be one of {SET_UPS}.")


def pytest_xdist_auto_num_workers():
    """More than there are cores, since tests spend much of their time waiting for servers and timers."""
    return os.cpu_count() * 2


def pytest_collection_finish():
    """The imported modules last as long as the tests, and looking through them for garbage is slow."""
    resume_gc()


def pytest_generate_tests(metafunc):
    if "set_up" not in metafunc.fixturenames:
        return
    if marker := metafunc.definition.get_closest_marker("set_ups"):
        metafunc.parametrize("set_up", marker.args)
    elif metafunc.definition.nodeid.startswith(ON_BOTH) and "PROOFBOARD_TEST_SET_UP" not in os.environ:
        metafunc.parametrize("set_up", SET_UPS)


@pytest.fixture
def set_up():
    return os.environ.get("PROOFBOARD_TEST_SET_UP", SET_UPS[0])


@pytest.fixture(scope="session")
def services():
    from tests.support import services

    if missing := services.missing():
        pytest.skip(f"The scaled set-up needs {' and '.join(missing)}.")
    return services


@pytest.fixture(scope="session")
def postgres(services):
    with services.Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session")
def redis(services):
    with services.Redis() as redis:
        yield redis


@pytest.fixture(scope="session")
def issuer():
    """The address of an OpenID Connect provider."""
    from tests.support.issuer import running_issuer

    with running_issuer() as url:
        yield url


def migrate(**environment):
    from app.core.settings import read_settings
    from app.core.store import database
    from app.core.upgrades import upgrade

    settings = read_settings(environment)

    async def apply():
        async with database.connected(settings), database.starting(settings):
            await upgrade.migrate(settings)

    # On a thread, to leave the tests' event loop alone.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, apply()).result()


@pytest.fixture(scope="session")
def migrated_database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    migrate(PROOFBOARD_DATA_DIR=str(folder))
    return folder / "proofboard.db"


@pytest.fixture(scope="session")
def migrated_postgres(tmp_path_factory, postgres):
    with postgres.database() as url:
        migrate(PROOFBOARD_DATA_DIR=str(tmp_path_factory.mktemp("migrated")), PROOFBOARD_DATABASE_URL=url)
        yield url


@pytest.fixture
def store(tmp_path, set_up, request):
    """The settings that say where a fresh, empty store is. Nothing else knows which database it is."""
    folder = tmp_path / "data"
    folder.mkdir()
    if set_up == "embedded":
        shutil.copy(request.getfixturevalue("migrated_database"), folder)
        yield {"PROOFBOARD_DATA_DIR": str(folder)}
        return
    postgres, redis, migrated = map(request.getfixturevalue, ("postgres", "redis", "migrated_postgres"))
    with redis.client() as client:
        client.flushall()
    with postgres.database(like=migrated) as url:
        yield {
            "PROOFBOARD_DATA_DIR": str(folder),
            "PROOFBOARD_DATABASE_URL": url,
            "PROOFBOARD_REDIS_URL": redis.url,
            "PROOFBOARD_SECRET_KEY": "secret-key-of-the-tests",
        }


@pytest.fixture
def environment(store, request):
    """Every setting of the test. Nothing is inherited, so no real vendor's key is."""
    defaults = {"PROOFBOARD_ADMIN_KEY": ADMIN_KEY, "PROOFBOARD_BACKOFF": "0.01", "PROOFBOARD_DRAIN": "1"}
    return store | defaults | NO_CLOUD_LOOKUPS | getattr(request, "param", {})


@pytest.fixture
async def runtime(environment):
    from app.core.settings import read_settings
    from app.main import Work, open_runtime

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
logging.getLogger("app.core.faults").addHandler(WholeFaults())
