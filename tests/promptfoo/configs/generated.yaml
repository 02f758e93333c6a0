prompts: [file://code/making.py:prompt, file://code/prompt.cjs]
providers: [openai:gpt-4.1-mini]
defaultTest:
  options: {transformVars: "({loud: vars.word.toUpperCase()})"}
tests:
  - {path: file://code/making.py:generate_tests, config: {words: [tree, oak]}}
  - vars: {word: elm, extra: file://code/making.py}
    assert: [{type: contains, value: extra of elm ELM}]
