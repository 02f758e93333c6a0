- role: system
  content: Answer for the {{shop}}.
- role: user
  content: "{{message}}"
