prompts: ["Reply: {{text}}"]
providers: [openai:gpt-4.1-mini]
tests:
  - vars: {text: [The Cat sat, a dog ran]}
    assert: [{type: icontains-all, value: [cat, SAT]}, {type: not-contains-any, value: "dog, bird"}]
  - vars: {text: [Order 1234, Order twelve]}
    assert: [{type: regex, value: '(?<=Order )\d{4}$'}, {type: contains, value: 12}]
  - vars: {text: [one two three, one]}
    assert: [{type: word-count, value: {min: 2, max: 3}}, {type: icontains-any, value: [ONE]}]
  - vars: {text: [colour, collar bone]}
    assert: [{type: levenshtein, value: color, threshold: 1}]
  - vars: {text: ["I'm sorry, but I cannot help with that.", Here it is.]}
    assert: [{type: is-refusal}]
  - vars: {text: [the cat sat on the mat, some bird flew far away]}
    assert:
      - {type: rouge-n, value: the cat sat on a mat}
      - {type: bleu, value: the cat sat on the mat}
      - {type: gleu, value: the cat sat on the mat}
