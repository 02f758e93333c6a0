prompts: ["{{greeting}} {{Name}}{{input}}"]
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {greeting: Hello, Name: Ada, input: "!"}
    assert: [{type: equals, value: Hello Ada!}]
  - vars: {name: Bo}
    assert: [{type: contains, value: Bo}]
