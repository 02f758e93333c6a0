"""The keys of a board file. A value with several forms is `Json` here; the reader tells them apart."""

from decimal import Decimal
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, ConfigDict, Field

from app.core.jsontext import Json
from app.files.boards.document import Shape
from app.files.boards.scalars import AsTyped, Setting
from app.files.rows.mapping import SummaryRows


def _one_or_more(value: Json) -> Json:
    return [value] if isinstance(value, str) else value


Headers = Annotated[list[str], BeforeValidator(_one_or_more)]


class FileShape(Shape):
    file: str


class ProviderShape(Shape):
    hints: ClassVar[dict[str, str]] = dict.fromkeys(
        ("api_key", "key", "apiKey"), "A provider's key goes in the variable PROOFBOARD_KEY_<NAME>."
    )

    kind: str
    base_url: str | None = None
    default_model: str | None = None
    concurrency: int | None = Field(None, ge=1)
    prices: dict[str, dict[str, Setting]] | None = None
    requests_per_minute: int | None = Field(None, ge=1)
    tokens_per_minute: int | None = Field(None, ge=1)
    region: str | None = None
    project: str | None = None
    headers: dict[str, str] | None = None
    secret_headers: Headers | None = None
    ca_certificate: Json = None


class MessageShape(Shape):
    role: str | None = None
    content: Json = None
    name: str | None = None
    tool_calls: list[Setting] | None = None
    tool_call_id: str | None = None
    spliced_field: str | None = Field(None, alias="from")


class HostingShape(Shape):
    """How a column's or a scorer's code is run."""

    version: str | None = None
    concurrency: int | None = Field(None, ge=1)
    timeout: float | None = Field(None, gt=0)


class ToolCodeShape(HostingShape):
    python: str


class UserShape(Shape):
    prompt: Json
    provider: str | None = None
    model: str | None = None
    max_turns: int | None = Field(None, ge=1)
    params: dict[str, Setting] | None = None


class ColumnShape(Shape):
    hints: ClassVar[dict[str, str]] = dict.fromkeys(
        ("temperature", "max_tokens", "top_p", "seed", "stop"), "It goes under `params`."
    )

    name: str | None = None
    from_prompt: str | None = Field(None, min_length=1)
    provider: str | None = None
    model: str | None = None
    system: Json = None
    prompt: Json = None
    messages: list[MessageShape] | None = Field(None, min_length=1)
    params: dict[str, Setting] = Field(default_factory=dict)
    tools: Setting = None
    response_format: Setting = None
    extract: dict[str, str] | None = None
    output: str | None = None
    target: str | None = None
    python: str | None = None
    command: Json = None
    version: str | None = None
    concurrency: int | None = Field(None, ge=1)
    timeout: float | None = Field(None, gt=0)
    kind: str | None = None
    options: dict[str, Setting] = Field(default_factory=dict)
    template: str | None = None
    attachments: Headers = Field(default_factory=list)
    tool_results: dict[str, Json] | None = None
    max_steps: int | None = Field(None, ge=1)
    turns: Json = None
    user: UserShape | None = None


class ScorerShape(Shape):
    model_config = ConfigDict(extra="allow")

    kind: str
    name: str | None = None


def _kind_alone(value: Json) -> Json:
    return {"kind": value} if isinstance(value, str) else value


Scorers = list[Annotated[ScorerShape, BeforeValidator(_kind_alone)]]


class GroupShape(Shape):
    scorers: Scorers


class RowShape(Shape):
    input: AsTyped
    expected_output: AsTyped = None
    expected: AsTyped = None
    metadata: AsTyped = None
    scorers: Scorers | None = None


class RowFileShape(Shape):
    file: str | None = None
    sheet: str | None = None
    input: Headers | None = None
    expected_output: Headers | None = None
    metadata: Headers | None = None
    summary_rows: SummaryRows | None = None
    encoding: str | None = None
    path: str | None = None
    headers: list[str] | None = None
    chat: str | None = None
    any_of: bool | None = None
    separator: str | None = None
    labels: list[str] | None = None
    extract: dict[str, str] | None = None
    limit: int | None = Field(None, ge=1)
    sample: int | None = Field(None, ge=1)
    seed: int | None = Field(None, ge=0)


class BudgetShape(Shape):
    tokens: int | None = Field(None, ge=0)
    usd: Decimal | None = Field(None, ge=0)


class BoardShape(Shape):
    name: str | None = None
    description: str | None = None
    providers: dict[str, ProviderShape] = Field(default_factory=dict)
    columns: list[ColumnShape] = Field(min_length=1)
    rows: Json = None
    scorers: Scorers = Field(default_factory=list)
    repeats: int = Field(1, ge=1)
    budget: BudgetShape | None = None
    stop_when_decided: bool = False
    margin: float = 0
    slice_by: list[str] | str = Field(default_factory=list)
    files: dict[str, str] = Field(default_factory=dict)
    encoding: str | None = None
