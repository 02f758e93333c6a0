prompts:
  "Spell {{word}}": speller
  file://prompts/task.md: task
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {word: rhythm, thing: tides}
    assert: [{type: contains, value: tides}]
