prompts: [{label: first, raw: "One {{n}}"}, {label: second, raw: "Two {{n}}"}]
providers: [openai:gpt-4.1-mini, {id: openai:gpt-4.1, label: large}]
defaultTest:
  providers: [large]
  prompts: [second]
  options: {temperature: 0.4, repeat: 2}
tests:
  - vars: {n: a}
    assert: [{type: contains, value: Two a}]
