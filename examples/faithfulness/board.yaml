# Is a new prompt more faithful to the retrieved context than production's answers are?
#
#   OPENAI_API_KEY=… proofboard run board.yaml --require 'B better'
#
# conversations.jsonl shows the shape of a log; its conversations are invented. Put yours in with --rows.
name: faithfulness

columns:
  - name: production
    output: "{{answer}}"

  - name: new-prompt
    provider: openai
    model: gpt-6-luna
    system: {file: prompt.txt}
    messages:
      - {from: history}
      - {role: user, content: "{{question}}"}
    params: {reasoning_effort: none, temperature: 0, max_tokens: 200}

rows: conversations.jsonl

scorers:
  - {kind: faithfulness, provider: openai, model: gpt-6-sol, params: {reasoning_effort: none}}
  # Saying nothing is faithful too, so check that the replies still answer.
  - {kind: judge, name: answers, provider: openai, model: gpt-6-sol, params: {reasoning_effort: none},
     context: "{{context}}",
     rubric: "The output answers this as far as the context allows: {{question}}"}

budget: {usd: 2}
