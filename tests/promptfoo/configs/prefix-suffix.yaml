prompts: ["Count {{things}}"]
providers: [openai:gpt-4.1-mini]
defaultTest:
  options: {prefix: "For {{who}}: ", suffix: .}
  vars: {who: a child}
  assert: [{type: starts-with, value: For a child}]
tests:
  - vars: {things: sheep}
  - vars: {things: stars}
    options: {prefix: "Quickly! "}
