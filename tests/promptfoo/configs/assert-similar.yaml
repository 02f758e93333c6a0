prompts: ["{{text}}"]
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {text: [the quick brown fox runs, a slow green turtle]}
    assert: [{type: similar, value: the quick brown fox, threshold: 0.8}]
  - vars: {text: [the quick brown fox, a slow green turtle]}
    assert: [{type: not-similar, value: the quick brown fox, provider: openai:embedding:text-embedding-3-small}]
