"""Short ways to make providers, scorers and boards through the API."""

COLUMN = "id letter name kind model digest provider { name } messages { role content } params tools"
ROW = "id index input expectedOutput metadata"
BOARD = f"id name version columns {{ {COLUMN} }} rows {{ nodes {{ {ROW} }} }} scorers {{ id name version }}"


def prompt(text="{{input}}", **fields):
    return {"messages": [{"role": "user", "content": text}], **fields}


async def make_provider(api, name="lab", kind="openai", **fields):
    return (await api.mutate("createProvider", "provider { id }", name=name, kind=kind, **fields))[
        "provider"
    ]["id"]


async def make_endpoint(api, name="app", purpose="TARGET", url="https://app.example/ask", **fields):
    made = await api.mutate(
        "createEndpoint", "endpoint { id }", name=name, purpose=purpose, url=url, **fields
    )
    return made["endpoint"]["id"]


async def make_scorer(api, name="exact", kind="exact", **fields):
    return (await api.mutate("createScorer", "scorer { id }", name=name, kind=kind, **fields))["scorer"]["id"]


async def make_board(api, name="Triage", inputs=(), **fields):
    fields.setdefault("rows", [{"input": text} for text in inputs])
    return (await api.mutate("createBoard", f"board {{ {BOARD} }}", name=name, **fields))["board"]


async def read(api, field, identifier, selection):
    return (await api.query(f"query($id: ID!) {{ {field}(id: $id) {{ {selection} }} }}", id=identifier))[
        field
    ]


async def read_board(api, board, selection=BOARD):
    return await read(api, "board", board["id"], selection)


async def fault(api, mutation, /, **input):
    """The code and the dotted field of a mutation's one user error."""
    [error] = await api.refused(mutation, **input)
    return error["code"], ".".join(error["field"] or ())


async def forbidden(api, mutation, /, **input):
    errors = (await api.raw_mutation(mutation, **input)).get("errors", [])
    return [error["extensions"]["code"] for error in errors] == ["FORBIDDEN"]


async def rows_of(api, board):
    return (await read_board(api, board))["rows"]["nodes"]
