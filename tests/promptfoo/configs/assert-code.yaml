prompts: ["Reply: {{text}}"]
providers: [openai:gpt-4.1-mini, {id: openai:gpt-4.1, transform: "output.toLowerCase()"}]
tests:
  - vars: {text: [Short, Rather longer]}
    assert: [{type: javascript, value: "output.length < 6"}, {type: python, value: "output[0].isupper()"}]
  - vars: {text: Green tea, wanted: [tea, Green]}
    assert: [{type: python, value: file://code/checks.py}]
  - vars: {text: ['{"city": "Bern"}', '{"city": "Graz"}']}
    options: {transform: "JSON.parse(output).city"}
    assert: [{type: equals, value: Bern}]
