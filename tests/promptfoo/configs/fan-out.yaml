prompts: ["{{verb}} the {{noun}} {{counts}}"]
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {verb: [Wash, Dry], noun: [cup, pan, fork], counts: [1, 2]}
    assert: [{type: contains, value: Dry the pan}]
  - vars: {verb: [Stack, Sort], noun: plates}
    options: {disableVarExpansion: true}
    assert: [{type: contains, value: "Stack,Sort"}]
