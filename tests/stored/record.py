"""Stores this version's database, and what the API says of it: `python -m tests.stored.record`.

The files are named after the version. Those of earlier releases stay, and must never be changed.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from graphql import get_named_type

from app.core.settings import read_settings
from app.main import Work, open_runtime
from tests.support.fake_provider import FakeProvider
from tests.support.selections import document, everything, roots
from tests.support.server import serving
from tests.support.world import build_world, respond

HERE = Path(__file__).parent
# Earlier releases' databases were made with these.
SETTINGS = {
    "PROOFBOARD_ADMIN_KEY": "admin-key-of-the-stored-database",
    "PROOFBOARD_SECRET_KEY": "secret-key-of-the-stored-database",
    "PROOFBOARD_PUBLIC_URL": "https://proofboard.example",
    "PROOFBOARD_LIMIT_SNAPSHOT_DAYS": "0",
    "PROOFBOARD_LIMIT_QUERY_COST": str(10**12),
}
# Nothing may expire, however late a database is opened.
SETTINGS |= {
    f"PROOFBOARD_LIMIT_{name}_DAYS": "10000"
    for name in ("ATTACHMENT", "DELIVERY", "DRAFT", "IMPORTED_TRACE", "INVITATION", "TRASH")
}
# These hold something only while work is under way, or what can be worked out again.
TRANSIENT = {"lease", "credit_hold", "edit_receipt", "rate_level", "review_hold"}
TRANSIENT |= {"checkpoint", "dataset_import", "tally"}
# A stored answer depends on its provider's address, and nothing may call whatever gets the fake's port next.
# So the fake is reached as a proxy for this address, which is set aside for documentation.
ADDRESS = "http://192.0.2.1"
LISTS = (
    *("apiKeys", "organizations", "providers", "endpoints", "tools", "scorers", "rules", "boards", "runs"),
    *("datasets", "suites", "experiments", "snapshots", "traces", "reviews", "functions", "spanCounts"),
    *("trash", "namedPrompts", "webhooks", "people", "invitations", "auditEntries"),
)
# Not stored, so a later version may word or reckon them differently; and what reading itself changes.
UNSTABLE = {"Board.estimate", "ColumnSummary.verdict", "Comparison.sentence", "Comparison.rowsNeeded"}
UNSTABLE |= {"Snapshot.openedAt", "ListedSnapshot.openedAt"}
UNSTABLE |= {"CorrectedComparison.sentence", "ExperimentComparison.notes", "RunComparison.notes"}
# For a judge's call these come from prompts that a later version may change.
RENDERED = {"Cell.renderedMessages", "Trace.messages", "Trace.input", "Trace.params", "Trace.responseFormat"}


def question(name, left_out=UNSTABLE | RENDERED, **variables):
    kind = get_named_type(roots()[name][1].type)
    selection = everything(kind, without=lambda kind, field: f"{kind}.{field}" in left_out)
    return {"query": document(name, variables, selection), "variables": variables}


def questions(ids):
    return [
        *map(question, LISTS),
        question("cell", UNSTABLE, id=ids["cell"]),
        question("trace", UNSTABLE, id=ids["trace"]),
        question("snapshot", id=ids["snapshot"]),
        question("snapshot", id=ids["posted_snapshot"]),
        question(
            "spend",
            UNSTABLE | {"Spend.board", "Spend.run"},
            groupBy=["DAY", "BOARD", "RUN", "MODEL", "PURPOSE"],
        ),
    ]


async def answered_world(folder):
    with FakeProvider(respond) as fake:
        settings = read_settings(SETTINGS | {"PROOFBOARD_DATA_DIR": folder, "HTTP_PROXY": fake.root})
        fake.url, fake.endpoint_url = f"{ADDRESS}/v1", f"{ADDRESS}/endpoint"
        async with open_runtime(settings, Work.SHARED) as runtime, serving(runtime) as api:
            asked = questions(await build_world(api, fake))
            return [one | {"data": await api.query(one["query"], **one["variables"])} for one in asked]


def empty_tables(database):
    tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name for name in tables if not database.execute(f'SELECT 1 FROM "{name}"').fetchone()}


def record(stem):
    with tempfile.TemporaryDirectory() as folder:
        answers = asyncio.run(answered_world(folder))
        with closing(sqlite3.connect(Path(folder, "proofboard.db"))) as database:
            dump = "\n".join(database.iterdump())
    lines = "\n".join(json.dumps(answer, separators=(",", ":")) for answer in answers)
    for extension, text in (("sql", dump), ("jsonl", lines)):
        Path(f"{stem}.{extension}").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    record(HERE / version("proofboard"))
