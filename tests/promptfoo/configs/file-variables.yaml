prompts: ["{{policy}} | {{account}} | {{hours}} | {{message}}"]
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {policy: file://docs/returns.txt, account: file://docs/account.yaml, hours: file://docs/hours.json}
    assert: [{type: starts-with, value: Returns}]
  - vars: {policy: "file://docs/*.txt"}
    assert: [{type: contains, value: days}]
  - vars: tests/shared-vars.yaml
    assert: [{type: contains, value: days}]
