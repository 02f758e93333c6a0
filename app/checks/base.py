"""What every scorer kind provides. A kind is a pydantic model of its configuration."""

from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from app.cases import Case
from app.checks.grades import Ask, Assurance, Grade, Scale, Scored, Skipped, Subject
from app.wire.messages import Request


class Check(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    kind: ClassVar[str]
    assurance: ClassVar[Assurance] = Assurance.INDEPENDENTLY_OBSERVED

    @property
    def scale(self) -> Scale:
        """The scale of the grades that `grade` returns, after any negation or threshold."""
        raise NotImplementedError

    def inspect(self, case: Case) -> Skipped | None:
        """Before any call: why this row will be skipped, if it will. Raises `MissingVariable`."""
        raise NotImplementedError

    def worst(self, reasoning: str) -> Scored:
        """The worst grade on the scale, for an output from which nothing could be extracted."""
        raise NotImplementedError


class FreeCheck(Check):
    """Needs no call. `heavy` ones, and any check of a long output, are run off the event loop."""

    heavy: ClassVar[bool] = False

    def grade(self, subject: Subject) -> Grade:
        """Never raises."""
        raise NotImplementedError


class PaidCheck(Check):
    """Calls a provider, or an endpoint that an admin registered, in a scoring job.

    The configuration names it in `provider` and `model` (None: the default), or in `endpoint`. The
    engine resolves these, and passes the resolved `model` (empty for an endpoint).
    """

    calls: ClassVar[Literal["chat", "embedding", "endpoint"]]

    def request(self, subject: Subject, model: str) -> Request | Skipped:
        """The first call that `grade` makes. It is reserved for, and a score is reused while it is equal."""
        raise NotImplementedError

    async def grade(self, subject: Subject, model: str, ask: Ask) -> Grade:
        """Never raises, cancellation aside: a `CallError` is a failed grade."""
        raise NotImplementedError
