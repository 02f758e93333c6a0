prompts: ["say {{word}}"]
providers:
  - {id: file://code/provider.py, config: {mark: "py:"}}
  - python:code/provider.py:backwards
  - {id: file://code/provider.mjs, config: {mark: "js:"}}
  - "exec: sh code/shout.sh"
tests:
  - vars: {word: level}
    assert: [{type: contains, value: level}]
  - vars: {word: boom}
    assert: [{type: icontains, value: say boom}]
