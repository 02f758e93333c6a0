from tests.support.editing import fault, make_board, make_scorer, read
from tests.support.judging import cases_of, judge, make_rule
from tests.support.reviewing import ADMIN
from tests.support.running import make_lab, run


async def answered(api, *said, **fields):
    rows = [{"input": {"said": one}, "expectedOutput": "Reference", "metadata": {"n": 1}} for one in said]
    return (await run(api, await make_board(api, rows=rows, columns=[{"output": "{{said}}"}], **fields)))[
        "cells"
    ]


async def test_test_case_expects_what_people_said(api, fake):
    fake.respond = judge
    await make_lab(api, fake)
    rule, other = await make_rule(api, name="overtime"), await make_rule(api, name="other")
    scorer = await make_scorer(api, "hours", "rule", config={"rule": rule})
    allowed, denied, unlabelled = await answered(api, "40 hours", "52 hours", "41 hours", scorerIds=[scorer])
    # People agree with the judge on the first, and overrule it on the second.
    for cell in (allowed, denied):
        await api.mutate("labelCell", cellId=cell["id"], scorerId=scorer, value=1)
        await api.mutate("createRuleTestCaseFromCell", cellId=cell["id"])
    assert await fault(api, "createRuleTestCaseFromCell", cellId=unlabelled["id"], ruleId=other) == (
        "INVALID",
        "expectedVerdict",
    )
    await api.mutate("labelCell", cellId=unlabelled["id"], value=0)
    await api.mutate("createRuleTestCaseFromCell", cellId=unlabelled["id"], ruleId=other)

    cases = [await cases_of(api, one, "sampleInput expectedVerdict") for one in (rule, other)]
    assert [sorted(tuple(case.values()) for case in some) for some in cases] == [
        [("40 hours", "ALLOW"), ("52 hours", "ALLOW")],
        [("41 hours", "DENY")],
    ]


async def test_dataset_row_has_the_labels_and_no_bad_answer_as_its_reference(api):
    dataset = (await api.mutate("createDataset", "dataset { id }", name="Kept"))["dataset"]["id"]
    for cell, value in zip(await answered(api, "Good one", "Bad one"), (1, 0), strict=True):
        await api.mutate("labelCell", cellId=cell["id"], value=value, note="Why")
        await api.mutate("promoteCell", cellId=cell["id"], datasetId=dataset)

    good, bad = (await read(api, "dataset", dataset, "rows { nodes { expectedOutput metadata } }"))["rows"][
        "nodes"
    ]

    assert (good["expectedOutput"], bad["expectedOutput"]) == ("Good one", "Reference")
    label = {"scorer": None, "value": 0, "note": "Why", "author": ADMIN}
    assert bad["metadata"] == {"n": 1, "labelled": {"output": "Bad one", "labels": [label]}}
