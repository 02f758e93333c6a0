"""Short ways to publish a column and to move labels."""

EVIDENCE = """evidence {
    runId run { id } status columnName baselineName rowCount answers failed decision verdicts
    scores { scorerName n mean }
}"""


async def publish(api, column, name="reply", **input):
    selection = f"created version {{ number model {EVIDENCE} }}"
    made = await api.mutate("publishPrompt", selection, name=name, columnId=column["id"], **input)
    return made["version"] | {"created": made["created"]}


async def move(api, version, label="production", name="reply", **input):
    await api.mutate("movePromptLabel", name=name, label=label, version=version, **input)


async def named(api, selection, name="reply"):
    return (await api.query(f'{{ namedPrompt(name: "{name}") {{ {selection} }} }}'))["namedPrompt"]
