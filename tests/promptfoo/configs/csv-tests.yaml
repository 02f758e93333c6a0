prompts: ["{{text}}"]
providers: [openai:gpt-4.1-mini]
tests: file://tests/grammar.csv
