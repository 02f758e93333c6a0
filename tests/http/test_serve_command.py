import signal
import socket
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.support.api import SubscriptionError
from tests.support.processes import proofboard, serve

UPDATES = "subscription { runUpdates { id } }"


async def test_first_start_prints_a_link_that_goes_on_working_and_is_stored_nowhere(tmp_path):
    environment = {"PROOFBOARD_DATA_DIR": str(tmp_path / "new")}
    with serve(environment) as first:
        assert f"{first.url}/#key={first.key}\n" in first.stdout
        assert first.stop(signal.SIGINT) == 0
        assert first.key not in first.stderr and "Traceback" not in first.stderr
    with serve(environment, port=first.url.rpartition(":")[2]) as second:
        assert "proofboard keys link" in second.stdout
        async with second.api() as api:
            assert (await api.with_key(first.key).query("{ viewer { serverAdmin } }"))["viewer"][
                "serverAdmin"
            ]
    assert not any(
        first.key.encode() in path.read_bytes() for path in Path(tmp_path).rglob("*") if path.is_file()
    )


async def test_subscriptions_end_on_revocation_by_the_command_and_on_sigterm(environment):
    with serve(environment) as server:
        async with server.api() as api:
            async with (await api.as_role("dashboard")).subscribe(UPDATES) as updates:
                assert proofboard("keys", "revoke", "dashboard", environment=environment).returncode == 0
                with pytest.raises(SubscriptionError, match="UNAUTHENTICATED"):
                    await anext(updates)
            headers = api.headers | {"accept": "text/event-stream"}
            async with (
                api.subscribe(UPDATES) as updates,
                api.session.post(f"{api.url}/graphql", json={"query": UPDATES}, headers=headers) as events,
            ):
                server.popen.terminate()
                assert (await updates.socket.receive())[:2] == (aiohttp.WSMsgType.CLOSE, 1012)
                assert "complete" not in await events.text()
        assert server.popen.wait(60) == 0
        assert "ERROR" not in server.stderr
        assert server.key not in server.stdout + server.stderr


def test_port_in_use_is_a_clear_error_and_starts_nothing(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = proofboard("serve", "--port", port, environment={"PROOFBOARD_DATA_DIR": str(tmp_path / "new")})
    assert done.returncode == 2
    assert done.stderr.startswith(f"proofboard: Cannot listen on 127.0.0.1:{port}: Address already in use.")
    assert not (tmp_path / "new").exists()


def test_help_imports_no_heavy_library():
    script = "import sys; from app.cli.entry import build_parser; build_parser(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"tortoise", "pydantic", "strawberry", "aiohttp", "asyncio", "yaml"} & set(loaded.split())


def test_a_process_starts_without_the_libraries_of_calls_and_graphql():
    script = (
        "import sys, app.cli.file_runs, app.http.application as web, app.providers.wire.registry as kinds;"
        "web.rest_routes(); kinds.route_kinds(); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"aiohttp", "strawberry", "graphql"} & set(loaded.split())


def test_command_works_in_a_folder_with_its_own_app_and_schema(tmp_path):
    for name in ("app.py", "schema.py"):
        (tmp_path / name).write_text("raise SystemExit('the wrong module')")
    assert proofboard("--version", environment={}, cwd=tmp_path).stdout.startswith("proofboard 0.")
    assert "type Viewer" in proofboard("schema", environment={}, cwd=tmp_path).stdout
