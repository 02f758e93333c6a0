id: openai:chat:gpt-4.1-nano
label: from a file
config: {temperature: 0.3, seed: 7}
