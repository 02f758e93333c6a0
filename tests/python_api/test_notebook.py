"""In a real kernel, whose event loop is running and whose streams are not the process's."""

import pytest
from jupyter_client.manager import start_new_kernel

from tests.support.processes import WAIT_SECONDS

CELL = """
import proofboard

def loud(input):
    print("thinking about", input)
    return input.upper()

async def same(input):
    return input

proofboard.run("notebook", {"loud": loud, "same": same}, [(word, word) for word in "abcdefghijkl"], ["exact"])
"""


@pytest.mark.usefixtures("local")
def test_a_cell_shows_the_table_and_what_the_functions_print(monkeypatch, tmp_path):
    for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "jupyter"))
    kernel, client = start_new_kernel(startup_timeout=WAIT_SECONDS)
    messages = []
    try:
        reply = client.execute_interactive(CELL, output_hook=messages.append, timeout=WAIT_SECONDS)
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)

    assert reply["content"]["status"] == "ok", reply["content"]
    [shown] = [one["content"]["data"]["text/html"] for one in messages if one["msg_type"] == "execute_result"]
    assert "<table>" in shown and "100% (76 to 100)" in shown and " is better than " in shown
    assert "thinking about l" in "".join(one["content"].get("text", "") for one in messages)
