"""A new board from a trace: its row, and a column A that sends what the call sent."""

from dataclasses import replace

from app.access.callers import Caller, Permission
from app.boards.boards import new_board
from app.boards.columns import insert_column
from app.boards.models import Board
from app.boards.queries import insert_rows
from app.columns.config import PLACEHOLDER_ROLE, ColumnConfig
from app.columns.validation import check_column
from app.core.cases import Case
from app.core.errors import Conflict, Refusal, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.providers.catalog import known_models
from app.providers.routes import listed_providers
from app.providers.wire.validation import check_params
from app.traces.traces import get_trace, judge_of, row_of, trace_contents
from app.traces.views import NOT_CAPTURED, Content, Trace
from proofboard.rendering import templates


async def open_trace(runtime: Runtime, caller: Caller, trace_id: str, name: str | None = None) -> Board:
    caller.require(Permission.CREATE, Permission.READ_BODY)
    trace, limits = await get_trace(runtime, caller, trace_id), runtime.limits
    variant = trace.cell.column.variant if trace.cell and not trace.score else None
    if variant and variant.listed:
        config, case = variant.config, variant.alone(await row_of(trace))
    else:
        content = (await trace_contents(runtime, caller, [trace])).get(trace)
        if content is None:
            raise Conflict(NOT_CAPTURED.message, code=NOT_CAPTURED.code, field=["trace_id"])
        config, case = _as_column(content, limits)
        provider_id, model = await _model_of(runtime, caller, trace)
        config = replace(config, provider_id=provider_id, model=model)
    title = f"Trace: {trace.name}"[: limits.name_characters] if trace.name else "From a trace"

    async def store() -> Board:
        board = await new_board(runtime, caller, title if name is None else name)
        with within(place="The trace"):
            # With itself as `before`, a deleted provider or a disabled model is left for a run to refuse.
            checked = await check_column(runtime, caller, config, config)
            await insert_column(runtime, board, trace.name, checked)
            await insert_rows(board.id, [(0, case.stored(limits))])
        return board

    return await write(caller.organization_id, store)


def _as_column(content: Content, limits: Limits) -> tuple[ColumnConfig, Case]:
    """The last user message becomes the row, and the others stay literal."""
    case, place = content.case(), content.question_place
    messages = [
        message | {"content": templates.literal(text)}
        if isinstance(text := message["content"], str)
        else message
        for message in content.messages
    ]
    if place is not None and isinstance(messages[place]["content"], str):
        messages[place] |= {"content": "{{input}}"}
    elif place is not None:
        # A template is text, so a message with images goes into the row whole.
        case = replace(case, input={"messages": [messages[place]]})
        messages[place] = {"role": PLACEHOLDER_ROLE, "content": "messages"}
    params = usable_params(content.params, limits)
    return ColumnConfig(
        messages=messages, params=params, tools=content.tools, response_format=content.response_format
    ), case


def usable_params(params: dict[str, Json], limits: Limits) -> dict[str, Json]:
    """Without those that a column cannot have, such as `stream`."""
    usable: dict[str, Json] = {}
    for given, value in params.items():
        param = {"max_tokens" if given in ("max_completion_tokens", "max_output_tokens") else given: value}
        try:
            check_params(param, limits)
        except Refusal:
            continue
        usable |= param
    return usable


async def _model_of(runtime: Runtime, caller: Caller, trace: Trace) -> tuple[str | None, str | None]:
    """The provider that the trace names, else the first that knows its model, else the default one."""
    if judge := await judge_of(trace):
        return judge.route_id, judge.model
    if trace.cell and not trace.score:
        config = trace.cell.column.variant.config
        return config.provider_id, config.model
    providers = await listed_providers(runtime, caller.organization_id)
    fitting = [
        *(one for one in providers if trace.provider in (one.id, one.name)),
        *(one for one in providers if trace.model in known_models(one)),
        *(one for one in providers if trace.provider == one.kind),
    ]
    return fitting[0].id if fitting else None, trace.model
