prompts: ["{{text}}{{message}}"]
providers: [openai:gpt-4.1-mini]
tests:
  - file://tests/list.yaml
  - vars: {text: in place}
  - file://tests/list.json
  - file://tests/*.jsonl
  - tests/thresholds.csv
  - file://tests/sheets.xlsx
  - file://tests/sheets.xlsx#Second
