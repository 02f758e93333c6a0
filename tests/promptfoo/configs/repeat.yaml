prompts: ["Roll {{die}}"]
providers: [openai:gpt-4.1-mini]
evaluateOptions: {repeat: 3, maxConcurrency: 2}
tests:
  - vars: {die: d6}
    assert: [{type: contains, value: d6}]
  - vars: {die: d8}
    assert: [{type: contains, value: d6}]
