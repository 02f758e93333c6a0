import pytest

from tests.support.fake_provider import Answer


def test_the_starter_runs_on_the_vendor_whose_key_is_set(command, fake, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command.environment |= {"OPENAI_API_KEY": "sk-of-the-test", "OPENAI_BASE_URL": fake.url}
    fake.respond = lambda call: Answer("positive")
    assert "proofboard run board.yaml" in command("init").stderr
    done = command.run("board.yaml", "--json")
    assert done.status == 0
    assert [summary["metrics"][0]["mean"] for summary in done.json["summaries"]] == [0.5, 0.5]
    assert "sk-of-the-test" not in (tmp_path / "board.yaml").read_text()


@pytest.mark.parametrize("variable", ["ANTHROPIC_API_KEY", "GEMINI_API_KEY", "NO_KEY_AT_ALL"])
def test_every_starter_is_accepted_and_priced(command, tmp_path, variable):
    command.environment[variable] = "key-of-the-test"
    assert command("init", tmp_path / "new").status == 0
    total = command.run(tmp_path / "new" / "board.yaml", "--estimate", "--json").json["total"]
    assert (total["calls"], total["unpricedCalls"]) == (16, 0)


def test_it_never_overwrites(command, tmp_path):
    (path := tmp_path / "board.yaml").write_text("mine")
    for target in (path, tmp_path):
        done = command("init", target)
        assert done.status == 2 and "exists" in done.stderr
    assert path.read_text() == "mine"
