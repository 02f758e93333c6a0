"""What an operator meets: settings that cannot work, metrics and backups."""

import asyncio
import shutil
import threading
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from app.core.errors import Invalid
from app.core.settings import read_settings
from app.core.store.outages import StoreUnavailable
from app.main import Work, open_runtime
from tests.support.api import connect, eventually
from tests.support.deployment import stop
from tests.support.editing import read
from tests.support.fake_provider import Answer
from tests.support.processes import proofboard
from tests.support.running import ended, run, runnable_board, start
from tests.support.services import PASSWORD, free_port

METRICS_KEY = {"PROOFBOARD_METRICS_KEY": "key-of-the-scraper"}


@pytest.mark.set_ups("scaled")
@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("DATABASE_URL", lambda url: "", "PROOFBOARD_REDIS_URL needs PostgreSQL"),
        (
            "DATABASE_URL",
            lambda url: url + "_gone",
            'PROOFBOARD_DATABASE_URL: database "test_.*" does not exist',
        ),
        ("DATABASE_URL", lambda url: url.replace("@", "x@"), "password authentication failed"),
        ("DATABASE_URL", lambda url: f"{url.rpartition(':')[0]}:{free_port()}/x", "the connection failed"),
        ("DATABASE_URL", lambda url: f"postgres://127.0.0.1:{PASSWORD}/x", "is not of the form"),
        ("DATABASE_URL", lambda url: url + "?colour=red", "unknown option"),
        ("REDIS_URL", lambda url: url.replace("redis", "http", 1), "must start with `redis://`"),
        ("REDIS_URL", lambda url: f"redis://127.0.0.1:{PASSWORD}/0", "is not of the form"),
        ("REDIS_URL", lambda url: url + "?colour=red", "unknown option"),
        ("SECRET_KEY", lambda key: "", "PostgreSQL needs PROOFBOARD_SECRET_KEY"),
    ],
)
async def test_a_setting_that_cannot_work_is_named(environment, name, change, message):
    name = f"PROOFBOARD_{name}"
    with pytest.raises((Invalid, StoreUnavailable), match=message) as refusal:
        async with open_runtime(read_settings(environment | {name: change(environment[name])}), Work.NONE):
            pass
    assert PASSWORD not in str(refusal.value)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr("app.core.settings.find_spec", lambda name: None)
    with pytest.raises(Invalid, match=r"proofboard\[scale\]"):
        read_settings({"PROOFBOARD_DATABASE_URL": "postgres://127.0.0.1/proofboard"})


@pytest.mark.set_ups("embedded")
def test_commands_say_why_they_cannot_start(environment):
    done = proofboard("worker", environment=environment)
    assert done.returncode == 2 and "A worker needs PROOFBOARD_REDIS_URL" in done.stderr

    database = Path(environment["PROOFBOARD_DATA_DIR"], "proofboard.db")
    database.write_text("Not a database. " * 100)
    done = proofboard("serve", "--port", 0, environment=environment)
    assert done.stderr == f"proofboard: Cannot open the database {database}: file is not a database.\n"


async def scrape(api):
    reply = await api.request("GET", "/metrics")
    assert reply.status == 200
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(reply.text)
        for sample in family.samples
    }


@pytest.mark.parametrize("environment", [METRICS_KEY], indirect=True, ids=[""])
async def test_the_metrics_count_a_run_for_the_operator_only(api, fake):
    scraper = api.with_key(METRICS_KEY["PROOFBOARD_METRICS_KEY"])
    gate = threading.Event()
    fake.respond = lambda call: Answer("one two", gate=gate, status=400 if call.prompt == "c" else 200)
    run_id = await start(api, await runnable_board(api, fake, rows="abc"))
    await eventually(lambda: fake.open == 3)
    during = await scrape(scraper)
    assert [during[f"proofboard_{name}"] for name in ("runs running", "cells_left", "open_calls")] == [
        1,
        3,
        3,
    ]

    gate.set()
    spent = float((await ended(api, run_id))["spent"])
    after = await scrape(api)
    expected = {"cells_total done": 2, "cells_total not_done": 1, "calls_total model": 2, "runs running": 0}
    expected |= {"tokens_total output": 4, "billed_dollars_total": spent, "database_up": 1}
    assert {name: after[f"proofboard_{name}"] for name in expected} == expected

    for client, status in [
        (api.with_key(None), 401),
        (api.with_key("key-of-é"), 401),
        (await api.as_role("admin"), 403),
        (await api.other_organization(), 403),
    ]:
        assert (await client.request("GET", "/metrics")).status == status
    assert await scraper.error_codes("{ boards { totalCount } }") == ["UNAUTHENTICATED"]


@pytest.mark.set_ups("scaled")
@pytest.mark.parametrize("environment", [METRICS_KEY], indirect=True, ids=[""])
async def test_a_worker_serves_its_health_and_metrics_and_nothing_else(deployment, fake, postgres):
    server, worker = await asyncio.gather(deployment.server(), deployment.worker("--port", 0))
    async with server.api() as api:
        await run(api, await runnable_board(api, fake))
    async with connect(worker.url, METRICS_KEY["PROOFBOARD_METRICS_KEY"]) as api:
        metrics = await scrape(api)
        assert (metrics["proofboard_cells_total done"], metrics["proofboard_redis_up"]) == (2, 1)
        assert (await api.request("GET", "/healthz")).json == {"status": "ok"}
        assert (await api.with_key(None).request("GET", "/metrics")).status == 401
        assert (await api.request("POST", "/graphql", {"query": "{ __typename }"})).status == 404
        with postgres.down():
            assert (await scrape(api))["proofboard_database_up"] == 0
    assert await stop(worker) == 0


@pytest.mark.set_ups("embedded")
async def test_a_backup_taken_in_mid_run_restores_and_the_run_goes_on(deployment, fake, tmp_path):
    deployment.environment["PROOFBOARD_LEASE"] = "2"
    gate = threading.Event()
    fake.respond = lambda call: Answer(call.prompt, gate=gate if call.prompt > "b" else None)
    server, backups, restored = await deployment.server(), tmp_path / "back ups", tmp_path / "restored"
    backups.mkdir()
    async with server.api() as api:
        run_id = await start(api, await runnable_board(api, fake, rows="abcd", apiKey="key-of-the-lab"))

        async def half_done():
            return (await read(api, "run", run_id, "progress { done }"))["progress"]["done"] == 2

        await eventually(half_done)
    done = await asyncio.to_thread(proofboard, "backup", backups, environment=deployment.environment)
    await stop(server)

    [copy] = backups.iterdir()
    key = Path(deployment.environment["PROOFBOARD_DATA_DIR"], "secret.key")
    assert done.returncode == 0 and str(copy) in done.stdout and str(key) in done.stdout
    assert copy.stat().st_mode & 0o077 == 0
    restored.mkdir()
    shutil.copy(key, restored)
    deployment.environment["PROOFBOARD_DATA_DIR"] = str(restored)
    done = await asyncio.to_thread(proofboard, "restore", copy, environment=deployment.environment)
    assert done.returncode == 0 and "Unfinished runs: 1." in done.stdout
    fake.calls.clear()
    gate.set()
    async with (await deployment.server()).api() as api:
        assert [cell["output"] for cell in (await ended(api, run_id))["cells"]] == list("abcd")
    assert {call.prompt for call in fake.calls} == {"c", "d"}
    assert fake.calls[0].headers["authorization"] == "Bearer key-of-the-lab"


@pytest.mark.set_ups("embedded")
def test_a_backup_overwrites_nothing_and_leaves_nothing_half_made(environment, tmp_path):
    from app.core.store.backup import back_up

    settings, folder = read_settings(environment), tmp_path / "backups"
    with pytest.raises(Invalid, match="There is no folder"):
        back_up(settings, folder / "copy.db")
    folder.mkdir()
    with pytest.raises(Invalid, match="exists already"):
        back_up(settings, settings.data_dir / "proofboard.db")
    with pytest.raises(Invalid, match="There is no database"):
        back_up(read_settings({"PROOFBOARD_DATA_DIR": str(folder)}), folder / "copy.db")
    (settings.data_dir / "proofboard.db").write_text("Not a database. " * 100)
    with pytest.raises(StoreUnavailable, match="not a database"):
        back_up(settings, folder / "copy.db")
    assert not list(folder.iterdir())
