prompts: [file://prompts/history.json]
providers: [openai:gpt-4.1-mini]
tests:
  - vars:
      history: [{role: user, text: I am Mara.}, {role: assistant, text: "Hello, \"Mara\"."}]
      question: Who am I?
    assert: [{type: contains, value: Mara}]
  - vars: {question: Who is Mara?}
    assert: [{type: contains, value: Mara}]
