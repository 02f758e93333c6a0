"""Several turns: written beforehand, or by a model that plays the user."""

import proofboard
from tests.support.agents import agent, agent_board, calling, said, steps_of
from tests.support.editing import make_board, make_endpoint, prompt
from tests.support.fake_provider import Answer
from tests.support.functions import column, function_column, offered
from tests.support.running import make_lab, run

PERSONA = {"prompt": "You want {{goal}}.", "model": "large", "max_turns": 3}


def texts(messages):
    return [(message["role"], message["content"]) for message in messages]


async def test_a_model_a_target_and_a_function_each_get_the_messages_so_far(api, fake):
    def counting(messages):
        return proofboard.Answer(
            f"{len(messages)} so far", steps=[{"tool": "count", "result": len(messages)}]
        )

    fake.respond = lambda call: Answer(f"{len(call.body['messages'])} so far")
    await make_lab(api, fake)
    body = {"messages": "{{messages}}", "last": "{{last_message}}", "session": "{{conversation_id}}"}
    target = await make_endpoint(api, url=fake.endpoint_url, replyPath="reply", body=body)
    turns = {"turns": {"from": "turns"}}
    columns = [{"messages": [], **turns}, {"targetId": target, **turns}, function_column(**turns)]
    spellings = [["Hi", "{{goal}}"], '["Hi", "{{goal}}"]', [{"role": "user", "content": "Hi"}, "{{goal}}"]]
    board = await make_board(api, columns=columns, inputs=[{"turns": one} for one in spellings])
    async with offered(api, column(counting)):
        cells = (await run(api, board))["cells"]

    talk = [("USER", "Hi"), ("MODEL", "1 so far"), ("USER", "{{goal}}"), ("MODEL", "3 so far")]
    with_own = [talk[0], ("TOOL", "1"), *talk[1:3], ("TOOL", "3"), talk[3]]
    assert [said(await steps_of(api, cell)) for cell in cells] == [talk, talk, with_own] * 3
    assert {cell["output"] for cell in cells} == {"3 so far"}
    sent = [call.body for call in fake.calls if call.body.get("session") == cells[1]["id"]]
    assert [one["last"] for one in sent] == ["Hi", "{{goal}}"]
    assert texts(sent[1]["messages"]) == [("user", "Hi"), ("assistant", "1 so far"), ("user", "{{goal}}")]


async def test_a_simulated_user_sees_no_tools_and_talks_until_it_ends_or_reaches_max_turns(api, fake):
    def respond(call):
        messages = call.body["messages"]
        if call.model == "large":
            done = "a refund" in messages[0]["content"] and len(messages) > 4
            return Answer("Thanks! [END]" if done else "And now?")
        return Answer("It is lost.") if messages[-1]["role"] == "tool" else calling(("order", {"id": "1"}))

    fake.respond = respond
    fields = agent({"order": "secret"}, maxSteps=2, user=PERSONA | {"max_turns": 4}) | prompt("Hello")
    board = await agent_board(api, fake, fields, [{"goal": "a refund"}, {"goal": "to chat"}])
    ended, endless = (await run(api, board))["cells"]

    reply = [("MODEL", ""), ("TOOL", "secret"), ("MODEL", "It is lost.")]
    opening, further = [("USER", "Hello"), *reply], [("USER", "And now?"), *reply]
    assert said(await steps_of(api, ended)) == [*opening, *further, ("USER", "Thanks! [END]")]
    assert said(await steps_of(api, endless)) == opening + further * 3
    assert {(cell["output"], cell["finishReason"]) for cell in (ended, endless)} == {("It is lost.", "STOP")}
    # The user's model has no price, and a part of a cost is not the cost.
    assert ended["cost"] is None
    asked = next(call.body for call in fake.calls if call.model == "large")
    assert texts(asked["messages"][2:]) == [("assistant", "Hello"), ("user", "It is lost.")]
    assert "tools" not in asked and "secret" not in str(asked)


async def test_a_simulated_user_opens_the_talk_with_a_target_within_a_token_budget(api, fake):
    def respond(call):
        if call.kind == "endpoint":
            return Answer("Noted.")
        return Answer("Down.", status=400) if "trouble" in str(call.body) else Answer("Help me.")

    fake.respond = respond
    await make_lab(api, fake)
    target = await make_endpoint(api, url=fake.endpoint_url, replyPath="reply")
    columns = [{"targetId": target, "user": PERSONA | {"max_turns": 2}}]
    board = await make_board(api, columns=columns, inputs=[{"goal": "help"}, {"goal": "trouble"}])
    good, bad = (await run(api, board, budget={"tokens": 50_000}))["cells"]
    assert said(await steps_of(api, good)) == [("USER", "Help me."), ("MODEL", "Noted.")] * 2
    assert [len(call.body["messages"]) for call in fake.calls if call.kind == "endpoint"] == [1, 3]
    assert bad["status"] == "FAILED" and bad["error"]["message"].startswith("The simulated user: ")
