"""What is kept stays whole, and nothing is kept until someone asks."""

from app.core.store import sql
from tests.support.editing import make_board, make_scorer, prompt, read
from tests.support.evidence import compare, make_dataset, make_suite, read_experiment, rows_in, save
from tests.support.running import make_lab, run

CSV = "question,expected\n" + "".join(f"Q{number},Q{number}\n" for number in range(30))
KEPT_TABLES = (
    *("experiment", "dataset", "dataset_version", "dataset_row"),
    *("scorer", "scorer_version", "suite", "suite_version"),
)


async def drafted(api, fake):
    provider, scorer = await make_lab(api, fake), await make_scorer(api)
    dataset = await make_dataset(api, file={"name": "questions.csv", "text": CSV})
    columns = [prompt("Say {{question}}"), prompt("{{question}}")]
    return provider, scorer, dataset, await make_board(api, columns=columns, scorerIds=[scorer])


async def test_from_a_csv_to_evidence_that_outlives_its_sources(api, fake):
    provider, scorer, dataset, board = await drafted(api, fake)
    await api.mutate("sampleDataset", boardId=board["id"], datasetId=dataset, seed=1)
    done = await run(api, board)
    golden = await make_dataset(api, name="Golden")
    await api.mutate("promoteCell", cellId=done["cells"][0]["id"], datasetId=golden)
    ids = await save(api, board)
    shared = (await api.mutate("shareBoard", "snapshot { id }", boardId=board["id"]))["snapshot"]["id"]

    async def evidence():
        return (
            await rows_in(api, golden),
            [await read_experiment(api, one) for one in ids],
            await compare(api, *ids, "counts { improved } rows { nodes { candidateCells { output } } }"),
            (await read(api, "snapshot", shared, "payload"))["payload"],
        )

    before = await evidence()
    for what, identifier in (
        ("Board", board["id"]),
        ("Dataset", dataset),
        ("Scorer", scorer),
        ("Provider", provider),
    ):
        await api.mutate(f"delete{what}", id=identifier)
    [reference], experiments, comparison, payload = after = await evidence()

    assert after == before
    assert reference["expectedOutput"] == f"Say {reference['input']['question']}"
    assert [one["summary"] for one in experiments] == done["summaries"]
    outputs = [cell["output"] for one in experiments for cell in one["cells"]["nodes"]]
    assert outputs == [cell["output"] for cell in done["cells"][::2] + done["cells"][1::2]]
    assert (comparison["counts"], len(payload["rows"])) == ({"improved": 10}, 10)


async def test_drafting_and_running_a_board_changes_nothing_that_is_kept(api, fake):
    _, scorer, dataset, board = await drafted(api, fake)
    await make_suite(api, dataset, [scorer])

    async def kept():
        return {
            name: list(map(tuple, await sql.select(f"SELECT * FROM {name} ORDER BY id")))
            for name in KEPT_TABLES
        }

    before = await kept()
    rows = (await api.mutate("sampleDataset", "rows { id }", boardId=board["id"], datasetId=dataset))["rows"]
    await api.mutate("updateRow", id=rows[0]["id"], row={"expectedOutput": "edited"})
    await api.mutate("removeRows", boardId=board["id"], rowIds=[rows[1]["id"]])
    await api.mutate("updateColumn", id=board["columns"][0]["id"], column=prompt("Ask {{question}}"))
    assert (await run(api, board))["progress"]["done"] == 18
    await run(api, board, "scoreBoard")

    assert await kept() == before
    assert [name for name, found in before.items() if not found] == ["experiment"]
