"""A dataset of traces, and a board that asks whether another model would have answered them as well."""

import re
from dataclasses import dataclass

from app.access.callers import Caller, Permission
from app.boards.boards import create_board
from app.boards.models import Board
from app.boards.scorers import link_scorers
from app.columns.config import PLACEHOLDER_ROLE
from app.columns.kinds.traced import TRACE
from app.core.errors import within
from app.core.jsontext import Json
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.datasets.models import Dataset
from app.datasets.rows import NewRows, create_dataset
from app.providers.folders import shown_model
from app.providers.models import Provider
from app.providers.routes import choose_model, default_model_of, default_provider, find_provider
from app.providers.values import clean_model
from app.providers.wire.registry import route_kinds
from app.scorers.scorers import create_scorer
from app.traces.rows import TraceRows, rows_from_traces
from app.traces.views import Content, Trace, TraceFilter

# Like a board file's scorers, those with this in place of a path stay out of the organization's list.
_SCOPE = "traces:"
_RUBRIC = (
    "The input is a request to a chat model: its messages, and any tools that it offers. Which answer is the "
    "better next turn of the assistant? It follows the system's instructions, is correct, and calls a tool "
    "where one is needed, with the right arguments. Answers that differ only in wording are a tie."
)
# A vendor answers a call of `gpt-4.1` as `gpt-4.1-2025-04-14`.
_DATE = re.compile(r"-\d{4}-?\d\d-?\d\d$")
_SAME_TOOLS = {
    "name": "Same tools as recorded",
    "kind": "trajectory",
    "config": {"tools": [f"{{{{metadata.{TRACE}.tool_names}}}}"], "order": "exact"},
}


@dataclass(frozen=True, slots=True)
class Replaying:
    """The model to try, where None is the default. `scorer_ids` take the place of the usual scorers."""

    provider_id: str | None = None
    model: str | None = None
    scorer_ids: list[str] | None = None


async def dataset_from_traces(
    runtime: Runtime, caller: Caller, wanted: TraceFilter, most: int, name: str
) -> tuple[Dataset, TraceRows]:
    caller.require(Permission.CREATE)
    clean_name(name, runtime.limits)
    rows = await rows_from_traces(runtime, caller, wanted, most)
    return await create_dataset(runtime, caller, name, NewRows(rows.cases)), rows


async def board_from_traces(
    runtime: Runtime, caller: Caller, wanted: TraceFilter, most: int, name: str | None, replaying: Replaying
) -> tuple[Board, TraceRows]:
    """Nothing is called until the board is run."""
    caller.require(Permission.CREATE, Permission.READ_BODY)
    with within("provider_id"):
        provider = await find_provider(runtime, caller, replaying.provider_id)
    with within("model"):
        named = clean_model(replaying.model)
    model = choose_model(caller, provider, named)

    def objection(trace: Trace, content: Content) -> str | None:
        # As in a gradual rollout. Such rows tie, and would make a worse model look good enough.
        if not (wanted.model or trace.cell) and model in _names(trace.model):
            return "The model to try is the one that answered. Choose another, or filter by this one."
        if content.tools and not route_kinds()[provider.kind].takes_tools:
            return "It offered tools, which this provider does not take."
        # Scorers take an answer without a latency for one that no model made, and overlook its calls.
        if content.tool_calls and trace.latency_ms is None:
            return "It has tool calls but no latency."
        if replaying.scorer_ids is None and any(map(_has_files, content.messages)):
            return "It has images or PDFs, which the judge would not see."
        return None

    rows = await rows_from_traces(runtime, caller, wanted, most, objection, one_per_conversation=True)
    recorded = {case.metadata[TRACE].get("model") for case in rows.cases}
    longest, shown = runtime.limits.name_characters, shown_model(caller, model, provider.kind)
    columns: list[dict[str, Json]] = [
        {"name": _recorded_name(recorded)[:longest], "kind": "traced"},
        {
            "name": shown[:longest],
            "kind": "replay",
            "provider_id": provider.id,
            "model": model,
            "messages": [{"role": PLACEHOLDER_ROLE, "content": "messages"}],
        },
    ]
    title = f"Can we switch to {shown}?"[:longest] if name is None else name

    async def store() -> Board:
        board = await create_board(runtime, caller, title, columns, rows.cases, replaying.scorer_ids or ())
        if replaying.scorer_ids is None:
            usual = [await _judge(runtime, caller, provider, model, recorded)]
            usual += [_SAME_TOOLS] * any("tools" in case.input for case in rows.cases)
            await link_scorers(
                board.id, [(await create_scorer(runtime, caller, one, _SCOPE)).id for one in usual]
            )
        return board

    return await write(caller.organization_id, store), rows


def _names(model: str | None) -> set[str]:
    """Those that a call may have asked for, if this model answered it."""
    return {model, _DATE.sub("", model)} if model else set()


def _recorded_name(models: set[str | None]) -> str:
    """The verdict quotes it, and so says what the new model was compared with."""
    named = {_DATE.sub("", model) for model in models if model}
    if len(named) > 1:
        return f"Recorded ({len(named):,} models)"
    return f"Recorded ({named.pop()})" if named and None not in models else "Recorded"


def _has_files(message: Json) -> bool:
    return isinstance(parts := message.get("content"), list) and any(part["type"] != "text" for part in parts)


async def _judge(
    runtime: Runtime, caller: Caller, provider: Provider, model: str, recorded: set[str | None]
) -> dict[str, Json]:
    """It is pairwise, since against the recorded answer as a reference column A could never lose.

    Models favour their own answers, so the one on trial judges only where there is no default model.
    """
    compared = {model}.union(*map(_names, recorded))
    usual = await default_provider(runtime, caller.organization_id)
    if usual and caller.may_use(usual.roles) and (usual_model := default_model_of(usual)):
        provider, model = usual, usual_model
    config = {"rubric": _RUBRIC, "provider": provider.id, "model": model}
    name = "Better answer (the judge rates its own)" if model in compared else "Better answer"
    return {"name": name, "kind": "pairwise", "config": config}
