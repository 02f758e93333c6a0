vars: {greeting: Hello}
assert: [{type: starts-with, value: Hello}]
