prompts:
  - {label: short, raw: "{{q}}?"}
  - {label: "long:careful", raw: "Think, then answer: {{q}}?", config: {temperature: 0.9}}
providers:
  - id: openai:gpt-4.1-mini
    label: tuned
    config: {temperature: 0.5, max_tokens: 50, top_p: 0.9, stop: [END], passthrough: {min_p: 0.1}}
  - id: openai:chat:o4-mini
    prompts: [long]
    config: {reasoning_effort: low, max_completion_tokens: 900, temperature: 1}
  - openai:gpt-4o:
      prompts: ["sh*"]
      config: {tools: file://providers/tools.yaml, tool_choice: auto, response_format: {type: json_object}}
  - file://providers/shared.yaml
tests:
  - vars: {q: Why}
    assert: [{type: starts-with, value: Think}]
