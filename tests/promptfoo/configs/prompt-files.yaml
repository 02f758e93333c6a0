prompts:
  - file://prompts/two.txt
  - prompts/task.md
  - {id: file://prompts/branch.j2, label: branching}
  - file://prompts/table.csv
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {thing: rope}
    assert: [{type: contains, value: "rope."}]
  - vars: {thing: paper}
    assert: [{type: not-contains, value: Fold}]
