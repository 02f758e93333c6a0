# Three ways to ask a small open model the same thing. It runs on this machine and needs no key.
# The reviews were written for this example and are model-labelled.
name: review-sentiment

providers:
  local: {kind: local, default_model: HuggingFaceTB/SmolLM2-360M-Instruct}

columns:
  - name: question
    prompt: "Is this review positive or negative? {{input}}"
    params: &short {temperature: 0, max_tokens: 12}
    extract: &label {regex: '(?i)\b(positive|negative)\b'}   # "It is positive." counts as "positive"

  - name: one-word
    prompt: "Review: {{input}}\nIs the review positive or negative? Answer with one word only."
    params: *short
    extract: *label

  - name: examples
    messages:
      - {role: system, content: "Label each review with one word: positive or negative."}
      - {role: user, content: "Review: It broke within a week."}
      - {role: assistant, content: negative}
      - {role: user, content: "Review: Sturdy and easy to clean."}
      - {role: assistant, content: positive}
      - {role: user, content: "Review: {{input}}"}
    params: *short
    extract: *label

rows: reviews.csv

scorers:
  - {kind: exact, ignore_case: true}
