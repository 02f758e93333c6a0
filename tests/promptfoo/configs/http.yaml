prompts: ["Ask {{question}}"]
providers:
  - id: https
    label: by path
    config:
      url: "{{env.SIMULATOR}}/endpoint/chat"
      method: POST
      headers: {Content-Type: application/json, Authorization: "Bearer {{env.TEAM_TOKEN}}"}
      queryParams: {user: "{{user}}"}
      body: {message: "{{prompt}}", tags: "{{ tags | dump }}", size: 2}
      transformResponse: json.reply
  - id: http
    label: by code
    config:
      url: "{{env.SIMULATOR}}/endpoint/{{user | urlencode}}"
      method: POST
      auth: {type: bearer, token: a-token-in-the-file}
      body: {message: "{{question}}"}
      transformResponse: "(json) => ({output: json.reply.toUpperCase()})"
  - id: http
    label: whole
    config: {url: "{{env.SIMULATOR}}/endpoint", method: POST, body: {message: "{{prompt}}"}}
tests:
  - vars: {question: 'the "way"', user: a b, tags: [1, 2]}
    assert: [{type: contains, value: '"way"'}]
  - vars: {question: again, user: c, tags: [3]}
    assert: [{type: contains, value: AGAIN}]
