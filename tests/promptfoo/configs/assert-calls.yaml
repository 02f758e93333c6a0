prompts: ["{{text}}"]
providers:
  - {id: openai:gpt-4.1-mini, config: {tools: file://providers/tools.yaml, cost: 0.001}}
tests:
  - vars: {text: ['Call: weather {"city": "Bern"}', 'Call: weather {"town": "Bern"}']}
    assert: [{type: is-valid-openai-tools-call}, {type: tool-call-f1, value: [weather]}]
  - vars: {text: ['Call: weather {"city": "Bern"}', Sunny]}
    assert: [{type: finish-reason, value: stop}, {type: latency, threshold: 600000}]
  - vars: {text: Sunny}
    assert: [{type: cost, threshold: 1}]
  - vars: {text: Sunny}
    assert: [{type: cost, threshold: 0.001}]
