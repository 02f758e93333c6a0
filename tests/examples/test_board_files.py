"""The examples as they are shipped, with a scripted provider in the vendor's place."""

import json
from pathlib import Path

import openpyxl
import pytest

from tests.support.fake_provider import Answer

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def environment(environment, fake):
    return environment | {"OPENAI_API_KEY": "sk-of-the-test", "OPENAI_BASE_URL": fake.url}


def router(tickets, cheap_is_right):
    categories = {f"{subject}\n\n{body}": category for _, subject, body, category in tickets}

    def respond(call):
        if "response_format" not in call.body:
            return Answer(categories[call.prompt])
        return Answer(json.dumps({"category": categories[call.prompt] if cheap_is_right else "billing"}))

    return respond


@pytest.mark.parametrize(("cheap_is_right", "decision"), [(True, "NOT_WORSE"), (False, "WORSE")])
def test_can_a_cheaper_model_replace_the_present_one(command, fake, tmp_path, cheap_is_right, decision):
    book = openpyxl.load_workbook(EXAMPLES / "cheaper-model" / "tickets.xlsx")
    _, *shipped = book["Export"].values
    for number in range(600):
        _, subject, body, category = shipped[number % len(shipped)]
        book["Export"].append([number, subject, f"{body} Order {number}.", category])
    book.save(tmp_path / "export.xlsx")
    fake.respond = router(book["Export"].values, cheap_is_right)
    board = EXAMPLES / "cheaper-model" / "board.yaml"
    done = command.run(board, "--rows", tmp_path / "export.xlsx", "--require", "B not-worse", "--json")
    present, cheaper = done.json["summaries"]
    assert done.status == (0 if cheap_is_right else 1)
    assert (done.json["stopReason"], cheaper["comparisons"][0]["decision"]) == ("DECIDED", decision)
    assert float(cheaper["cost"]) < float(present["cost"]) < float(done.json["spent"]) < 5


def test_the_shipped_tickets_are_too_few_for_a_margin_of_2_points(command, fake):
    fake.respond = router(
        openpyxl.load_workbook(EXAMPLES / "cheaper-model" / "tickets.xlsx").active.values, True
    )
    done = command.run(EXAMPLES / "cheaper-model" / "board.yaml", "--require", "B not-worse")
    assert done.status == 1 and "rows in all would settle it" in done.stdout


def test_is_a_new_prompt_more_faithful(command, fake):
    def respond(call):
        if call.model == "gpt-6-sol":
            return Answer(json.dumps({"reasoning": "Compared.", "value": "Our pages say" in call.prompt}))
        return Answer("Our pages say: " + call.body["messages"][0]["content"].splitlines()[-1])

    fake.respond = respond
    done = command.run(EXAMPLES / "faithfulness" / "board.yaml", "--require", "B better", "--json")
    production, new = done.json["cells"][:2]
    assert done.status == 0
    assert production["output"].startswith("Yes, within 60 days") and production["usage"] is None
    assert [message["role"] for message in new["renderedMessages"]] == ["system", "user", "assistant", "user"]
    assert new["output"].endswith("within 30 days with the receipt.")
    assert sum(call.model == "gpt-6-luna" for call in fake.calls) == 16


def test_a_judged_board_has_three_kinds_of_scale(command, fake):
    def respond(call):
        if "response_format" not in call.body:
            return Answer("Sorry. We will call." if "apologise" in str(call.body) else "Noted.")
        wanted = call.body["response_format"]["json_schema"]["schema"]["properties"]["value"]["type"]
        values = {"boolean": [False, True], "number": [2, 5], "string": ["flat", "warm"]}[wanted]
        return Answer(json.dumps({"reasoning": "Read it.", "value": values["We will call" in call.prompt]}))

    fake.respond = respond
    done = command.run(EXAMPLES / "judged" / "board.yaml", "--json", "--require", "B.clarity>=4.5")
    means = [[metric["mean"] for metric in summary["metrics"]] for summary in done.json["summaries"]]
    assert (done.status, means) == (0, [[0, 2, 0.5, 1], [1, 5, 1, 1]])
    assert "Judging costs $" in done.stderr


def test_the_demo_is_three_prompts_over_30_rows(command):
    assert command.run(EXAMPLES / "demo" / "board.yaml", "--estimate", "--json").json["total"]["calls"] == 90
