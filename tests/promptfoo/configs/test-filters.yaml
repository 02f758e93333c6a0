prompts:
  - {label: short, raw: "Name {{thing}}"}
  - {label: "long:polite", raw: "Please name {{thing}}"}
providers:
  - {id: "openai:chat:small", label: small}
  - {id: echo, label: mirror}
defaultTest:
  # The webhook passes where the prompt that it is told of is the `wanted` one.
  assert: [{type: webhook, value: "{{env.SIMULATOR}}/endpoint/webhook"}]
tests:
  - vars: {thing: a river, wanted: Name a river}
  - vars: {thing: a lake, wanted: Please name a lake}
    prompts: [long]
  - vars: {thing: a sea, wanted: Please name a sea}
    providers: ["mirr*"]
  - vars: {thing: a bay, wanted: Name a bay}
    providers: [small]
    prompts: [short]
    assert: [{type: not-webhook, value: "{{env.SIMULATOR}}/endpoint/webhook"}]
