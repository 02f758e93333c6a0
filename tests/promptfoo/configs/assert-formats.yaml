prompts: ["Reply: {{text}}"]
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {text: ['{"city": "Bern"}', '{"city": 3}', Bern]}
    assert: [{type: is-json, value: file://docs/city.yaml}]
  - vars: {text: ['See {"a": [1]} here', none]}
    assert: [{type: contains-json}]
  - vars: {text: ['{"b": 2, "a": 1}', '{"a": 1}']}
    assert: [{type: equals, value: {a: 1, b: 2}}]
  - vars: {text: [<a><b>1</b></a>, plain]}
    assert: [{type: is-xml}, {type: contains-xml}]
  - vars: {text: ['<div><p class="a">Hi</p></div>', plain]}
    assert: [{type: is-html}, {type: contains-html}]
