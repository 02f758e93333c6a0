prompts: ["Logged: {{answer}}", '{"said": "{{answer}}"}']
providers: [echo]
tests:
  - vars: {answer: 'a "b"'}
    assert: [{type: contains, value: '"said": "a \"b\""'}]
