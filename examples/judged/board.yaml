# Replies with no single right answer, graded by a judge on three kinds of scale.
#
#   OPENAI_API_KEY=… proofboard run board.yaml --estimate
#   OPENAI_API_KEY=… proofboard run board.yaml --output results.xlsx
name: complaint-replies

columns:
  - name: terse
    provider: openai
    model: gpt-6-luna
    system: Reply to the customer in one sentence.
    prompt: "{{input}}"
    params: {reasoning_effort: none, max_tokens: 150}

  - name: coached
    provider: openai
    model: gpt-6-luna
    system: Reply to the customer in three sentences. Name their problem, apologise, and give one next step.
    prompt: "{{input}}"
    params: {reasoning_effort: none, max_tokens: 150}

rows:
  - My order is nine days late and the tracking page is blank.
  - You charged me twice for the same lamp.
  - The table arrived with a cracked leg.
  - I cancelled in March and you are still billing me.
  - I ordered blue and received orange. Again.
  - Your courier left my parcel out in the rain.
  - I have been on hold for an hour.
  - The discount code in your email does not work.
  - The refund you promised has not come.
  - The manual is in a language I cannot read.

scorers:
  - &judge {kind: judge, provider: openai, model: gpt-6-sol, params: {reasoning_effort: none}, name: next-step,
            rubric: The reply tells the customer what happens next or what to do.}
  - {<<: *judge, name: clarity, rubric: "1 is hard to follow, 5 is plain at first reading.", min: 1, max: 5}
  - {<<: *judge, name: tone, rubric: "Which tone does the reply have?", worth: {warm: 1, flat: 0.5, rude: 0}}
  - {kind: word_count, max: 80}

budget: {usd: 1}
