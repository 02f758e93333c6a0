- vars: shared-vars.yaml
  assert: file://tests/asserts.yaml
- vars: {text: from yaml}
  assert: [{type: contains, value: json}]
