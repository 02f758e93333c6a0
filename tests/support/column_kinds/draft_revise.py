"""A whole column kind. No other file of the product knows of it."""

from dataclasses import replace

from pydantic import Field

from app.calls.needs import Need
from app.columns.kinds.prompt import Stepwise
from app.columns.variants import Options


class RevisionOptions(Options):
    instruction: str = Field(min_length=2, description="What the model is told about its draft.")


class DraftRevise(Stepwise):
    """A model writes a draft, and then revises it."""

    title = "Draft and revise"
    fields = ("provider_id", "model", "messages", "params")
    options_model = RevisionOptions

    def needs(self, case):
        first = self.request(case)
        return [
            Need(self.purpose, self.route_id, first, scored=False),
            Need(self.purpose, self.route_id, self._revision(first, ""), unseen_tokens=first.max_tokens),
        ]

    async def perform(self, case, ask):
        first = self.request(case)
        draft = await ask(first)
        return (await ask(self._revision(first, draft.text))).text

    def _revision(self, first, draft):
        turns = [
            {"role": "assistant", "content": draft},
            {"role": "user", "content": self.options.instruction},
        ]
        return replace(first, messages=[*first.messages, *turns])


KIND = DraftRevise
