prompts:
  - |
    [{"role": "user", "content": [
      {"type": "text", "text": "Is it {{colour}}?"},
      {"type": "image_url", "image_url": {"url": "{{picture}}"}}
    ]}]
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {colour: red, picture: file://docs/dot.png}
    assert: [{type: contains, value: red}]
