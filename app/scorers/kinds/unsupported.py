"""The `unsupported` kind."""

from pydantic import Field

from app.core.errors import Problem
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.grades import Failed, Grade, Subject


class Unsupported(FreeCheck):
    """Stands for an imported check that cannot be made, so that its row never passes without it."""

    kind = "unsupported"
    title = "Unsupported check"
    listed = False

    reason: str = Field(title="Reason", description="What could not be imported, and why.")

    def measure(self, subject: Subject) -> Grade:
        return Failed(Problem("UNSUPPORTED", self.reason))
