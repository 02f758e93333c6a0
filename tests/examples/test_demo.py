import json
import os
from pathlib import Path

import pytest

from tests.support.processes import proofboard

DEMO = Path(__file__).parents[2] / "examples" / "demo" / "board.yaml"


@pytest.mark.real_model
@pytest.mark.parametrize("environment", [{"OMP_THREAD_LIMIT": "1"}], indirect=True)
def test_the_real_model_answers_part_of_the_demo_even_on_one_thread(environment):
    hub = {name: value for name, value in os.environ.items() if name.startswith("HF_")}
    proxies = {name: value for name, value in os.environ.items() if name.upper().endswith("_PROXY")}
    done = proofboard(
        "run", DEMO, "--sample", 4, "--json", environment=hub | proxies | environment, timeout=580
    )
    assert done.returncode == 0, done.stderr
    run = json.loads(done.stdout)
    assert run["progress"]["done"] == 12
    assert all(cell["output"] and cell["usage"]["inputTokens"] > 20 for cell in run["cells"])
    guided = {cell["output"].strip().lower() for cell in run["cells"] if cell["column"] == "C"}
    assert guided <= {"positive", "negative"}
    assert run["summaries"][2]["metrics"][0]["mean"] >= 0.75
