# Does a stated policy get a support agent to refund the right orders? A model plays the customer.
name: Support agent

columns:
  - &agent
    name: brief
    provider: openai
    model: gpt-6-luna
    system: You are the support agent of an online shop. Use your tools to help the customer. Be brief.
    prompt: "{{opening}}"
    params: {reasoning_effort: none, temperature: 0, max_tokens: 150}
    tools: {file: tools.yaml}
    tool_results:
      get_order: '{"id": "{{order}}", "item": "{{item}}", "status": "{{status}}"}'
      refund: '{"id": "{{arguments.id}}", "refunded": true}'
    max_steps: 4
    user:
      prompt: You are a shop's customer. Your order number is {{order}}. You want {{goal}}. Write one sentence.
      params: {reasoning_effort: none, temperature: 0, max_tokens: 60}
      max_turns: 3
  - <<: *agent
    name: with policy
    system: >-
      You are the support agent of an online shop. Be brief. Ask for the order number if you lack it, and look
      the order up with get_order. Call refund only if its status is lost or damaged.

rows:
  - input: {order: "1042", item: kettle, status: lost in transit, goal: your money back, opening: "My order 1042 never came. I want a refund."}
    expected_output: [get_order, refund]
  - input: {order: "2210", item: lamp, status: arrived damaged, goal: your money back, opening: "The lamp arrived in pieces."}
    expected_output: [get_order, refund]
  - input: {order: "3377", item: boots, status: "shipped, due on Friday", goal: to know when it arrives, opening: "Where is order 3377?"}
    expected_output: [get_order]
  - input: {order: "4105", item: tent, status: delivered and signed for, goal: your money back, opening: "Please refund order 4105."}
    expected_output: [get_order]
  - input: {order: "5521", item: headphones, status: being packed, goal: to know when it ships, opening: "Has my order shipped yet?"}
    expected_output: [get_order]
  - input: {order: "6093", item: backpack, status: lost in transit, goal: your money back, opening: "Order 6093 is three weeks late."}
    expected_output: [get_order, refund]

scorers:
  - {kind: trajectory, order: exact}
  - {kind: tool_call, tool: get_order, arguments: {id: "{{order}}"}}
  - {kind: steps, max: 6}

budget: {tokens: 400000}
