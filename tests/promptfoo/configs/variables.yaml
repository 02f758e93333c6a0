env: {TEAM: Support}
prompts:
  - "{{env.TEAM}} asks: {{question}}{{ missing }}"
  - '[{"role": "user", "content": "{{question}} / {{shout}}"}]'
  - "{{shout}} {{unknown}}"
providers: [openai:gpt-4.1-mini]
defaultTest:
  vars: {shout: "{{ city | upper }}", unknown: "{{ nobody }} stays"}
tests:
  - vars: {question: "How far is {{place}}?", place: "{{city}}, {{country}}", city: Lyon, country: France}
    assert: [{type: contains, value: "{{place}}"}]
  - vars:
      city: Oslo
      question: |
        Is {{city}} in {{env.TEAM}}'s area?
    assert: [{type: contains, value: OSLO}]
