prompts: [file://prompts/chat.yaml]
providers:
  - anthropic:messages:claude-haiku-4-5
  - {id: anthropic:claude-sonnet-4-5, config: {max_tokens: 200, top_p: 0.8}}
  - {id: google:gemini-3.1-pro-preview, config: {temperature: 0.2, maxOutputTokens: 300}}
  - {id: openai:responses:gpt-4.1-nano, config: {max_output_tokens: 100}}
  - mistral:mistral-small-latest
  - {id: azure:chat:my-deployment, config: {apiVersion: "2024-10-21"}}
  - litellm:team/model:v2
  - id: openai:chat:local-model
    config: {apiBaseUrl: "{{env.SIMULATOR}}/own/v1", apiKey: a-key-in-the-file, headers: {X-Team: "{{env.TEAM_TOKEN}}"}}
  - id: openrouter:maker/model
    config: {apiBaseUrl: "{{env.SIMULATOR}}/router/v1", apiKeyEnvar: TEAM_TOKEN}
tests:
  - vars: {shop: mill, message: Is there flour?}
    assert: [{type: contains, value: flour}]
  - vars: {shop: mill, message: Is there rye?}
    assert: [{type: contains, value: flour}]
