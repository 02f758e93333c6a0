description: Two prompts on two models
prompts:
  - "Translate to {{language}}: {{text}}"
  - "{{ text }} (in {{ language }}, please)"
providers: [openai:gpt-4.1-mini, openai:chat:gpt-4.1]
tests:
  - vars: {language: French, text: Good morning}
    assert: [{type: starts-with, value: Translate}]
  - description: A number, and a variable in an assertion
    vars: {language: Welsh, text: 1.50}
    assert: [{type: icontains, value: "IN {{language}}"}]
  - vars: {language: Dutch, text: "<b>\"Tea\" & cake</b>"}
