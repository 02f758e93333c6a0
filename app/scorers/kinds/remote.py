"""The `remote` kind."""

from pydantic import Field

from app.core import money
from app.providers.wire.messages import EndpointRequest
from app.scorers.checks.grades import Ask, Assurance, Grade, Subject
from app.scorers.kinds.declared import DeclaredCheck


class Remote(DeclaredCheck):
    """Your own service grades the output: it is posted to an endpoint that an admin registered."""

    kind = "remote"
    title = "Remote scorer"
    calls = "endpoint"
    assurance = Assurance.SELF_REPORTED

    endpoint: str = Field(
        min_length=1,
        title="Endpoint",
        description="A registered endpoint's name or id.",
        json_schema_extra={"format": "endpoint"},
    )

    def compose(self, subject: Subject, model: str) -> EndpointRequest:
        calls, cost = subject.tool_calls, subject.cost_nanos
        return EndpointRequest(
            {
                "input": subject.case.input,
                "output": subject.output,
                "expected_output": subject.case.expected_output,
                "metadata": subject.case.metadata,
                "tool_calls": None
                if calls is None
                else [{"name": c.name, "arguments": c.arguments} for c in calls],
                "latency_ms": subject.latency_ms,
                "cost": None if cost is None else money.dollars_text(cost),
            }
        )

    async def measure(self, subject: Subject, model: str, ask: Ask) -> Grade:
        return self.read((await ask(self.compose(subject, model))).text)
