"""Each guide as it stands, with a scripted provider in the vendor's place."""

import csv
import json
import re
from pathlib import Path

import pytest

from tests.docs.following import GUIDES, Reader
from tests.support.agents import calling, results_in
from tests.support.comparing import answers_in, picks
from tests.support.fake_provider import Answer

REVIEWS = Path(__file__).parents[2] / "examples/demo/reviews.csv"


@pytest.fixture
def reader(environment, fake, capsys, tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    settings = {"OPENAI_BASE_URL": fake.url, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    with Reader(environment | settings, capsys) as reader:
        yield reader


def saying(text, call):
    """An application's own calls are not streamed."""
    if call.body.get("stream"):
        return Answer(text)
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    usage = {"prompt_tokens": 20, "completion_tokens": 5}
    return Answer(body={"id": "1", "model": call.model, "choices": [choice], "usage": usage})


def labeller():
    """It knows each label. Asked a plain question, it gives a sentence for some reviews."""
    _, *rows = csv.reader(REVIEWS.read_text(encoding="utf-8").splitlines())
    wordy = {review for review, _ in rows[1:10]}

    def respond(call):
        review, label = next((row for row in rows if row[0] in call.prompt), ("", "positive"))
        in_a_sentence = call.prompt.startswith("Is this") and review in wordy
        return saying(f"It is {label}." if in_a_sentence else label, call)

    return respond


def test_compare_prompts_then_ship_one_and_run_it_for_a_team(reader, fake):
    """The last two use the board of the first."""
    fake.respond = labeller()
    reader.follow("compare-prompts.md")
    assert len(fake.calls) == 60
    assert "guided is better than bare" in Path("report.html").read_text(encoding="utf-8")

    reader.follow("ship-a-prompt.md")
    [by_the_shop] = [call for call in fake.calls if "I love this kettle." in call.prompt]
    assert by_the_shop.body["messages"][0]["content"].startswith("Label the review with one word")

    fake.calls.clear()
    reader.follow("run-it-for-a-team.md")
    assert len(fake.calls) == 1, "only the doctor's"
    assert Path("copy.db").exists()


def test_test_your_code(reader):
    # The other installed plugins are slow to load. tests/examples/test_rag.py shows that pytest finds ours.
    reader.environment |= {
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTEST_PLUGINS": "proofboard.pytest_plugin",
    }
    reader.follow("test-your-code.md")


def test_gate_a_pull_request(reader, fake):
    fake.respond = labeller()
    reader.follow("gate-a-pull-request.md", folder="evals")
    assert len(fake.calls) == 30


def test_check_a_judge_then_switch_model(reader, fake):
    """They share a server, which is slow to start."""

    def respond(call):
        if call.model == "gpt-6-sol":
            return Answer(json.dumps({"reasoning": "Read it.", "value": "Sorry." in call.prompt}))
        return Answer("Sorry. We will call." if call.prompt.startswith("Apologise") else "We will call.")

    fake.respond, reader.typed = respond, "y\n" * 12
    reader.follow("check-a-judge.md")
    assert len(fake.calls) == 24

    fake.calls.clear()
    fake.respond = lambda call: picks("tie") if answers_in(call) else saying(f"Ask {call.model}.", call)
    reader.follow("switch-model.md")
    asked = [(call.model, call.prompt) for call in fake.calls if not answers_in(call)]
    recorded, replayed = asked[:30], asked[30:]
    assert sorted(replayed) == sorted(("gpt-6-luna", prompt) for _, prompt in recorded)


def test_test_an_agent(reader, fake):
    def respond(call):
        if "tools" not in call.body:
            return Answer("[END]")
        order, results = {"id": re.search(r"\d+", call.prompt)[0]}, results_in(call)
        if not results:
            return calling(("get_order", order))
        has_policy = "only if it is lost" in call.body["messages"][0]["content"]
        if len(results) == 1 and ("lost" in results[0] or not has_policy):
            return calling(("refund", order))
        return Answer("Is there anything else?")

    fake.respond = respond
    reader.follow("test-an-agent.md")


def test_come_from_promptfoo(reader, fake):
    fake.respond = lambda call: Answer("Paris" if "France" in call.prompt else "Lima")
    reader.follow("come-from-promptfoo.md")
    assert len(fake.calls) == 4, "the imported board asks the same, so its answers are reused"
    assert "# Set " not in Path("board.yaml").read_text(encoding="utf-8")
    fake.calls.clear()
    reader.run_line("proofboard run board.yaml --rerun")
    keys = {call.headers["Authorization"] for call in fake.calls}
    assert keys == {f"Bearer {reader.environment['OPENAI_API_KEY']}"}


def test_no_guide_is_left_out():
    followed = re.findall(r'reader\.follow\("([\w.-]+)"', Path(__file__).read_text(encoding="utf-8"))
    assert sorted(followed) == sorted(page.name for page in GUIDES.glob("*.md"))
