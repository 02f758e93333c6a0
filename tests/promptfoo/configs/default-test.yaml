prompts: ["{{greeting}}, {{name}}"]
providers: [openai:gpt-4.1-mini]
defaultTest: file://tests/default.yaml
tests:
  - vars: {name: Ada}
  - vars: {name: Bo, greeting: Bye}
  - vars: {name: Cy, greeting: Bye}
    options: {disableDefaultAsserts: true}
    assert: [{type: contains, value: Cy}]
  - vars: {name: Di}
    assert: [{type: contains, value: Ed}]
