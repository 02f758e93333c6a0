prompts: ["Say {{word}} in {{language}}, {{tone}}"]
providers: [openai:gpt-4.1-mini]
defaultTest:
  vars: {tone: gently}
  assert: [{type: contains, value: gently}]
tests:
  - vars: {word: nothing, language: Latin}
scenarios:
  - config:
      - vars: {language: Spanish, wanted: cat in Spanish}
      - vars: {language: Polish, wanted: dog}
        assert: [{type: not-contains, value: cat}]
    tests:
      - vars: {word: cat}
        assert: [{type: contains, value: "{{wanted}}"}]
      - vars: {word: dog}
  - file://tests/scenario.yaml
