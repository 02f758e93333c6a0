prompts: ["{{question}}"]
providers: [openai:gpt-4.1-mini]
tests:
  - {providerOutput: Paris, assert: [{type: equals, value: Paris}]}
  - {providerOutput: Lyon, vars: {question: Paris}, assert: [{type: equals, value: Paris}]}
