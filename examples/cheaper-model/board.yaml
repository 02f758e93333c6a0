# Can a cheaper model with JSON output replace the present one, within 2 points, for at most $5?
#
#   OPENAI_API_KEY=… proofboard run board.yaml --require 'B not-worse'
#
# tickets.xlsx shows the shape of an export: its tickets are invented and model-labelled. A margin of
# 2 points takes some hundreds of rows to show, so put your own export in with --rows.
name: cheaper-model

columns:
  - name: present
    provider: openai
    model: gpt-6-sol
    system: "Route the ticket. Reply with one word: billing, shipping, account or technical."
    prompt: "{{Subject}}\n\n{{Body}}"
    params: {reasoning_effort: none, temperature: 0, max_tokens: 8}

  - name: cheaper
    provider: openai
    model: gpt-6-luna
    system: Route the ticket to a category.
    prompt: "{{Subject}}\n\n{{Body}}"
    params: {reasoning_effort: none, temperature: 0, max_tokens: 24}
    response_format: {file: category.json}
    extract: {json: category}

rows:
  file: tickets.xlsx
  sheet: Export
  input: [Subject, Body]
  expected_output: Category
  metadata: [Ticket ID]

scorers:
  - {kind: exact, ignore_case: true}

margin: 0.02
budget: {usd: 5}
stop_when_decided: true
