prompts: ["Ask {{question}}"]
providers: [openai:gpt-4.1-mini, echo, "exec:sh code/shout.sh"]
defaultTest:
  assert: [{type: contains, value: Paris}]
tests:
  - providerOutput: Paris, of course
  - vars: {question: about Paris}
  - {vars: {question: about Paris}, providerOutput: Rome}
