"""A board file's column in the one form that boards keep."""

from dataclasses import replace

from app.columns.config import PLACEHOLDER_ROLE
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.files.boards.code import OPENING_KEYS, code_tool, refuse_stray_hosting_keys
from app.files.boards.contents import FileColumn
from app.files.boards.folder import Folder, names_file
from app.files.boards.scalars import as_setting, as_words
from app.files.boards.shapes import ColumnShape, MessageShape
from proofboard.functions.definitions import Function

SOURCES = ("prompt", "messages", "output", "target")
_MODEL_KEYS = ("provider", "model", "system", "params", "tools", "response_format")


def _content(value: Json, folder: Folder) -> Json:
    if isinstance(value, dict):
        return folder.text(value)
    return str(value) if isinstance(value, str) else as_setting(value)


def _message(shape: MessageShape, folder: Folder) -> dict[str, Json]:
    if shape.spliced_field is not None:
        if len(shape.model_fields_set) > 1:
            raise Invalid("`from` stands alone in its entry: the row's messages bring their own roles.")
        return {"role": PLACEHOLDER_ROLE, "content": shape.spliced_field}
    if shape.role is None or (shape.content is None and not shape.tool_calls):
        raise Invalid("A message needs `role` and `content`, or else `from`.")
    with within("content"):
        content = _content(shape.content, folder)
    return {
        "role": shape.role,
        "content": content,
        **shape.model_dump(exclude={"content"}, exclude_unset=True),
    }


def _messages(shape: ColumnShape, folder: Folder) -> list[dict[str, Json]]:
    messages = []
    for key, role, value in (("system", "system", shape.system), ("prompt", "user", shape.prompt)):
        if value is not None:
            with within(key):
                messages.append({"role": role, "content": _content(value, folder)})
    for index, message in enumerate(shape.messages or ()):
        with within("messages", index):
            messages.append(_message(message, folder))
    return messages


def message_keys(shape: ColumnShape) -> list[tuple[str, ...]]:
    """Where in the column each of its messages was written."""
    short = [(key,) for key in ("system", "prompt") if key in shape.model_fields_set]
    return [*short, *(("messages", str(index)) for index in range(len(shape.messages or ())))]


def _tools(value: Json, folder: Folder) -> list[Json] | None:
    listed = folder.data(value)
    if listed is None:
        return None
    if not isinstance(listed, list):
        raise Invalid("`tools` must be a list.")
    tools = []
    for index, tool in enumerate(listed):
        with within(index):
            tools.append(folder.data(tool, "function", "parameters"))
    return tools


def with_conversation(
    column: FileColumn, shape: ColumnShape, folder: Folder, place: int, code: list[Function]
) -> FileColumn:
    """`code` gains the functions that answer its tools. `place` stands for a name that it lacks."""
    results: dict[str, Json] = {}
    for tool, result in (shape.tool_results or {}).items():
        with within("tool_results", tool):
            if isinstance(result, dict) and "python" in result:
                code.append(code_tool(column.name or f"column {place + 1}", tool, result, folder))
                results[tool] = {"function": code[-1].name}
            else:
                results[tool] = folder.text(result) if names_file(result) else _as_texts(result)
    user = None
    if shape.user:
        with within("user", "prompt"):
            user = shape.user.model_dump(exclude_none=True) | {"prompt": _content(shape.user.prompt, folder)}
    return replace(
        column,
        messages=column.messages or _messages(shape, folder),
        template=shape.template,
        attachments=shape.attachments,
        tool_results=results or None,
        max_steps=shape.max_steps,
        turns=_as_texts(shape.turns),
        user=user,
    )


def _as_texts(value: Json) -> Json:
    """Templates and names stay as they were typed, also `1.10`."""
    return (
        {key: as_words(item) for key, item in value.items()} if isinstance(value, dict) else as_words(value)
    )


def read_column(shape: ColumnShape, folder: Folder) -> FileColumn:
    has_turns = bool(shape.turns or shape.user)
    given = shape.model_fields_set - set(OPENING_KEYS if has_turns and shape.target else ())
    sources = [key for key in SOURCES if key in given]
    if not (sources or shape.kind or has_turns or shape.from_prompt):
        raise Invalid(
            "A column needs one of `prompt`, `messages`, `output`, `target`, `python` and `command`."
        )
    refuse_stray_hosting_keys(shape)
    if shape.from_prompt:
        _check_changes_to_prompt(given)
    if len(sources) > 1:
        raise Invalid(f"A column cannot have both `{sources[0]}` and `{sources[1]}`.", field=sources[1:2])
    if not shape.kind and sources in (["output"], ["target"]):
        for key in _MODEL_KEYS:
            if key in given:
                raise Invalid(
                    f"A column with `{sources[0]}` calls no model, so it takes no `{key}`.", field=[key]
                )
    with within("tools"):
        tools = _tools(shape.tools, folder)
    with within("response_format"):
        response_format = folder.data(shape.response_format, "json_schema", "schema")
    return FileColumn(
        name=shape.name,
        provider=shape.provider,
        model=shape.model,
        messages=_messages(shape, folder),
        params=shape.params,
        tools=tools,
        response_format=response_format,
        extract=shape.extract,
        output=shape.output,
        target=shape.target,
        kind=shape.kind,
        options=shape.options,
        from_prompt=shape.from_prompt,
    )


def _check_changes_to_prompt(given: set[str]) -> None:
    for key in sorted(given & {"output", "target", "kind"}):
        raise Invalid(f"A column cannot have both `from_prompt` and `{key}`.", field=[key])
    if "system" in given and given.isdisjoint({"prompt", "messages"}):
        message = "`system` would replace all of the named prompt's messages. Give `prompt` too."
        raise Invalid(message, field=["system"])
