"""Publishing columns as versions of named prompts, and moving labels between the versions."""

from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from proofboard.client.boards import Board, Message
from proofboard.client.records import Record
from proofboard.client.transport import Transport
from proofboard.errors import ProofboardError


class PromptScore(Record):
    scorer_name: str
    n: int
    mean: float | None
    low: float | None
    high: float | None
    corrected: bool
    is_rate: bool


class PromptEvidence(Record):
    """`baseline_name` and `decision` are None where the column was its run's baseline."""

    run_id: str
    status: str
    stop_reason: str | None
    column_name: str
    baseline_name: str | None
    row_count: int
    answers: int
    failed: int
    cost_per_answer: Decimal | None
    decision: Literal["BETTER", "WORSE", "NOT_WORSE", "INCONCLUSIVE"] | None
    has_caveats: bool
    verdicts: list[str] | None
    scores: list[PromptScore]


class PromptVersion(Record):
    """`evidence` is None where no run supports it."""

    number: int
    labels: list[str]
    note: str | None
    author_name: str
    created_at: datetime
    evidence: PromptEvidence | None
    model: str | None
    template: str | None
    messages: list[Message] | None
    params: Any
    tools: Any
    response_format: Any


class PromptLabel(Record):
    name: str
    version: int
    previous_version: int | None


class PromptLabelMove(Record):
    label: str
    from_version: int | None
    to_version: int | None
    note: str | None
    author_name: str
    created_at: datetime


class NamedPrompt(Record):
    id: str
    name: str
    version_count: int
    labels: list[PromptLabel]
    created_at: datetime


class _RunColumn(Record):
    id: str
    letter: str
    name: str
    kind_name: str


class _RunColumns(Record):
    columns: list[_RunColumn]


class NamedPrompts:
    """An `expected_version` is where you saw the label, or 0 for nowhere. If it is elsewhere: CONFLICT."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def get(self, name: str) -> NamedPrompt:
        return self._transport.get("namedPrompt", name, NamedPrompt)

    def publish(
        self, name: str, column_id: str, *, run_id: str | None = None, note: str | None = None
    ) -> PromptVersion:
        """A board's column. Without `run_id`, the evidence is the fullest run of it as it is now, if any."""
        given = {"name": name, "column_id": column_id, "run_id": run_id, "note": note}
        return self._transport.mutate("publishPrompt", "version", PromptVersion, **given)

    def publish_from_run(
        self, name: str, run_id: str, column: str | None = None, *, note: str | None = None
    ) -> PromptVersion:
        """A column as the run ran it, by its name or letter. A run's only prompt column needs neither."""
        columns = self._transport.get("run", run_id, _RunColumns).columns
        found = [one for one in columns if (one.name == column if column else one.kind_name == "prompt")]
        found = found or [one for one in columns if one.letter == column]
        if len(found) != 1:
            known = ", ".join(f"{one.letter} ({one.name})" for one in columns)
            raise ProofboardError(f"Name one of the run's columns: {known}.", field=["column"])
        return self.publish(name, found[0].id, note=note)

    def move_label(
        self,
        name: str,
        label: str,
        version: int,
        *,
        expected_version: int | None = None,
        note: str | None = None,
    ) -> NamedPrompt:
        given = {"name": name, "label": label, "expected_version": expected_version, "note": note}
        return self._transport.mutate("movePromptLabel", "prompt", NamedPrompt, version=version, **given)

    def remove_label(
        self, name: str, label: str, *, expected_version: int | None = None, note: str | None = None
    ) -> NamedPrompt:
        given = {"name": name, "label": label, "expected_version": expected_version, "note": note}
        return self._transport.mutate("removePromptLabel", "prompt", NamedPrompt, **given)

    def roll_back(
        self,
        name: str,
        label: str = "production",
        *,
        expected_version: int | None = None,
        note: str | None = None,
    ) -> NamedPrompt:
        """Undoes the label's last move. That is a move too, so a second call undoes the first."""
        found = next((one for one in self.get(name).labels if one.name == label), None)
        if found is None or found.previous_version is None:
            raise ProofboardError(f"`{label}` of `{name}` has no earlier version to go back to.", "NOT_FOUND")
        expected = found.version if expected_version is None else expected_version
        return self.move_label(name, label, found.previous_version, expected_version=expected, note=note)

    def create_board(self, reference: str) -> Board:
        """Its baseline is `NAME@LABEL` or `NAME@VERSION`, beside a copy to edit."""
        return self._transport.mutate("createBoardFromPrompt", "board", Board, from_prompt=reference)

    def versions(self, name: str) -> Iterator[PromptVersion]:
        """The latest first."""
        return self._transport.pages("versions", PromptVersion, ("namedPrompt", name))

    def moves(self, name: str, label: str | None = None) -> Iterator[PromptLabelMove]:
        """The latest first."""
        return self._transport.pages("moves", PromptLabelMove, ("namedPrompt", name), label=("String", label))

    def delete(self, name: str) -> None:
        """With its versions. Refused while it has a label."""
        self._transport.send("deleteNamedPrompt", id=self.get(name).id)

    def list(self, search: str | None = None) -> Iterator[NamedPrompt]:
        """The latest first."""
        return self._transport.pages("namedPrompts", NamedPrompt, search=("String", search))
