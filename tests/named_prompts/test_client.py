"""`Client.prompt`: it renders as the board did, and outlasts the server."""

import asyncio
import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from proofboard import Client, ProofboardError
from tests.support.editing import make_board, prompt
from tests.support.media import pdf, png
from tests.support.publishing import publish
from tests.support.running import make_lab, run

TOOL = {"type": "function", "function": {"name": "look_up", "parameters": {"z": 2**70, "a": 1.0}}}
CHAT = [{"role": "user", "content": "Hi {{not a variable}}"}, {"role": "assistant", "content": "Hello"}]
ASKING = [*CHAT, {"role": "user", "content": "And?"}]
ORDER = {
    "Customer Name": "Zoë\x00 {{x}}",
    "order": {"items": [{"name": "tea", "n": 1.5}, None]},
    "history": CHAT,
}
FILES = [
    f"data:image/png;base64,{base64.b64encode(png()).decode()}",
    f"data:application/pdf;base64,{base64.b64encode(pdf()).decode()}",
]
PLAIN = {
    "messages": [
        {"role": "system", "content": r'\{{raw}} {{"a": 1}} {{ customer_name }} {{order.items.0}} {{input}}'},
        {"role": "placeholder", "content": "history"},
        {"role": "user", "name": "ann", "content": [{"type": "text", "text": "{{customer_name}}"}]},
    ],
    "params": {"temperature": 0.5, "stop": ["."], "top_p": None},
    "tools": [TOOL],
    "responseFormat": {"type": "json_object"},
}
JINJA = (
    "{% for item in order.items if item %}{{ loop.index }}. {{ item.name | title }} {{ item }}{% endfor %}"
    "{{ note | default('None.') }} {{ input['Customer Name'] }} {{ order | tojson }}\n"
)


async def test_it_renders_what_the_provider_was_sent(api, fake, tmp_path):
    await make_lab(api, fake)
    client = Client(api.url, (await api.as_role("prompt:reader")).key, cache_dir=tmp_path)
    for number, (column, row) in enumerate(
        [
            (PLAIN, ORDER),
            (prompt(JINJA, template="jinja", params={"max_tokens": 7}), ORDER),
            (prompt("Say {{input}}"), "a text"),
            (prompt(), ASKING),
            (prompt(), {"messages": ASKING, "tools": [TOOL]}),
            (prompt("Read {{scan}}", attachments=["scan"]), {"scan": FILES}),
        ],
        1,
    ):
        board = await make_board(api, columns=[column], inputs=[row])
        await run(api, board)
        await publish(api, board["columns"][0])
        published = await asyncio.to_thread(client.prompt, "reply", version=number)

        assert len(fake.calls) == number
        sent = {key: value for key, value in fake.calls[-1].body.items() if not key.startswith("stream")}
        assert published.render(row) == sent
        assert json.dumps(published.render(row).get("tools")) == json.dumps(sent.get("tools"))

    plain, jinja = (client.prompt("reply", version=number) for number in (1, 2))
    plain.render(**ORDER)["tools"].clear()
    assert plain.render(**ORDER)["tools"] == [TOOL]
    for published, fields, code in [
        (jinja, {}, "MISSING_VARIABLE"),
        (plain, ORDER | {"history": "x"}, "BAD_HISTORY"),
    ]:
        with pytest.raises(ProofboardError) as refusal:
            published.render(fields)
        assert refusal.value.code == code


def served(version):
    lists, unset = (
        ("messages", "variables", "attachments"),
        ("run_id", "provider", "provider_kind", "template"),
    )
    facts = {"name": "reply", "version": version, "created_at": "2026-01-01T00:00:00Z", "model": "small"}
    empty = {"params": {}, "tools": None, "response_format": None} | {name: [] for name in lists}
    return 200, json.dumps(facts | empty | dict.fromkeys(unset))


def refusal(status, code):
    return status, json.dumps({"error": {"code": code, "message": "No."}})


class Scripted(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.headers["if-none-match"])
        self.server.gate.wait()
        if self.server.reply:
            status, body = self.server.reply
            self.send_response(status)
            self.send_header("etag", '"tag"')
            self.send_header("retry-after", "60")
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path):
    """It answers with `reply`, once `gate` is open; without one it hangs up. `restart` gives a new client."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.asked, server.reply, server.gate = [], served(1), threading.Event()
        server.gate.set()
        server.restart = lambda key="key": Client(
            f"http://127.0.0.1:{server.server_port}", key, cache_dir=tmp_path
        )
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.gate.set()
        server.shutdown()


def code_of(client, name="reply"):
    with pytest.raises(ProofboardError) as raised:
        client.prompt(name, max_age=0)
    return raised.value.code


def test_the_last_good_copy_serves_while_the_server_is_away(server, tmp_path):
    client = server.restart()
    assert client.prompt("reply", max_age=3600) is client.prompt("reply", max_age=3600)
    assert server.asked == [None]

    outages = [None, (502, "<html>"), (404, "<html>"), (200, "<html>"), (200, "{}")]
    outages += [(status, '{"errors": [{"message": "No upstream."}]}') for status in (502, 404)]
    outages += [refusal(502, "NOT_FOUND"), refusal(404, 404)]
    for server.reply in [*outages, refusal(503, "STORE_UNAVAILABLE"), refusal(429, "LIMIT_EXCEEDED")]:
        assert code_of(client, "another") == "UNAVAILABLE"
        for copy in (client.prompt("reply", max_age=0), server.restart().prompt("reply")):
            assert (copy.version, copy.stale) == (1, True)
    server.reply = None
    assert code_of(server.restart("another key")) == code_of(client, "another") == "UNAVAILABLE"

    server.reply = 304, ""
    assert not client.prompt("reply", max_age=0).stale
    assert server.asked[-1] == '"tag"'

    # A server that says nothing holds up no caller, and is asked only once.
    server.gate.clear()
    server.reply, asked = served(2), len(server.asked)
    assert [client.prompt("reply", max_age=1e-9).version for _ in range(3)] == [1, 1, 1]
    assert len(server.asked) <= asked + 1
    server.gate.set()
    assert client.prompt("reply", max_age=0).version == 2

    [file] = tmp_path.glob("*/*")
    file.write_text("damaged")
    assert server.restart().prompt("reply").version == 2


@pytest.mark.parametrize(
    ("status", "code"), [(401, "UNAUTHENTICATED"), (403, "FORBIDDEN"), (404, "NOT_FOUND")]
)
def test_a_refusal_is_not_an_outage_and_ends_the_copy(server, status, code):
    client = server.restart()
    client.prompt("reply")
    client.prompt("other")

    server.reply = refusal(status, code)
    assert code_of(client) == code
    server.reply = None
    assert (code_of(client), code_of(server.restart())) == (code, "UNAVAILABLE")
    if code == "NOT_FOUND":
        assert server.restart().prompt("other").stale
    else:
        assert code_of(server.restart(), "other") == "UNAVAILABLE"

    server.reply = served(3)
    assert client.prompt("reply").version == 3
