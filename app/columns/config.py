"""A column's configuration, as boards, runs, experiments and snapshots all keep it."""

from dataclasses import asdict, dataclass, field

from app.core import jsontext
from app.core.jsontext import Json
from proofboard.rendering.messages import PLACEHOLDER_ROLE as PLACEHOLDER_ROLE

DEFAULT_KIND = "PROMPT"
# A column that does not say its kind has the one that its fields imply.
KIND_OF_FIELD = {"target_id": "TARGET", "output": "RECORDED"}
CONVERSATION_FIELDS = ("tool_results", "max_steps", "turns", "user")


@dataclass(frozen=True, slots=True)
class ColumnConfig:
    """Messages, tools and the response format are in OpenAI's form. None stands for the default.

    A message with the role `placeholder` names a field of the row, whose messages take its place.
    `output` is a recorded column's template, and `extract` says what of an output the scorers read.
    `kind` is the name of a module of `app.columns.kinds`, in capitals, and `options` are that kind's own.
    `template` is `jinja`, or None for plain variables. `attachments` are fields of the row, sent as files.
    The last four make a conversation of it: see `app.columns.conversations.settings`.
    """

    kind: str = DEFAULT_KIND
    provider_id: str | None = None
    model: str | None = None
    messages: list[dict[str, Json]] = field(default_factory=list)
    params: dict[str, Json] = field(default_factory=dict)
    tools: list[Json] | None = None
    response_format: Json = None
    extract: Json = None
    output: str | None = None
    target_id: str | None = None
    options: dict[str, Json] = field(default_factory=dict)
    template: str | None = None
    attachments: list[str] = field(default_factory=list)
    tool_results: Json = None
    max_steps: int | None = None
    turns: Json = None
    user: Json = None

    @property
    def converses(self) -> bool:
        return bool(self.tool_results or self.turns or self.user)

    def to_json(self) -> dict[str, Json]:
        """Leaves out what is unset, so that a field added later changes no digest."""
        return {name: value for name, value in asdict(self).items() if value}

    def dump(self) -> str:
        return jsontext.dump(self.to_json())

    @classmethod
    def load(cls, text: str) -> "ColumnConfig":
        return cls(**jsontext.load(text))

    def digest(self) -> str:
        """The order of parameters means nothing; that of the keys in a schema does."""
        return jsontext.digest(jsontext.dump({**self.to_json(), "params": sorted(self.params.items())}))
