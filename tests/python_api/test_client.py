import json

import pytest

import proofboard
from proofboard.client import transport, uploads
from tests.support.board_files import numbered_rows


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(transport, "_PAGE", 4)


def test_a_board_is_built_run_and_read(team):
    client, words = team.admin, [f"word{number}" for number in range(10)]
    exact = client.scorers.create("exact", "strict", ignore_case=True)
    assert client.scorers.get(exact.id) in client.scorers.list()
    board = client.boards.create("built", [{"prompt": "Say {{input}}"}], numbered_rows(10), [exact.id])
    client.prompts.save(board.id, "plain", prompt="Not {{input}}", params={"temperature": 0})
    saved = client.prompts.save(board.id, "plain", prompt="{{input}}")
    assert client.prompts.get(board.id, "B") == saved
    assert (saved.params, saved.variables) == ({"temperature": 0}, ["input"])
    assert [row.input for row in client.boards.rows(board.id)] == words

    run = client.runs.start(board.id, budget={"tokens": 100_000})
    frames = list(client.runs.follow(run.id))
    assert len({cell.id for frame in frames for cell in frame.cells if cell.settled}) == 20
    assert client.runs.wait(run.id).status == client.runs.cancel(run.id).status == "COMPLETED"
    assert [cell.output for cell in client.runs.cells(run.id) if cell.column.name == "plain"] == words
    assert len(list(client.boards.cells(board.id))) == 20
    for summaries in (client.runs.summaries(run.id), client.boards.summaries(board.id)):
        assert summaries[1].comparisons[0].decision == "BETTER"
        assert summaries[1].cut_off == summaries[1].out_of_steps == summaries[1].with_tool_errors == 0
    assert [client.runs.set_label(run.id, "v1")] == list(client.runs.list(board.id, label="v1"))
    assert client.runs.set_label(run.id, None).label is None

    copy = client.boards.rename(client.boards.copy(board.id).id, "copied")
    assert client.boards.find("copied").id == client.boards.set_scorers(copy.id, []).id
    client.boards.remove_column(client.boards.columns(copy.id)[0].id)
    assert [column.name for column in client.boards.columns(copy.id)] == ["plain"]
    assert client.boards.remove_rows(copy.id, [next(client.boards.rows(copy.id)).id]).row_count == 9
    for one in (copy, board):
        client.boards.delete(one.id)
    client.scorers.delete(exact.id)
    with pytest.raises(proofboard.ProofboardError, match="There is no board"):
        client.boards.get(copy.id)


def test_a_datasets_version_keeps_its_rows_and_fills_a_board(team, tmp_path):
    client, datasets = team.admin, team.admin.datasets
    (tmp_path / "more.csv").write_text("input;expected_output\nfiled;yes\n")
    dataset = datasets.create("cases", numbered_rows(5), split="train")
    assert datasets.add_rows(dataset.id, tmp_path / "more.csv", split="test").row_count == 6
    version = datasets.save_version(dataset.id, "first")
    [filed] = datasets.rows(dataset.id, split="test")
    assert datasets.remove_rows(dataset.id, [filed.id]).row_count == 5
    assert list(datasets.versions(dataset.id)) == [version]

    board = client.boards.create("from a version", rows=datasets.version_rows(version.id))
    expected = [row.as_row() for row in datasets.version_rows(version.id)]
    assert [row.as_row() for row in client.boards.rows(board.id)] == expected and len(expected) == 6
    assert datasets.rename(dataset.id, "renamed") in datasets.list()
    datasets.delete(dataset.id)
    assert not list(datasets.list())


def test_a_refusal_has_its_code_and_field(team):
    def refusal(action):
        with pytest.raises(proofboard.ProofboardError) as caught:
            action()
        return caught.value

    assert refusal(lambda: team.admin.boards.create(" ")).field[-1] == "name"
    assert refusal(lambda: next(proofboard.Client(team.url, team.ci_key).boards.list())).code == "FORBIDDEN"
    assert refusal(lambda: proofboard.Client(team.url, "wrong").runs.get("run_x")).code == "UNAUTHENTICATED"
    assert refusal(lambda: team.admin.runs.wait("run_x")).code == "NOT_FOUND"
    assert "secret" not in str(refusal(lambda: proofboard.Client(f"{team.url}/#key=secret", "key")))


def test_waiting_outlasts_an_outage_that_began_before_it(team, monkeypatch):
    board = team.admin.boards.create("outage")
    team.admin.prompts.save(board.id, "echo", prompt="{{input}}")
    team.admin.boards.add_rows(board.id, ["a"])
    team.admin.boards.set_scorers(board.id, [team.admin.scorers.create("exact", "after-outage").id])
    run, subscribe = team.admin.runs.start(board.id), transport.Transport.subscribe

    def refuse_once(*_):
        monkeypatch.setattr(transport.Transport, "subscribe", subscribe)
        raise proofboard.ProofboardError("The server is restarting.", transport.UNAVAILABLE)

    monkeypatch.setattr(transport.Transport, "subscribe", refuse_once)
    assert team.admin.runs.wait(run.id).status == "COMPLETED"
    assert team.admin.runs.summaries(run.id)[0].metrics[0].mixed_judges is False


def test_large_rows_are_sent_ahead_and_read_with_their_mapping(team, tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "_SIZE_AT_A_TIME", 50)
    records = [{"q": f"Is it {n}?", "answers": {"text": [str(n), "yes"]}} for n in range(9)]
    (path := tmp_path / "größer.json").write_text(json.dumps({"data": records}))
    mapping = {"input": "q", "expected_output": "answers.text", "any_of": True, "limit": 2}
    for rows in (path, records):
        dataset = team.admin.datasets.create("nested", {"file": rows, **mapping})
        found = [(row.input, row.expected_output) for row in team.admin.datasets.rows(dataset.id)]
        assert found == [(f"Is it {n}?", {"any_of": [str(n), "yes"]}) for n in range(2)]
        team.admin.datasets.delete(dataset.id)
    dataset = team.admin.datasets.create("evals", [{"input": "Hi", "ideal": "Hello"}])
    assert [row.expected_output for row in team.admin.datasets.rows(dataset.id)] == ["Hello"]
    team.admin.datasets.delete(dataset.id)
    with pytest.raises(proofboard.ProofboardError, match="There is no key `limt`"):
        team.admin.datasets.create("nested", {"file": path, "limt": 1})
    with path.open("wb") as file:
        file.truncate(300_000_000)
    with pytest.raises(proofboard.ProofboardError, match=r"300,000,000 bytes in `größer\.json`"):
        team.admin.datasets.create("large", path)


def test_a_version_and_a_deleted_board_are_restored(team):
    client = team.admin
    board = client.boards.create("versioned", [{"prompt": "Greet {{input}}"}], numbered_rows(1))
    client.runs.wait(client.runs.start(board.id).id)
    column = client.boards.update_column(client.boards.columns(board.id)[0].id, prompt="Hail {{input}}")
    [first] = client.column_versions.list(board.id, column.id)
    assert (first.number, first.result.answers) == (1, 1)
    assert [one.setting for one in client.column_versions.compare(first.id, column.id)] == ["messages"]
    replaced = client.column_versions.restore(first.id)
    assert client.column_versions.add_as_column(replaced.id).messages == column.messages

    client.boards.set_description(board.id, "Salutes")
    client.boards.delete(board.id)
    [item] = client.trash.list(board.id)
    assert [client.trash.restore(item.id)] == list(client.boards.list("salutes hail"))
    client.boards.delete(board.id)
    client.trash.delete(board.id)
    assert list(client.trash.list(board.id)) == []
