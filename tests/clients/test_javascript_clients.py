import asyncio
import json
import os
import subprocess

import pytest

FRAMES = "subscription($id: ID!) { runFrames(runId: $id) { run { status } cells { output } } }"


@pytest.fixture(scope="module")
def node(node_folder):
    async def node(api, *arguments):
        env = os.environ | {"PROOFBOARD_URL": api.url, "PROOFBOARD_KEY": api.key}
        done = await asyncio.to_thread(
            subprocess.run, ["node", *arguments], cwd=node_folder, env=env, capture_output=True, timeout=120
        )
        assert done.returncode == 0, done.stderr.decode()
        return json.loads(done.stdout)

    return node


async def test_server_passes_the_whole_graphql_http_audit(node, api):
    results = await node(api, "audit.js")
    assert sum(result["name"].startswith("MUST") for result in results) >= 13
    assert [result for result in results if result["status"] != "ok"] == []


@pytest.mark.parametrize("library", ["graphql-ws", "graphql-sse"])
async def test_client_starts_a_run_and_follows_it_to_its_end(node, api, fake, library):
    async def operate(query, **variables):
        outcome = await node(api, "operate.js", library, json.dumps({"query": query, "variables": variables}))
        assert "failure" not in outcome
        return [result["data"] for result in outcome["results"]]

    made = await api.mutate("createProvider", "provider { id }", name="lab", kind="openai", baseUrl=fake.url)
    messages = [{"role": "user", "content": "{{input}}"}]
    column = {"providerId": made["provider"]["id"], "model": "small", "messages": messages}
    made = await api.mutate(
        "createBoard", "board { id }", name="b", columns=[column], rows=[{"input": "one two"}]
    )

    start = "mutation($id: ID!) { runBoard(input: {boardId: $id}) { run { id } } }"
    [started] = await operate(start, id=made["board"]["id"])
    frames = [data["runFrames"] for data in await operate(FRAMES, id=started["runBoard"]["run"]["id"])]
    assert frames[-1]["run"] == {"status": "COMPLETED"}
    assert [cell for frame in frames for cell in frame["cells"]][-1] == {"output": "one two"}


async def test_graphql_ws_reports_a_wrong_key_and_a_wrong_query(node, api):
    request = json.dumps({"query": "{ nothing }"})
    assert (await node(api.with_key("wrong"), "operate.js", "graphql-ws", request))["failure"] == 4403
    [error] = (await node(api, "operate.js", "graphql-ws", request))["failure"]
    assert error["extensions"] == {"code": "INVALID"}
