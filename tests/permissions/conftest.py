"""Two organizations' worlds are built once. Each test gets a copy of their database."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from app.core.settings import read_settings
from app.main import Work, open_runtime
from schema.base import documents
from tests.support.fake_provider import FakeProvider
from tests.support.server import serving
from tests.support.world import SECRET, build_world, respond


@dataclass
class Worlds:
    fake: FakeProvider
    settings: dict
    ours: dict
    theirs: dict
    their_key: str


async def build(fake, settings):
    async with open_runtime(read_settings(settings), Work.SHARED) as runtime, serving(runtime) as api:
        stranger = await api.other_organization(allow_private_addresses=True)
        ours, theirs = await build_world(api, fake), await build_world(stranger, fake)
        return Worlds(fake, settings, ours, theirs, stranger.key)


@pytest.fixture(scope="session")
def worlds(tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("worlds")
    shutil.copy(migrated_database, folder)
    # Built on a thread, to leave the tests' event loop alone.
    with FakeProvider(respond) as fake, ThreadPoolExecutor(1) as thread:
        settings = {
            "PROOFBOARD_DATA_DIR": str(folder),
            "PROOFBOARD_ADMIN_KEY": f"{SECRET}-admin-key",
            "PROOFBOARD_SECRET_KEY": f"{SECRET}-secret-key",
            "PROOFBOARD_BACKOFF": "0.01",
            "PROOFBOARD_DRAIN": "0.1",
            "OPENAI_API_KEY": f"{SECRET}-environment",
            "OPENAI_BASE_URL": fake.url,
        }
        yield thread.submit(asyncio.run, build(fake, settings)).result()


@pytest.fixture
def environment(worlds, tmp_path, request):
    folder = shutil.copytree(worlds.settings["PROOFBOARD_DATA_DIR"], tmp_path / "data")
    roomy = {"PROOFBOARD_DATA_DIR": str(folder), "PROOFBOARD_LIMIT_QUERY_COST": str(10**12)}
    return worlds.settings | roomy | getattr(request, "param", {})


@pytest.fixture(autouse=True)
def long_documents_cached(monkeypatch):
    """Every role sends the same long documents, and validating them would be a third of its walk."""
    monkeypatch.setattr(documents, "LONGEST_CACHED_QUERY", 10**6)


@pytest.fixture
def fake(worlds):
    worlds.fake.calls.clear()
    return worlds.fake


@pytest.fixture
def ids(worlds):
    return dict(worlds.ours)
