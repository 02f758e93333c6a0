prompts:
  - file://prompts/chat.json
  - file://prompts/chat.yaml
  - file://prompts/dumped.json
  - |
    - role: system
      content: Be polite at the {{shop}}.
    - role: user
      content: {{ message | dump }}
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {shop: bakery, message: "She said \"no\".\nThen: a \\ and a tab\t, in Köln."}
    assert: [{type: starts-with, value: She}]
  - vars: {shop: forge, message: Hello}
    assert: [{type: equals, value: Hello}]
