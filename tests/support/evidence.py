"""Short ways to make datasets, suites and experiments through the API."""

from tests.support.editing import read
from tests.support.running import CELL, SUMMARY

DATASET_ROWS = "rows(first: 1000) { nodes { id index split source input expectedOutput metadata } }"
EXPERIMENT = f"""
    id name source assurance outputAssurance baseline {{ id }} checks {{ name version kind config assurance }}
    column {{ name kind model messages {{ role content }} }} summary {{ {SUMMARY} }}
    cells {{ nodes {{ {CELL} row {{ id input expectedOutput }} renderedMessages {{ content }} }} }}
"""


async def make_dataset(api, rows=(), name="Tickets", **fields):
    """A row is its input, or its input and expected output."""
    cases = [
        {"input": row[0], "expectedOutput": row[1]} if isinstance(row, tuple) else {"input": row}
        for row in rows
    ]
    return (await api.mutate("createDataset", "dataset { id }", name=name, rows=cases, **fields))["dataset"][
        "id"
    ]


async def rows_in(api, identifier, field="dataset"):
    return (await read(api, field, identifier, DATASET_ROWS))["rows"]["nodes"]


async def save_version(api, dataset_id, **fields):
    saved = await api.mutate("saveDatasetVersion", "version { id }", datasetId=dataset_id, **fields)
    return saved["version"]["id"]


async def make_suite(api, dataset_id, scorer_ids, stages=("REVIEW",), **fields):
    """The id of its first version."""
    fields.setdefault("checks", [{"scorerId": scorer_id} for scorer_id in scorer_ids])
    rows = await save_version(api, dataset_id)
    made = await api.mutate("createSuite", "version { id }", name="Release", datasetVersionId=rows, **fields)
    for stage in stages:
        await api.mutate("moveSuiteVersion", id=made["version"]["id"], stage=stage)
    return made["version"]["id"]


async def save(api, board, **fields):
    """The ids of the board's experiments."""
    saved = await api.mutate("saveBoard", "experiments { id }", boardId=board["id"], **fields)
    return [experiment["id"] for experiment in saved["experiments"]]


async def read_experiment(api, experiment_id, selection=EXPERIMENT):
    return await read(api, "experiment", experiment_id, selection)


async def compare(api, baseline_id, candidate_id, selection):
    document = (
        f"query($a: ID!, $b: ID!) {{ compareExperiments(baselineId: $a, candidateId: $b) {{ {selection} }} }}"
    )
    return (await api.query(document, a=baseline_id, b=candidate_id))["compareExperiments"]


async def total(api, field):
    return (await api.query(f"{{ {field} {{ totalCount }} }}"))[field]["totalCount"]
