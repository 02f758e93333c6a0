prompts: ["Reply: {{text}}"]
providers: [openai:gpt-4.1-mini]
defaultTest:
  options: {provider: openai:chat:judge}
tests:
  - vars: {text: [A GOOD day, A poor day]}
    assert: [{type: llm-rubric, value: It is cheerful.}]
  - vars: {text: A GOOD day}
    assert: [{type: llm-rubric, value: It is cheerful., threshold: 0.9}]
  - vars: {text: [A GOOD day, A poor day]}
    assert: [{type: not-llm-rubric, value: It is cheerful., provider: {id: openai:judge, config: {seed: 1}}}]
  - vars: {text: [A GOOD day, A poor day]}
    options: {rubricPrompt: "Is {{output}} {{rubric}}?"}
    assert: [{type: llm-rubric, value: cheerful}]
  - vars: {text: [A GOOD day, A poor day]}
    assert: [{type: factuality, value: The day was fine.}]
  - vars: {text: [A GOOD day, A poor day]}
    assert: [{type: model-graded-closedqa, value: It is cheerful.}]
  - vars: {text: [A GOOD day, A poor day]}
    assert: [{type: g-eval, value: It is cheerful.}]
  - vars: {text: A day, query: "How was it?", context: [It was GOOD., It rained.]}
    assert: [{type: context-recall, value: It was fine.}]
