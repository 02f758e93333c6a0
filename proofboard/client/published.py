"""A version of a named prompt as an application holds it."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict

from proofboard.errors import ProofboardError
from proofboard.rendering import jinja, templates
from proofboard.rendering.attachments import attach, attached_in, masked, with_openai_files
from proofboard.rendering.messages import render_messages, tools_of_row
from proofboard.rendering.refusals import Invalid, Refusal
from proofboard.rendering.templates import Bindings
from proofboard.rendering.values import storable_json
from proofboard.rows import as_json


class Prompt(BaseModel):
    """What `GET /api/v1/prompts/NAME` gives. `stale`: the server was away when it was last asked.

    `run_id` is the run that supports it, and None where none does.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    version: int
    created_at: datetime
    run_id: str | None
    provider: str | None
    provider_kind: str | None
    model: str
    template: str | None
    messages: list[dict[str, Any]]
    variables: list[str]
    attachments: list[str]
    params: dict[str, Any]
    tools: Any
    response_format: Any
    stale: bool = False

    def render(self, input: Any = None, /, **fields: Any) -> dict[str, Any]:
        """The body of a chat request in OpenAI's form, as the board made it for a row with this input.

        The input is a text, a mapping or a conversation, or else `fields`. The caller may change the result.
        """
        if fields and not isinstance(input, Mapping | None):
            fields = {"input": input, **fields}
        elif isinstance(input, Mapping):
            fields = {**input, **fields}
        # Through JSON, as a row is stored, so that a date or a tuple reads as it did on the board.
        row = storable_json(json.loads(as_json(fields or ({} if input is None else input), "The input")))
        try:
            messages = self._messages(row)
        except Refusal as refusal:
            raise ProofboardError(f"{self.name}@{self.version}: {refusal.message}", refusal.code) from None
        optional = {
            "tools": self.tools or tools_of_row(self.messages, row),
            "response_format": self.response_format,
        }
        request = {"model": self.model, "messages": messages, **self.params}
        request |= {name: value for name, value in optional.items() if value}
        copy: dict[str, Any] = json.loads(json.dumps(request))
        return copy

    def _messages(self, row: Any) -> list[dict[str, Any]]:
        if self.template not in (None, "jinja"):
            raise Invalid(f"Its templates are in `{self.template}`, which needs a later proofboard.")
        files = attached_in(Bindings(row), self.attachments) if self.attachments else []
        if any(file.key for file in files):
            raise Invalid("A model cannot read an upload's reference. Give the file as a data URL or a link.")
        render = jinja.render_here if self.template else templates.render
        texts = render_messages(self.messages, Bindings(masked(row, self.attachments)), render)
        return list(map(with_openai_files, attach(texts, files))) if files else texts
