prompts: [Name a colour., Name a fruit.]
providers: [openai:gpt-4.1-mini]
defaultTest:
  assert: [{type: contains, value: fruit}]
