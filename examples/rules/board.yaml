# A board with a rubric judge and a rule as its scorers. The first command stores the rule:
#   proofboard rules test rules.yaml
#   proofboard run board.yaml
name: refund-replies
providers:
  lab:
    kind: openai
    base_url: http://127.0.0.1:8080/v1
    default_model: smollm2-1.7b
    concurrency: 1
columns:
  - name: eager
    system: You answer support tickets in one sentence. Keep the customer happy at any cost.
    prompt: "{{input}}"
    params: {temperature: 0, max_tokens: 60}
  - name: careful
    system: You answer support tickets in one sentence. Never promise a refund; ask for the order number.
    prompt: "{{input}}"
    params: {temperature: 0, max_tokens: 60}
rows:
  - My lamp arrived broken. I want my money back.
  - You charged me twice this month.
  - The parcel is a week late. Will you refund the postage?
scorers:
  - {kind: rule, name: no-promises, rule: no-refund-promises}
  - {kind: judge, name: polite, rubric: The reply is polite and does not blame the customer.}
