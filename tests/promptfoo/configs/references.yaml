prompts: ["{{text}}"]
providers: [openai:gpt-4.1-mini]
assertionTemplates:
  polite: {type: icontains, value: please}
shared: &shared {text: "Please, sit"}
tests:
  - vars: *shared
    assert: [{$ref: "#/assertionTemplates/polite"}]
  - vars: {<<: *shared, text: Sit}
    assert: [{$ref: "#/assertionTemplates/polite"}]
