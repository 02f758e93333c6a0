from dataclasses import replace

import pytest

from app.access.authentication import authenticate
from app.access.keys import create_key
from app.access.server_admin import create_admin_key, ensure_admin_key
from app.core.errors import Invalid, Unauthenticated


@pytest.fixture
def start(runtime, admin):
    async def start(admin_key):
        return await ensure_admin_key(
            replace(runtime, settings=replace(runtime.settings, admin_key=admin_key)), admin
        )

    return start


@pytest.fixture
def working(runtime):
    async def working(*secrets):
        found = []
        for secret in secrets:
            try:
                assert (await authenticate(runtime, f"Bearer {secret}")).server_admin
                found.append(secret)
            except Unauthenticated:
                pass
        return found

    return working


async def test_key_is_made_at_the_first_start_only(start, working):
    made = await start(None)
    assert await start(None) is None
    assert await working(made) == [made]


async def test_changing_the_setting_ends_every_earlier_admin_key(start, working):
    made = await start(None)
    for current in ("one", "two", "one"):
        assert await start(current) is None
        assert await working(made, "one", "two") == [current]


async def test_restart_with_the_same_setting_keeps_later_links(start, working, runtime, admin):
    await start("one")
    linked = await create_admin_key(runtime, admin)
    await start("one")
    assert await working("one", linked) == ["one", linked]


async def test_unusable_setting_is_refused_and_the_old_key_stays(start, working, runtime, admin):
    await start("one")
    for unusable in ("clé", (await create_key(runtime, admin, "ci", "viewer")).secret):
        with pytest.raises(Invalid, match="PROOFBOARD_ADMIN_KEY") as refusal:
            await start(unusable)
        assert unusable not in refusal.value.message
    assert await working("one") == ["one"]
