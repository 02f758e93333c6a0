prompts: ["Reply: {{word}}"]
providers: ["openai:chat:small"]
defaultTest:
  assert: [{type: icontains, value: e}]
tests:
  - vars: {word: one}
  - vars: {word: two}
  - vars: {word: three}
    options: {temperature: 0.9}
  - vars: {word: four}
    provider: {id: "openai:chat:large", config: {max_tokens: 9}}
