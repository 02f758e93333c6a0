"""A store that version 0.1.0 was killed on reads as it did, and nothing that was paid for is paid again."""

import asyncio
import json
from collections import Counter
from decimal import Decimal

import pytest

from app.core.settings import read_settings
from app.core.upgrades import cells, records
from app.main import Work, open_runtime
from tests.stored.busy.record import BUDGET_TOKENS
from tests.support import processes, world
from tests.support.evidence import save, total
from tests.support.running import ended, run, shown
from tests.support.server import serving

pytestmark = pytest.mark.set_ups("embedded", "scaled")

FINISHED = ("gap", "pruned", "carried", "skipped", "cancelled")


def differences(old, new, path=""):
    """Each as its path and its two values."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return [one for key in old for one in differences(old[key], new[key], f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [one for pair in zip(old, new, strict=True) for one in differences(*pair, path)]
    return [] if new == (pytest.approx(old) if isinstance(old, float) else old) else [(path, old, new)]


async def changed_answers(environment, recorded):
    """Nothing is worked on meanwhile, and no lease is taken back."""
    settings, found = read_settings(environment | {"PROOFBOARD_LEASE": "3600"}), []
    async with open_runtime(settings, Work.NONE) as runtime, serving(runtime) as api:
        for asked in recorded.answers:
            found += differences(asked["data"], await api.query(asked["query"], **asked["variables"]))
    return found


async def test_everything_reads_as_before(environment, recorded, monkeypatch, capsys):
    # As in a large store, which is moved in many batches and shows its progress.
    for module in (cells, records):
        monkeypatch.setattr(module, "AT_A_TIME", 7)
    assert await changed_answers(environment, recorded) == []
    printed = capsys.readouterr().err
    assert "\nUpgrading: 100%" in printed and "\r" not in printed


async def drained(api, recorded):
    """The runs that were cut off, once they have ended."""
    names = ("phases", "capped", "scoring", "holding", "waiting")
    return {name: await ended(api, recorded.ids[f"{name}_run"]) for name in names}


async def test_runs_that_were_cut_off_go_on_and_repeat_only_their_open_calls(api, recorded, fake):
    runs = await drained(api, recorded)
    assert {one["status"] for one in runs.values()} == {"COMPLETED"}
    asked = Counter(call.prompt for call in fake.calls if call.kind == "openai" and call.prompt[0].islower())
    assert {prompt for prompt in asked if not prompt.startswith("capped")} == {"phases stuck", "phases c"}
    assert set(asked.values()) == {1}
    # Four of `phases`, and one of `scoring`. Then three trials of the target for each of two runs.
    judged = [call.prompt for call in fake.calls if "response_format" in call.body]
    assert sum("phases" in prompt for prompt in judged) == 4
    assert ["slow" in prompt for prompt in judged if "scoring" in prompt] == [True]
    assert not any("waiting a" in prompt for prompt in judged)
    assert Counter(call.prompt for call in fake.calls if call.kind == "endpoint") == {"stuck": 3, "a": 3}
    for name, scorers in (("phases", 1), ("scoring", 2), ("waiting", 1)):
        for cell in runs[name]["cells"]:
            assert [score["outcome"] for score in cell["scores"]] == ["SCORED"] * scorers
    assert [cell["reused"] for cell in runs["waiting"]["cells"]] == [True, False]

    capped = runs["capped"]
    kept = [cell for cell in capped["cells"] if cell["output"] and int(cell["output"].split()[-1]) < 10_000]
    assert kept
    assert asked.keys().isdisjoint(cell["output"].rpartition(" ")[0] for cell in kept)
    assert capped["stopReason"] == "BUDGET_EXHAUSTED"
    assert capped["summaries"][0]["usage"]["billedTokens"] <= BUDGET_TOKENS
    money = await api.query("{ viewer { organization { credit } } spend { nodes { cost } } }")
    spent = sum(Decimal(one["cost"] or 0) for one in money["spend"]["nodes"])
    assert Decimal(money["viewer"]["organization"]["credit"]) + spent == 100


async def test_a_command_that_was_killed_pays_only_for_what_is_missing(environment, fake, tmp_path):
    done = await asyncio.to_thread(
        processes.proofboard, "run", "board.json", "--json", environment=environment, cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    assert len(json.loads(done.stdout)["cells"]) == 3
    assert [call.prompt for call in fake.calls] == ["filed stuck"]


async def test_answers_and_scores_are_reused_and_saved_once(api, recorded, fake):
    await drained(api, recorded)
    fake.calls.clear()
    boards = {name: {"id": recorded.ids[name]} for name in FINISHED}
    experiments = await total(api, "experiments")
    # A cell of `pruned` has failed again since it was saved, which is a new result.
    for name in boards.keys() - {"pruned"}:
        await save(api, boards[name])
    assert await total(api, "experiments") == experiments

    for name, repeats in (("gap", 2), ("carried", 1), ("pruned", 1)):
        before = [(cell["output"], cell["scores"]) for cell in await shown(api, boards[name])]
        after = await run(api, boards[name], repeats=repeats)
        assert [(cell["output"], cell["scores"]) for cell in after["cells"]] == before
    # Only what failed is asked again: one answer, and the judge of one recorded output.
    assert {world.FAILS in call.prompt for call in fake.calls} == {True}

    # An answer that several runs showed is still one sample.
    wider = await run(api, boards["gap"], repeats=3)
    assert len({cell["output"] for cell in wider["cells"]}) == 6


async def test_what_was_current_goes_stale_as_in_a_new_store(api, recorded):
    await api.mutate("updateEndpoint", id=recorded.ids["target"], replyPath="other")
    found = await shown(api, {"id": recorded.ids["board"]})
    assert {cell["column"]["letter"] for cell in found if cell["stale"]} == {"C"}
