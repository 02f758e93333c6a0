"""The mutations that take `seen` and `idempotencyKey`. Naming one here is all that it needs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from app.access.callers import Caller, Permission, find, may_be_id
from app.access.organizations import fetch_organization
from app.access.roles import find_role
from app.boards.models import Board, Column, Row
from app.core.jsontext import Json, storable
from app.core.runtime import Runtime
from app.core.store.fields import Owned
from app.datasets.models import Dataset, DatasetRow
from app.experiments.models import Experiment
from app.providers.models import Endpoint, Provider, Tool
from app.rules.models import Rule, RuleTestCase
from app.scorers.models import Scorer
from app.suites.models import Suite
from app.webhooks.models import Webhook

Find: TypeAlias = Callable[[Runtime, Caller, Json], Awaitable[Any]]


@dataclass(frozen=True, slots=True)
class Update:
    """A mutation that changes one record. A field of its input is merged with the type's of that name.

    `find` gives the record that an input names, or None. `holder` is the field of the input that has the
    changes, where they are not beside the id. `needs` guards the stored values that a conflict shows.
    The fields in `unchecked` change without anyone's edit, so they are stored whatever was seen.
    """

    type_name: str
    find: Find
    holder: str | None = None
    needs: Permission = Permission.GET
    unchecked: tuple[str, ...] = ()


def _owned(model: type[Owned]) -> Find:
    return lambda _, caller, input: find(caller, model, input["id"])


def _on_board(model: type[Row | Column]) -> Find:
    async def find_part(_: Runtime, caller: Caller, input: Json) -> Row | Column | None:
        own = model.filter(board__organization_id=caller.organization_id)
        return await own.get_or_none(id=input["id"]) if may_be_id(input["id"]) else None

    return find_part


async def _dataset_row(_: Runtime, caller: Caller, input: Json) -> DatasetRow | None:
    row = await DatasetRow.get_or_none(id=input["id"]) if may_be_id(input["id"]) else None
    return row if row and await find(caller, Dataset, row.holder_id) else None


UPDATES = {
    "renameBoard": Update("Board", _owned(Board)),
    "renameDataset": Update("Dataset", _owned(Dataset)),
    "renameExperiment": Update("Experiment", _owned(Experiment)),
    "renameSuite": Update("Suite", _owned(Suite)),
    "setBoardDescription": Update("Board", _owned(Board)),
    "updateColumn": Update("Column", _on_board(Column), "column"),
    "updateDatasetRow": Update("DatasetRow", _dataset_row, "row"),
    "updateEndpoint": Update("Endpoint", _owned(Endpoint), needs=Permission.MANAGE_ENDPOINTS),
    "updateOrganization": Update(
        "Organization",
        lambda runtime, caller, input: fetch_organization(
            runtime, caller, input.get("id") or caller.organization_id
        ),
        needs=Permission.MANAGE_ORGANIZATION,
        unchecked=("credit",),
    ),
    "updateProvider": Update("Provider", _owned(Provider), needs=Permission.MANAGE_PROVIDERS),
    "updateRole": Update(
        "Role",
        lambda _, caller, input: find_role(caller.organization_id, storable(input["name"])),
        needs=Permission.MANAGE_KEYS,
    ),
    "updateRow": Update("Row", _on_board(Row), "row"),
    "updateRule": Update("Rule", _owned(Rule)),
    "updateRuleTestCase": Update("RuleTestCase", _owned(RuleTestCase)),
    "updateScorer": Update("Scorer", _owned(Scorer)),
    "updateTool": Update("Tool", _owned(Tool)),
    "updateWebhook": Update("Webhook", _owned(Webhook), needs=Permission.MANAGE_WEBHOOKS),
}

# Lists whose order means nothing.
SETS = ("enabledModels", "events", "permissions", "roles")

# These read a file or copy a board before the write that makes the edit, and must hold no lock so long.
SLOW = (
    *("importRows", "pasteRows", "createDataset", "addDatasetRows", "shareBoard", "forkSnapshot"),
    *("createDatasetFromTraces", "createBoardFromTraces"),
)

# These take `idempotencyKey` too. With a key each but the slow ones is one write, so it must not wait
# for the network or start a run. None may return a secret, which a second answer could not repeat.
REPEATABLE = (
    *UPDATES,
    *SLOW,
    *("createBoard", "copyBoard", "setBoardScorers", "setBoardSlices"),
    *("addColumn", "copyColumn", "reorderColumns", "removeColumn"),
    *("restoreColumnVersion", "addColumnFromVersion", "restoreTrashItem"),
    *("addRows", "updateRows", "removeRows", "clearRows", "sampleDataset"),
    *("setDatasetSplit", "removeDatasetRows"),
    *("saveDatasetVersion", "promoteCell", "createSuite", "createSuiteVersion", "moveSuiteVersion"),
    *("createRule", "createRuleTestCase", "createRuleTestCaseFromCell", "acceptRuleTestCases"),
    *("createScorer", "createProvider", "createEndpoint", "createTool", "createRole"),
    "createBoardFromPrompt",
    *("submitLabels", "removeLabels", "addComment"),
)
