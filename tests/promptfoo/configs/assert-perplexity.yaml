# The simulated model's perplexity is 1.65 for `Yes`, and 4.48 for `Perhaps`.
prompts: ["{{text}}"]
providers:
  - {id: openai:gpt-4.1-mini, config: {passthrough: {logprobs: true}}}
tests:
  - vars: {text: ["Yes", Perhaps]}
    assert: [{type: perplexity, threshold: 1.7}]
  - vars: {text: ["Yes", Perhaps]}
    assert: [{type: not-perplexity, threshold: 4.4}]
  - vars: {text: ["Yes", Perhaps]}
    assert: [{type: perplexity-score, threshold: 0.37}]
  - vars: {text: ["Yes", Perhaps]}
    assert: [{type: not-perplexity-score, threshold: 0.19}]
  - vars: {text: Perhaps}
    assert: [{type: perplexity}, {type: not-perplexity}, {type: perplexity-score}, {type: not-perplexity-score}]
  - vars: {text: ["Yes", Perhaps]}
    threshold: 0.68
    assert: [{type: perplexity}, {type: perplexity-score}]
  - vars: {text: ["Yes", Perhaps]}
    threshold: 0.9
    assert: [{type: not-perplexity}, {type: not-perplexity-score}]
