import pytest

from tests.support.editing import COLUMN, fault, make_board, make_endpoint, make_provider, prompt, read_board


def tool(name, description="Looks something up."):
    return {"type": "function", "function": {"name": name, "description": description}}


async def add(api, board, selection=COLUMN, **column):
    return (await api.mutate("addColumn", f"column {{ {selection} }}", boardId=board["id"], column=column))[
        "column"
    ]


async def update(api, column, selection=COLUMN, **changes):
    edited = await api.mutate(
        "updateColumn", f"board {{ columns {{ id {selection} }} }}", id=column["id"], column=changes
    )
    return next(each for each in edited["board"]["columns"] if each["id"] == column["id"])


async def test_a_new_column_is_a_copy_of_the_last_prompt_column_with_the_given_fields(api):
    provider = await make_provider(api)
    last = prompt("Last", providerId=provider, model="small", params={"temperature": 0})
    board = await make_board(api, columns=[prompt("First"), last, {"output": "{{answer}}"}])
    copy, changed = await add(api, board), await add(api, board, model="large")
    assert (copy["letter"], copy["name"], copy["digest"]) == ("D", "Prompt 3", board["columns"][1]["digest"])
    assert (changed["model"], changed["messages"], changed["params"]) == (
        "large",
        last["messages"],
        last["params"],
    )


async def test_the_first_column_of_an_empty_board_sends_the_input(api):
    assert (await add(api, await make_board(api)))["messages"] == prompt()["messages"]


async def test_an_omitted_field_stays_and_null_unsets_one(api):
    [column] = (await make_board(api, columns=[prompt(model="small", params={"seed": 1})]))["columns"]
    assert await update(api, column, name="Renamed") == {**column, "name": "Renamed"}
    edited = await update(api, column, params=None)
    assert (edited["params"], edited["model"], edited["messages"]) == ({}, "small", column["messages"])
    assert edited["digest"] != column["digest"]


async def test_letters_follow_copying_reordering_and_removing(api):
    board = await make_board(api, columns=[prompt(name=name) for name in "xy"])
    x, y = (column["id"] for column in board["columns"])
    copies = [(await api.mutate("copyColumn", "column { id }", id=x))["column"]["id"] for _ in range(2)]
    for wrong in ([x, y], [x, x, *copies]):
        assert await fault(api, "reorderColumns", boardId=board["id"], columnIds=wrong) == (
            "INVALID",
            "columnIds",
        )
    await api.mutate("reorderColumns", boardId=board["id"], columnIds=[y, x, *reversed(copies)])
    await api.mutate("removeColumn", id=x)
    columns = (await read_board(api, board))["columns"]
    assert [(each["letter"], each["name"]) for each in columns] == [
        ("A", "y"),
        ("B", "x copy 2"),
        ("C", "x copy"),
    ]


async def test_a_conversation_keeps_its_tool_calls_and_names_its_variables(api):
    call = {"id": "c1", "type": "function", "function": {"name": "look_up", "arguments": "{}"}}
    messages = [
        {"role": "system", "content": "Speak {{ language }}."},
        {"role": "placeholder", "content": "history"},
        {"role": "assistant", "toolCalls": [call]},
        {"role": "tool", "content": "{{order.id}} {{language}}", "toolCallId": "c1"},
    ]
    selection = "variables messages { role content toolCalls toolCallId }"
    column = await add(api, await make_board(api), selection, messages=messages)
    assert [{key: value for key, value in each.items() if value} for each in column["messages"]] == messages
    assert column["variables"] == ["language", "history", "order.id"]


async def test_a_wrong_column_is_refused_with_its_field(api):
    await make_provider(api, enabledModels=["small"])
    [column] = (await make_board(api, columns=[{}]))["columns"]
    for changes, expected in [
        ({"providerId": "lba"}, ("NOT_FOUND", "providerId")),
        ({"providerId": "lab", "model": "large"}, ("MODEL_DISABLED", "model")),
        ({"model": "a\nb"}, ("INVALID", "model")),
        ({"params": []}, ("INVALID", "params")),
        ({"params": {"model": "other"}}, ("INVALID", "params.model")),
        ({"messages": [{"role": "usr", "content": "x"}]}, ("INVALID", "messages.0.role")),
        ({"messages": [{"role": "placeholder", "content": [1]}]}, ("INVALID", "messages.0.content")),
        (prompt("x" * 200_001), ("LIMIT_EXCEEDED", "messages.0.content")),
        ({"tools": [{"name": "f"}]}, ("INVALID", "tools.0")),
        ({"libraryToolIds": ["nope"]}, ("NOT_FOUND", "libraryToolIds.0")),
        ({"responseFormat": {"type": "xml"}}, ("INVALID", "responseFormat.type")),
        ({"extract": {"regex": "("}}, ("INVALID", "extract.regex")),
        ({"output": "{{answer}}", "model": "small"}, ("INVALID", "model")),
        ({"targetId": "nope"}, ("NOT_FOUND", "targetId")),
    ]:
        code, field = await fault(api, "updateColumn", id=column["id"], column=changes)
        assert (code, field) == (expected[0], f"column.{expected[1]}")


@pytest.mark.parametrize("unused", [{}, {"params": {}, "messages": [], "model": "", "providerId": None}])
async def test_another_kind_drops_what_it_has_no_use_for(api, unused):
    board = await make_board(api, columns=[prompt(model="small", extract={"json": "a"})])
    edited = await update(
        api, board["columns"][0], "kind model messages { role } extract", output="{{a}}", **unused
    )
    assert list(edited.values())[1:] == ["RECORDED", None, [], {"json": "a"}]


async def test_a_board_has_one_target_at_most(api):
    await make_endpoint(api)
    board = await make_board(api, columns=[prompt()])
    target = await add(api, board, "id kind target { name }", targetId="app")
    assert (target["kind"], target["target"]) == ("TARGET", {"name": "app"})
    await update(api, target, name="Production")
    second = {"targetId": "app"}
    for name, given in [
        ("addColumn", {"boardId": board["id"], "column": second}),
        ("updateColumn", {"id": board["columns"][0]["id"], "column": second}),
        ("copyColumn", {"id": target["id"]}),
        ("createBoard", {"name": "x", "columns": [second, second]}),
    ]:
        assert "only one target" in (await api.refused(name, **given))[0]["message"]


async def test_a_library_tool_is_copied_by_value(api):
    made = (await api.mutate("createTool", "tool { id }", definition=tool("look_up")))["tool"]
    board = await make_board(api, columns=[prompt(tools=[tool("look_up", "Old."), tool("own")])])
    await update(api, board["columns"][0], libraryToolIds=[made["id"]])
    await api.mutate("updateTool", id=made["id"], definition=tool("look_up", "Edited."))
    await api.mutate("deleteTool", id=made["id"])
    assert (await read_board(api, board))["columns"][0]["tools"] == [tool("look_up"), tool("own")]


async def test_a_column_whose_provider_has_gone_can_still_be_edited(api):
    provider = await make_provider(api)
    [column] = (await make_board(api, columns=[prompt(providerId=provider)]))["columns"]
    await api.mutate("deleteProvider", id=provider)
    edited = await update(api, column, "provider { id } providerId messages { content }", **prompt("New"))
    assert list(edited.values())[1:] == [None, provider, [{"content": "New"}]]
