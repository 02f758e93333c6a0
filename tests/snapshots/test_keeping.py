from datetime import UTC, datetime, timedelta

import pytest

from app.core.errors import NotFound
from app.snapshots.models import SnapshotContent
from app.snapshots.snapshots import create_snapshot, list_snapshots, open_snapshot


class Shelf:
    """Snapshots by name, under a clock that moves only when it is told to."""

    def __init__(self, runtime, caller):
        self.runtime, self.caller, self.ids = runtime, caller, {}
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        runtime.now = lambda: self.now

    def wait(self, **span):
        self.now += timedelta(**span)

    async def add(self, *names):
        for name in names:
            self.wait(seconds=1)
            payload = {"name": name, "columns": [], "rows": []}
            self.ids[name] = (await create_snapshot(self.runtime, self.caller, payload)).id

    async def open(self, name):
        await open_snapshot(self.runtime, self.caller, self.ids[name])

    async def names(self):
        return sorted(one.name for one in (await list_snapshots(self.runtime, self.caller, 100, None)).items)


@pytest.fixture
def shelf(runtime, admin):
    return Shelf(runtime, admin)


async def test_a_snapshot_goes_180_days_after_its_last_opening(shelf):
    await shelf.add("forgotten", "opened")
    shelf.wait(days=180, seconds=-2)
    await shelf.open("opened")
    assert await shelf.names() == ["forgotten", "opened"]

    shelf.wait(seconds=1)
    assert await shelf.names() == ["opened"]
    with pytest.raises(NotFound):
        await shelf.open("forgotten")
    assert [content.id for content in await SnapshotContent.all()] == [shelf.ids["opened"]]

    shelf.wait(days=180, seconds=-2)
    assert await shelf.names() == ["opened"]
    shelf.wait(seconds=1)
    assert await shelf.names() == []


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_SNAPSHOTS": "3"}], indirect=True)
async def test_over_the_cap_the_least_recently_opened_go_first(shelf):
    await shelf.add("a", "b", "c")
    shelf.wait(hours=1)
    await shelf.open("a")
    await shelf.add("d")
    assert await shelf.names() == ["a", "c", "d"]
    await shelf.add("e")
    assert await shelf.names() == ["a", "d", "e"]
    assert await SnapshotContent.all().count() == 3


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_SNAPSHOTS": "1"}], indirect=True)
async def test_each_organization_has_a_cap_of_its_own(shelf, api):
    await shelf.add("ours")
    stranger = await api.other_organization("other")
    body = {"payload": {"columns": [], "rows": []}}
    assert (await stranger.request("POST", "/api/other/playground/snapshots", body)).status == 201
    assert await shelf.names() == ["ours"]


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_LIMIT_SNAPSHOTS": "0", "PROOFBOARD_LIMIT_SNAPSHOT_DAYS": "0"}], indirect=True
)
async def test_zero_lifts_the_cap_and_the_expiry(shelf):
    await shelf.add("a", "b")
    shelf.wait(days=10_000)
    await shelf.open("a")
    assert await shelf.names() == ["a", "b"]
