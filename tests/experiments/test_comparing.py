from tests.support.editing import make_board, prompt
from tests.support.evidence import compare, save
from tests.support.fake_provider import Answer
from tests.support.running import SUMMARY, run, runnable_board

COUNTS = "counts { improved regressed unchanged new missing unscored }"
ROW = "change row { input } baselineValue candidateValue baselineCells { output } candidateCells { output }"


async def test_rows_are_matched_by_content_across_boards(api, fake):
    right = {"old twice", "old worse", "old broken", "new twice", "new better"}
    fake.respond = lambda call: (
        Answer(status=400) if call.prompt == "new broken" else Answer("yes" if call.prompt in right else "no")
    )
    rows = [(text, "yes") for text in ("twice", "twice", "gone", "worse", "better", "broken")]
    before = await runnable_board(api, fake, ["old {{input}}"], rows, ["exact"])
    cases = [
        {"input": text, "expectedOutput": "yes"} for text in ("better", "fresh", "twice", "broken", "worse")
    ]
    scorer_ids = [before["scorers"][0]["id"]]
    after = await make_board(api, columns=[prompt("new {{input}}")], rows=cases, scorerIds=scorer_ids)
    await run(api, before)
    await run(api, after, repeats=2)
    ids = await save(api, before) + await save(api, after)

    found = await compare(
        api, *ids, f"{COUNTS} notes rows {{ nodes {{ {ROW} }} }} candidateSummary {{ {SUMMARY} }}"
    )
    nodes = found["rows"]["nodes"]
    assert [
        (row["row"]["input"], row["change"], row["baselineValue"], row["candidateValue"]) for row in nodes
    ] == [
        ("better", "IMPROVED", 0, 1),
        ("fresh", "NEW", None, 0),
        ("twice", "UNCHANGED", 1, 1),
        ("broken", "UNSCORED", 1, None),
        ("worse", "REGRESSED", 1, 0),
        ("twice", "MISSING", 1, None),
        ("gone", "MISSING", 0, None),
    ]
    assert (nodes[0]["baselineCells"], nodes[0]["candidateCells"]) == (
        [{"output": "no"}],
        [{"output": "yes"}] * 2,
    )
    assert found["counts"] == {
        "improved": 1,
        "regressed": 1,
        "unchanged": 1,
        "new": 1,
        "missing": 2,
        "unscored": 1,
    }
    [paired] = found["candidateSummary"]["comparisons"]
    assert [paired[name] for name in ("wins", "losses", "ties", "leftOut")] == [1, 1, 1, 4]

    page = """rows(first: 2, changes: [MISSING, NEW], after: %s) {
        nodes { row { input } } totalCount pageInfo { endCursor }
    }"""
    first = (await compare(api, *ids, page % "null"))["rows"]
    rest = (await compare(api, *ids, page % f'"{first["pageInfo"]["endCursor"]}"'))["rows"]
    assert [row["row"]["input"] for row in first["nodes"] + rest["nodes"]] == ["fresh", "twice", "gone"]
    assert first["totalCount"] == 3
    await api.mutate("deleteExperiment", id=ids[0])
    assert await compare(api, *ids, "notes") is await compare(api, *ids[::-1], "notes") is None


async def test_columns_promoted_apart_compare_as_they_did_on_their_board(api, fake):
    rows = [(f"r{number}", f"r{number}" if number % 5 else f"Say r{number}") for number in range(30)]
    board = await runnable_board(api, fake, ("Say {{input}}", "{{input}}"), rows, ["exact"])
    done = await run(api, board)
    promoted = [
        await api.mutate("promoteColumn", "experiments { id }", columnId=one["id"])
        for one in board["columns"]
    ]
    ids = [one["experiments"][0]["id"] for one in promoted]
    found = await compare(api, *ids, f"baselineSummary {{ {SUMMARY} }} candidateSummary {{ {SUMMARY} }}")
    assert list(found.values()) == done["summaries"]
    assert found["candidateSummary"]["comparisons"][0]["decision"] == "BETTER"
