import pytest

from tests.support.editing import make_scorer
from tests.support.evidence import EXPERIMENT, compare, make_dataset, make_suite, read_experiment, total
from tests.support.fake_provider import Answer
from tests.support.running import ended, make_lab

PLAIN = {"prompt_template": "{{input}}"}


@pytest.fixture
async def body(api, fake):
    await make_lab(api, fake)
    dataset = await make_dataset(api, [(f"secret{number}", f"secret{number}") for number in range(12)])
    version = await make_suite(api, dataset, [await make_scorer(api)])
    return {"kind": "playground", "suite_version_id": version, "variants": [PLAIN], "token_budget": 10**6}


async def report(api, body, path="/api/v1/experiments"):
    started = await api.request("POST", path, body)
    assert started.status == 202, started.text
    await ended(api, started.json["run_id"])
    return (await api.request("GET", f"/api/v1/experiments/{started.json['id']}")).json


async def test_variants_run_and_are_reported(api, fake, body):
    wordy = {
        "prompt_template": "Say {{input}}",
        "system_prompt": "Be brief.",
        "temperature": 0.5,
        "max_tokens": 9,
    }
    variants = [wordy | {"provider_id": "lab"}, PLAIN | {"baseline": True, "name": "now"}, PLAIN]
    found = await report(
        api, body | {"variants": variants, "repeats": 2}, "/evaluations/api/experiments/create"
    )

    first, second, third = found["variants"]
    assert (found["status"], found["assurance"]) == ("completed", "independently_observed")
    assert (first["comparison"]["decision"], first["comparison"]["losses"], second["comparison"]) == (
        "worse",
        12,
        None,
    )
    assert first["config_digest"] != second["config_digest"] == third["config_digest"]
    assert second["progress"] == {"total": 24, "done": 24, "failed": 0, "skipped": 0, "cancelled": 0}
    [check] = second["checks"]
    assert check["interval"]["low"] < check["mean"] == 1 and check["assurance"] == "independently_observed"
    billed = sum(variant["usage"]["billed_tokens"] for variant in found["variants"])
    assert billed == sum(call.input_tokens + call.output_tokens for call in fake.calls)
    sent = {
        (call.body["max_tokens"], call.body.get("temperature"), len(call.body["messages"]))
        for call in fake.calls
    }
    assert sent == {(9, 0.5, 2), (1024, None, 1)}

    cases, path = [], f"/evaluations/api/experiments/show?id={found['id']}&limit=5"
    page = (await api.request("GET", path)).json
    while cases.extend(page["cases"]) or page["next_cursor"]:
        page = (await api.request("GET", f"{path}&after={page['next_cursor']}")).json
    assert cases == found["cases"] and len(cases) == 12
    assert [result["output"] for result in cases[3]["results"]] == ["Say secret3"] * 2 + ["secret3"] * 4


async def test_a_budget_stops_each_variant(api, fake, body):
    short = PLAIN | {"max_tokens": 5}
    found = await report(api, body | {"variants": [short, short], "token_budget": 350})
    for variant in found["variants"]:
        assert variant["stop_reason"] == "budget_exhausted"
        assert 0 < variant["progress"]["done"] < 12 and variant["usage"]["billed_tokens"] <= 175


async def test_no_body_reaches_a_caller_without_the_permission(api, fake, body):
    refusal = Answer(status=400, body={"error": {"message": "secret refusal"}})
    fake.respond = lambda call: (
        refusal if "secret1" in call.prompt else Answer("secret answer", "secret thought")
    )
    found = await report(api, body | {"variants": [PLAIN | {"system_prompt": "secret prompt"}, PLAIN]})
    ids = [variant["id"] for variant in found["variants"]]
    rows = "rows { nodes { row { input } candidateCells { output reasoning error { message } } } }"

    async def everything(reader):
        return [
            (await reader.request("GET", f"/api/v1/experiments/{ids[0]}")).text,
            await read_experiment(reader, ids[0], EXPERIMENT),
            await read_experiment(reader, ids[0], "suiteVersion { rows { nodes { input expectedOutput } } }"),
            await compare(reader, *ids, rows),
        ]

    assert all("secret" in str(part) for part in await everything(api))
    assert "secret" not in str(await everything(await api.as_role("dashboard")))
    stranger = await api.other_organization()
    assert (await stranger.request("GET", f"/api/v1/experiments/{ids[0]}")).status == 404


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        ({"token_budget": None}, "BUDGET_REQUIRED", "token budget"),
        ({"token_budget": 2**53}, "INVALID", "below 2^53"),
        ({"kind": "ci"}, "INVALID", "kind"),
        ({"repeats": 0}, "INVALID", "repeats"),
        ({"variants": []}, "INVALID", "1 to 6"),
        ({"variants": [PLAIN] * 7}, "INVALID", "1 to 6"),
        ({"variants": [PLAIN | {"baseline": True}] * 2}, "INVALID", "baseline"),
        ({"variants": [PLAIN | {"temperature": 2.5}]}, "INVALID", "temperature"),
        ({"variants": [PLAIN | {"max_tokens": 32_001}]}, "INVALID", "max_tokens"),
        ({"variants": [PLAIN | {"params": {"max_tokens": 32_001}}]}, "INVALID", "32,000"),
        ({"variants": [PLAIN, {"prompt_template": "{{nothing}}"}]}, "MISSING_VARIABLE", "row 1"),
    ],
)
async def test_a_bad_experiment_is_refused_before_any_call(api, fake, body, changes, code, words):
    reply = await api.request("POST", "/api/v1/experiments", body | changes)
    assert (reply.status, reply.json["error"]["code"]) == (400, code)
    assert words in reply.json["error"]["message"]
    assert not fake.calls and await total(api, "experiments") == await total(api, "runs") == 0


async def test_a_refused_row_is_not_quoted_to_a_caller_without_the_permission(api, body):
    dataset = await make_dataset(api, [{"secret": "a"}])
    version = await make_suite(api, dataset, ["exact"])
    body |= {"suite_version_id": version, "variants": [{"prompt_template": "{{nothing}}"}]}
    runner = await api.with_permissions("experiment.run")
    full, withheld = [await one.request("POST", "/api/v1/experiments", body) for one in (api, runner)]
    assert full.json["error"]["code"] == withheld.json["error"]["code"] == "MISSING_VARIABLE"
    assert "secret" in full.text and "secret" not in withheld.text
