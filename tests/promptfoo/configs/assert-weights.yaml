prompts: ["{{text}}"]
providers: [openai:gpt-4.1-mini]
defaultTest:
  threshold: 0.6
  assert:
    - {type: contains, value: tea, weight: 3, metric: drink}
    - {type: contains, value: cake, metric: food}
    - {type: contains, value: never, weight: 0}
tests:
  - vars: {text: [tea, cake, tea and cake]}
  - vars: {text: tea}
    threshold: 0.8
  - vars: {text: [cake with jam, cake]}
    threshold: 0.5
    assert:
      - type: assert-set
        threshold: 0.5
        weight: 4
        assert: [{type: contains, value: jam}, {type: contains, value: cream}]
