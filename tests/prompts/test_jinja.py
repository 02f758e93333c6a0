"""`template: jinja`."""

import subprocess
import sys
import threading

import pytest

from app.core.children import Children
from app.core.errors import Refusal
from app.core.jinja import rendering
from proofboard.rendering.templates import Bindings
from tests.support.agents import agent, agent_board, calling, results_in
from tests.support.editing import prompt, read
from tests.support.fake_provider import Answer
from tests.support.running import run

ROW = {"Customer Name": "Ada <&>", "order": {"items": ["tea", "{{ 7 * 7 }}"], "paid": True}, "n": 10**9}


def render(source):
    return rendering.render(source, Bindings(ROW))


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{% for one in order.items %}{{ loop.index }}:{{ one }} {% endfor %}", "1:tea 2:{{ 7 * 7 }} "),
        ("{{ customer_name | upper }}\n", "ADA <&>\n"),
        ("{{ order }}", '{"items": ["tea", "{{ 7 * 7 }}"], "paid": true}'),
        ("{{ customer_name | tojson }} {{ order.items | map('length') }}", '"Ada <&>" [3, 11]'),
        ("{{ note | default('none') }}{% if note is defined %}{{ note }}{% endif %}", "none"),
        ("{% macro twice(x) %}{{ x }}{{ x }}{% endmacro %}{% set a = 2 %}{{ twice(a) }}", "22"),
    ],
)
def test_it_renders_values_as_plain_templates_do_and_never_expands_them(source, text):
    assert render(source) == text


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        ("a\n{% for x in %}", "BAD_TEMPLATE", "Line 2 of the template: Expected an expression"),
        ("\n\n{{ n | uper }}", "BAD_TEMPLATE", "Line 3 of the template: No filter named 'uper'"),
        ("{{ [1, 2] | random }}", "BAD_TEMPLATE", "No filter named 'random'"),
        ("{% include 'other.txt' %}", "BAD_TEMPLATE", "cannot include"),
        ("{{ n.__class__ }}", "BAD_TEMPLATE", "unsafe"),
        ("{{ order.items.append(1) }}", "BAD_TEMPLATE", "unsafe"),
        ("{{ order.keys }}", "BAD_TEMPLATE", "is no text"),
        ("\n{{ 1 / 0 }}", "BAD_TEMPLATE", "Line 2 of the template: division by zero"),
        ("\n{{ ordr }}", "MISSING_VARIABLE", "Line 2 of the template: There is no variable `ordr`. Did you"),
        ("{% if note %}x{% endif %}", "MISSING_VARIABLE", "`note`"),
        ("{{ [note] }}", "MISSING_VARIABLE", "`note`"),
        ("{% for x in notes %}{% endfor %}", "MISSING_VARIABLE", "`notes`"),
        ("{{ order.total }}", "MISSING_VARIABLE", "has no attribute 'total'"),
        (
            "{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}",
            "LIMIT_EXCEEDED",
            "steps",
        ),
        ("{% for a in range(999) %}{{ 'x' * 9999 }}{% endfor %}", "LIMIT_EXCEEDED", "2,000,000 characters"),
        ("{{ 'x' * n }}", "LIMIT_EXCEEDED", "limit"),
    ],
)
def test_a_fault_is_named(source, code, words):
    with pytest.raises(Refusal) as refused:
        render(source)
    assert refused.value.code == code and words in refused.value.message


def test_a_template_that_runs_out_of_time_is_waited_for_once(monkeypatch):
    program = rendering.SANDBOX_PROGRAM
    monkeypatch.setattr(rendering, "_children", Children(program, 1, rendering.MEMORY_BYTES))
    source = "{{ 9 ** n > 1 }}"
    with rendering.limited_together():
        for power in (10**8, 1):
            with pytest.raises(Refusal, match="seconds"):
                rendering.render(source, Bindings({"n": power}))
    assert rendering.render(source, Bindings({"n": 1})) == "true"


def test_the_engine_does_not_import_jinja():
    code = "import sys, app.main, app.columns.kinds.prompt; sys.exit('jinja2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


async def test_a_column_is_checked_when_saved_and_against_every_row_before_any_call(api, fake):
    source = "{% for one in items %}{{ one }};{% endfor %}{{ note | default('') }}"
    rows = [{"items": ["a", "b"], "note": "!"}, {"items": []}]
    board = await agent_board(api, fake, prompt(f">{source}", template="jinja"), rows)
    column_id = board["columns"][0]["id"]
    assert [cell["output"] for cell in (await run(api, board))["cells"]] == [">a;b;!", ">"]
    found = await read(api, "board", board["id"], "columns { template variables }")
    assert found["columns"] == [{"template": "jinja", "variables": ["items", "note"]}]

    [error] = await api.refused("updateColumn", id=column_id, column=prompt("a\n{% if x %}"))
    assert (
        error["field"][-3:] == ["messages", "0", "content"] and "Line 2 of the template" in error["message"]
    )
    [error] = await api.refused("updateColumn", id=column_id, column={"template": "mustache"})
    assert error["field"][-1] == "template"

    await api.mutate("addRows", boardId=board["id"], rows=[{"input": {"note": "?"}}])
    [error] = await api.refused("runBoard", boardId=board["id"], rerun=True)
    assert error["code"] == "MISSING_VARIABLE" and "row 3" in error["message"] and len(fake.calls) == 2


async def test_turns_tool_results_and_the_simulated_user_are_jinja_too(api, fake):
    def respond(call):
        if "You play the user" in str(call.body):
            return Answer("[END]")
        return Answer("ok") if results_in(call) else calling(("order", {"id": "7"}), ("order", {"id": "0"}))

    fake.respond = respond
    results = {"order": "{{ 14 // arguments.id | int }} {{ name | upper }}"}
    talk = {"turns": ["{{ note | default('bye') }}"], "user": {"prompt": "Be {{ name | title }}."}}
    column = agent(results, template="jinja", **talk) | prompt("{{ name | length }}")
    [cell] = (await run(api, await agent_board(api, fake, column, [{"name": "ada"}])))["cells"]
    assert cell["status"] == "DONE" and [call.prompt for call in fake.calls[:3]] == ["3", "3", "bye"]
    answered, failed = results_in(fake.calls[1])
    assert answered == "2 ADA" and failed.startswith("Error: Line 1 of the template")
    assert fake.calls[3].body["messages"][0]["content"].startswith("Be Ada.")


def refunding(call):
    results = results_in(call)
    return Answer(results[-1]) if results else calling(("refund", {"id": call.prompt}))


async def test_each_text_is_rendered_once_and_never_on_the_event_loop(api, fake, monkeypatch):
    threads, ask = [], rendering._children.ask

    def noting(question):
        threads.extend([threading.current_thread()] * bool(question[2:]))
        return ask(question)

    monkeypatch.setattr(rendering._children, "ask", noting)
    monkeypatch.setattr(rendering, "_recent", {})
    monkeypatch.setattr(rendering, "_recent_size", 0)
    fake.respond = refunding
    board = await agent_board(api, fake, agent({"refund": "{{ arguments.id }}!"}, template="jinja"), "abc")
    done = await run(api, board, budget={"tokens": 10**6})
    assert [cell["output"] for cell in done["cells"]] == ["a!", "b!", "c!"]
    # Three prompts, three results, and the check of the result's template.
    assert len(threads) == 7 and threading.current_thread() not in threads


async def test_a_template_that_is_slow_on_many_rows_is_refused_and_runs_on_few(api, fake, monkeypatch):
    ask = rendering._children.ask
    monkeypatch.setattr(rendering._children, "ask", lambda question: ask(question) | {"seconds": 1.5})
    board = await agent_board(api, fake, prompt("Slowly: {{ input }}", template="jinja"), "abcd")
    for _ in range(2):
        [error] = await api.refused("runBoard", boardId=board["id"])
        assert error["code"] == "LIMIT_EXCEEDED" and "too slow" in error["message"] and not fake.calls
    few = [row["id"] for row in board["rows"]["nodes"][:3]]
    assert (await run(api, board, rowIds=few))["progress"]["done"] == 3


async def test_arguments_that_are_too_much_for_a_result_fail_their_own_cell_alone(api, fake):
    fake.respond = refunding
    column = agent({"refund": "{{ 'x' * arguments.id | int }}"}, template="jinja")
    board = await agent_board(api, fake, column, [str(10**10), "1", "2"], concurrency=1)
    heavy, *others = (await run(api, board))["cells"]
    assert heavy["error"]["code"] == "LIMIT_EXCEEDED" and [one["output"] for one in others] == ["x", "xx"]


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("{{ arguments.id }} is\n{{ order.staus }}", "Line 2 of the template: the object has no attribute"),
        ("{% set each = 1 / order.count %}{{ arguments.id }}", "division by zero"),
        ("{{ order[arguments.id] }}", None),
        ("{% set key = arguments.id %}{{ order[key] }}", None),
        ("{% if arguments.id == 'note' %}{{ order.note }}{% endif %}{{ order.status }}", None),
        ("{{ order.note | default(order.status) }}", None),
    ],
)
async def test_a_results_own_fault_is_refused_before_it_can_pass_for_the_models(api, fake, result, words):
    fake.respond = refunding
    column = agent({"refund": result}, template="jinja") | prompt("status")
    board = await agent_board(api, fake, column, [{"order": {"status": "lost", "count": 0}}])
    if words:
        [error] = await api.refused("runBoard", boardId=board["id"])
        assert words in error["message"] and not fake.calls
    else:
        assert (await run(api, board))["cells"][0]["output"] == "lost"


async def test_an_answer_is_not_reused_once_its_results_are_read_as_jinja(api, fake):
    fake.respond = refunding
    board = await agent_board(api, fake, agent({"refund": "{% if arguments.id %}paid{% endif %}"}))
    assert (await run(api, board))["cells"][0]["output"].startswith("{% if")
    await api.mutate("updateColumn", id=board["columns"][0]["id"], column={"template": "jinja"})
    assert (await run(api, board))["cells"][0]["output"] == "paid"
