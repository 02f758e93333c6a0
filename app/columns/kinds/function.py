"""A column that calls the user's own code, in the host that offers it. Reuse needs a declared version."""

from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import Field

from app.access.callers import Caller
from app.calls.needs import Need
from app.calls.sequence import CallSequence
from app.columns.asking import Asking, KnownCalls
from app.columns.config import ColumnConfig
from app.columns.variants import Options, Variant
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.functions.offers import find_function
from app.providers.models import Function, FunctionRole
from app.providers.wire.messages import FunctionRequest, Route
from app.spend.ledger import CallPurpose
from proofboard.rendering import templates


class FunctionOptions(Options):
    function: str = Field(
        min_length=1,
        title="Function",
        description="The name of a connected function.",
        json_schema_extra={"format": "column-function"},
    )


class FunctionColumn(Variant):
    """Your own code, such as a retrieval chain or an agent. It runs where its owner started it."""

    title = "Function"
    fields = ("params", "turns", "user")
    options_model = FunctionOptions
    purpose = CallPurpose.FUNCTION
    uses_tokens = False
    gives_context = True

    @classmethod
    def check_params(cls, params: Json, limits: Limits) -> None:
        if not isinstance(params, dict):
            raise Invalid("`params` must be an object of keys and values.")

    @classmethod
    async def resolve(
        cls, runtime: Runtime, caller: Caller, config: ColumnConfig, hidden: Sequence[str]
    ) -> Self:
        with within("options", "function"):
            function = await find_function(caller, FunctionRole.COLUMN, str(config.options["function"]))
        arguments = jsontext.load(function.arguments)
        if config.params and "params" not in arguments:
            raise Invalid(
                f"The function `{function.name}` has no argument `params`, so these would change nothing.",
                field=["params"],
            )
        if "messages" in arguments and "input" not in arguments and not config.converses:
            raise Invalid(
                f"The function `{function.name}` reads `messages`, which only a column with `turns` or a "
                "`user` has. Add one of those, or have it read `input`.",
                field=["turns"],
            )
        resolved = {
            "id": function.id,
            "arguments": arguments,
            "params": jsontext.load(function.params) | config.params,
            "reuse_key": function.reuse_key,
        }
        return cls(config, hidden, resolved, function.name)

    @classmethod
    async def resolutions(
        cls, runtime: Runtime, organization_id: str, configs: Sequence[ColumnConfig]
    ) -> Sequence[str | None]:
        shared = Function.filter(organization_id=organization_id, shared=True, role=FunctionRole.COLUMN.value)
        digests = {one.name: jsontext.digest(one.reuse_key, one.params) for one in await shared}
        return [digests.get(str(config.options.get("function"))) for config in configs]

    @property
    def route_id(self) -> str | None:
        return str(self.resolved["id"]) if self.resolved else None

    def needs(self, case: Case) -> list[Need]:
        request = FunctionRequest(
            self._arguments(case), name=self.provider_name or "", code_key=self.resolved["reuse_key"]
        )
        return [Need(self.purpose, self.route_id or "", request, name=self.provider_name)]

    def asking(self, sequence: CallSequence, case: Case) -> Asking:
        return KnownCalls(sequence, self.needs(case))

    def reuse_key(self, routes: Mapping[str, Route], case: Case) -> str | None:
        if self.resolved["reuse_key"] is None:
            return None
        params = jsontext.dump(sorted(self.resolved["params"].items()))
        return jsontext.digest(self.resolved["reuse_key"], params, jsontext.dump(self._input(case)))

    def _input(self, case: Case) -> Json:
        """Without the fields that hold recorded outputs."""
        if isinstance(case.input, dict):
            return templates.without(case.input, self.hidden)
        return self.bindings(case)["input"]

    def _arguments(self, case: Case) -> dict[str, Json]:
        given = {"input": self._input(case), "params": self.resolved["params"]}
        return {name: value for name, value in given.items() if name in self.resolved["arguments"]}


KIND = FunctionColumn
