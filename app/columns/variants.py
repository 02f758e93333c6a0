"""What every kind of column declares, and the kinds by name. They are the modules of `app.columns.kinds`."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import import_module
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict

from app.access.callers import Caller
from app.calls.needs import Need
from app.calls.sequence import CallSequence
from app.columns.asking import Asking
from app.columns.config import ColumnConfig
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid
from app.core.jinja import rendering
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.providers.wire.messages import Route
from app.providers.wire.validation import check_params
from app.scorers.checks.extract import build_extractor
from app.scorers.checks.grades import Assurance, Origin
from app.spend.ledger import CallPurpose
from proofboard.rendering import templates
from proofboard.rendering.templates import Bindings, MissingVariable

_KINDS = "app.columns.kinds"


class Options(BaseModel):
    """A kind's own settings. Its fields are a form on the page, and the keys of `options` elsewhere."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )


@dataclass(frozen=True)
class Variant:
    """A column that is ready to run. Each kind is a subclass, whose docstring describes it to users.

    `config` has its provider and model resolved. `hidden` lists the fields that hold recorded outputs.
    `resolved` is whatever else `resolve` read from the store, which the run keeps as it was then.
    `parties` is the same for the others in a conversation.
    `attached` lists the fields that judges get as files.
    """

    config: ColumnConfig
    hidden: Sequence[str] = ()
    resolved: Json = None
    provider_name: str | None = None
    parties: Json = None
    attached: Sequence[str] = ()

    title: ClassVar[str]
    # Those of `ColumnConfig` that it takes, beside `extract` and `options`, which every kind does.
    fields: ClassVar[tuple[str, ...]] = ()
    options_model: ClassVar[type[Options]] = Options
    # What the ledger files its calls under.
    purpose: ClassVar[CallPurpose] = CallPurpose.MODEL
    assurance: ClassVar[Assurance] = Assurance.INDEPENDENTLY_OBSERVED
    # A kind that is not listed serves Proofboard's own runs, and cannot be put on a board.
    listed: ClassVar[bool] = True
    one_per_board: ClassVar[bool] = False
    # Its outputs are in the row, metadata included. What it reads is hidden from the other columns.
    outputs_in_row: ClassVar[bool] = False
    # Whether it takes a share of a run's token budget.
    uses_tokens: ClassVar[bool] = True
    # Its answers may bring a `context`, so a scorer that reads one needs none in the rows.
    gives_context: ClassVar[bool] = False
    # It makes its calls with `CallSequence.add_after`, so that they are stored one by one.
    checkpoints: ClassVar[bool] = False

    @classmethod
    def check_params(cls, params: Json, limits: Limits) -> None:
        """Refuse `params` that are wrong for this kind."""
        check_params(params, limits)

    @classmethod
    def variables(cls, config: ColumnConfig) -> list[str]:
        """The names that it reads from a row, in order of first use."""
        return []

    @classmethod
    async def resolve(
        cls, runtime: Runtime, caller: Caller, config: ColumnConfig, hidden: Sequence[str]
    ) -> Self:
        """What `config` stands for now. Refuses what is incomplete, or what the caller may not use."""
        return cls(config, hidden)

    @classmethod
    async def resolutions(
        cls, runtime: Runtime, organization_id: str, configs: Sequence[ColumnConfig]
    ) -> Sequence[str | None]:
        """For each, a digest of what `resolve` would read now. Answers go stale when it changes.

        None where it reads nothing, or what it reads is gone.
        """
        return [None] * len(configs)

    def inspect(self, case: Case, limits: Limits) -> None:
        """Refuse a row that it cannot answer, before any call is made."""
        bindings = self.bindings(case)
        # Jinja may do without a variable, so only rendering can tell.
        for name in () if self.config.template else self._variables:
            bindings[name]

    def needs(self, case: Case) -> list[Need]:
        """Its worst case: the calls that are estimated and reserved. The first is sent as it is here."""
        return []

    def asking(self, sequence: CallSequence, case: Case) -> Asking:
        """How it answers. Each call goes through `sequence`, so that it is reserved and stored."""
        raise NotImplementedError

    def reuse_key(self, routes: Mapping[str, Route], case: Case) -> str | None:
        """Equal where one answer can stand in for another. None where that cannot be known."""
        return None

    def messages(self, case: Case) -> list[dict[str, Json]] | None:
        """What a model is sent first. None where no model is."""
        return None

    def known_output(self, case: Case) -> str | None:
        """Its answer, where that takes no call."""
        return None

    @property
    def route_id(self) -> str | None:
        """The provider or target that it calls."""
        return self.config.provider_id or self.config.target_id

    @property
    def called(self) -> list[tuple[str, str]]:
        """Each route that it calls, with the model there. Its cells hold a slot only at `route_id`."""
        return [(self.route_id, self.config.model or "")] if self.route_id else []

    @cached_property
    def options(self) -> Any:
        """An instance of `options_model`."""
        return self.options_model.model_validate(self.config.options)

    @cached_property
    def _variables(self) -> list[str]:
        return self.variables(self.config)

    def bindings(self, case: Case, extra: Mapping[str, Json] | None = None) -> Bindings:
        """What its templates are rendered with."""
        if self.config.attachments:
            case = case.masked(self.config.attachments)
        return Bindings(case.input, extra, metadata=case.metadata, hidden=self.hidden)

    def render(self, source: str, bindings: Bindings) -> str:
        """One of its templates, in the column's language."""
        if self.config.template:
            return rendering.render(source, bindings)
        return templates.render(source, bindings)

    def check(self, case: Case, limits: Limits) -> None:
        """`inspect`, which also says why a variable is kept from the column."""
        try:
            self.inspect(case, limits)
        except MissingVariable as missing:
            if templates.is_among(missing.name, self.hidden):
                reason = "it holds a recorded column's output, which other columns cannot read"
            elif missing.name == "expected_output":
                reason = "a column cannot read the expected output"
            else:
                raise
            raise Invalid(f"There is no variable `{missing.name}`: {reason}.", code=missing.code) from None

    def extractor(self) -> Callable[[str], str | None] | None:
        return build_extractor(self.config.extract) if self.config.extract else None

    def origin(self, case: Case, name: str = "") -> Origin:
        """What scorers can know of it."""
        return Origin(name, lambda: next((need.request for need in self.needs(case)), None))

    def alone(self, case: Case) -> Case:
        """The row for a board without the recorded columns beside it, where nothing would be hidden."""
        if self.outputs_in_row:
            return case
        return replace(case, input=templates.without(case.input, self.hidden))

    def dump(self) -> str:
        """The keys are those of stored runs, where `task` names a kind that is not listed."""
        task = None if self.listed else type(self).__module__.rpartition(".")[2]
        stored = {"hidden": list(self.hidden), "target": self.resolved, "provider_name": self.provider_name}
        stored |= {"parties": self.parties} if self.parties else {}
        stored |= {"attached": list(self.attached)} if self.attached else {}
        return jsontext.dump({"config": self.config.to_json(), **stored, "task": task})

    @staticmethod
    def load(text: str) -> "Variant":
        stored = jsontext.load(text)
        config = ColumnConfig(**stored["config"])
        kind = column_kind(stored["task"]) if stored["task"] else variant_class(config)
        later = stored.get("parties"), stored.get("attached", ())
        return kind(config, stored["hidden"], stored["target"], stored["provider_name"], *later)


@cache
def column_kind(name: str) -> type[Variant]:
    """Of a name that has been checked, as a stored one has. It is imported on first use."""
    kind: type[Variant] = import_module(f"{_KINDS}.{name.lower()}").KIND
    return kind


def variant_class(config: ColumnConfig) -> type[Variant]:
    """Its kind, or the form of that kind which holds a conversation."""
    if not config.converses:
        return column_kind(config.kind)
    kind: type[Variant] = import_module("app.columns.conversations.variants").KINDS[config.kind]
    return kind


def listed_kinds() -> dict[str, type[Variant]]:
    """Those that a person may choose, by their names in lower case."""
    names = sorted(module.name for module in pkgutil.iter_modules(import_module(_KINDS).__path__))
    return {name: column_kind(name) for name in names if column_kind(name).listed}


async def resolutions_of(
    runtime: Runtime, organization_id: str, configs: Sequence[ColumnConfig]
) -> list[str | None]:
    """`Variant.resolutions`, for columns of any kinds."""
    found = {}
    for kind in set(map(variant_class, configs)):
        same_kind = [config for config in configs if variant_class(config) is kind]
        found[kind] = iter(await kind.resolutions(runtime, organization_id, same_kind))
    return [next(found[variant_class(config)]) for config in configs]


def variables_of(config: ColumnConfig) -> list[str]:
    return variant_class(config).variables(config)


def recorded_fields(configs: Iterable[ColumnConfig]) -> list[str]:
    """The fields of a row that hold the outputs of any of `configs`."""
    recorded = [config for config in configs if column_kind(config.kind).outputs_in_row]
    names = {name for config in recorded for name in variables_of(config)}
    return sorted(name.removeprefix("input.") for name in names - {"input"})
