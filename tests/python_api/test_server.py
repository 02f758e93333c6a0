"""The gate on a team's server, from a job that has only its URL and a narrow key."""

import re
import shlex
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

import proofboard
from tests.docs.following import documented_job
from tests.support.board_files import Command, numbered_rows, write_board
from tests.support.comparing import RUBRIC, answers_in, fair
from tests.support.fake_provider import Answer


def git(*arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", *identity, *arguments], text=True).strip()


def test_the_documented_gate(team, capsys, tmp_path, monkeypatch):
    job = documented_job("gate")
    steps = {step["name"]: shlex.split(step["run"])[1:] for step in job["steps"] if "name" in step}
    settings = {"PROOFBOARD_SERVER": team.url, "PROOFBOARD_API_KEY": team.ci_key}
    assert job["env"].keys() == settings.keys()
    command = Command(settings | {"PROOFBOARD_DATA_DIR": str(tmp_path / "unused")}, capsys)
    monkeypatch.chdir(tmp_path)
    Path("evals").mkdir()

    def commit(prompt):
        board = {"name": "gate", "columns": [{"name": "bot", "prompt": prompt}], "rows": numbered_rows(30)}
        Path("evals/board.yaml").write_text(
            yaml.dump(board | {"scorers": [{"kind": "exact"}], "margin": 0.2})
        )
        git("add", "evals")
        git("commit", "--message", "Change the prompt")
        return git("rev-parse", "HEAD")

    git("init", "--quiet", "--initial-branch", "main")
    on_main = commit("{{input}}")
    assert "--label main" in command(*steps["Compare with main"]).stderr
    assert command(*steps["Record main"]).status == 0
    [main] = team.admin.runs.list(team.admin.boards.find("gate").id, label="main")
    assert (main.commit, main.branch) == (on_main, "main")
    assert command(*steps["Compare with main"]).status == 0 and len(team.fake.calls) == 30

    git("switch", "--quiet", "--create", "shorter")
    commit("{{input}} ")
    team.fake.respond = lambda call: Answer(
        "wrong" if call.prompt.startswith("word2") else call.prompt.strip()
    )
    done = command(*steps["Compare with main"])
    summary = Path("summary.md").read_text()
    assert done.status == 1 and len(team.fake.calls) == 60
    assert " is worse than baseline: -37 points" in summary and "**Not met:** `B not-worse`" in summary
    assert "rows that got worse" in summary and "Row 3: `word2`" in summary and "Row 2:" not in summary
    assert "This run spent $" in summary and f"`main at commit {on_main[:10]}`" in summary
    [link] = re.findall(r"\[Open the run\]\((.*)\)", summary)
    assert (
        link in done.stdout
        and team.admin.runs.get(link.removeprefix(f"{team.url}/runs/")).branch == "shorter"
    )
    # The board stays main's, and the job keeps nothing.
    assert team.admin.prompts.get(team.admin.boards.find("gate").id, "bot").messages[0].content == "{{input}}"
    assert not Path("unused").exists()


def test_refusals_name_their_cause(team, capsys, tmp_path):
    board = write_board(tmp_path, team.fake, name="refused", columns=[{"prompt": "{{missing}}"}])

    def refusal(key, url=team.url):
        done = Command({"PROOFBOARD_API_KEY": key}, capsys).run(board, "--server", url)
        assert done.status == 2 and (not key or key not in done.stderr)
        return done.stderr

    assert re.search(r"board.json, line \d+.*missing", refusal(team.ci_key))
    assert "Set PROOFBOARD_API_KEY" in refusal("")
    assert "Check PROOFBOARD_API_KEY" in refusal("not-the-key")
    assert "`playground.create`" in refusal(team.key("reader", ["playground.get"]))
    assert "takes no board files" in refusal(team.ci_key, f"{team.url}/api")
    write_board(tmp_path, team.fake, name="refused", providers={"mine": {"kind": "anthropic"}})
    assert "A server uses its own providers" in refusal(team.ci_key)
    assert "refused" not in [one.name for one in team.admin.boards.list()] and not team.fake.calls


@pytest.mark.usefixtures("local")
def test_require_shows_the_rows_that_a_pairwise_judge_found_worse(team):
    team.fake.respond = lambda call: fair(*answers_in(call))
    columns = {"old": lambda input: "quality 2", "new": lambda input: f"quality {input}"}
    scorers = [{"kind": "pairwise", **RUBRIC}]
    result = proofboard.run("pairs", columns, list("321"), scorers, server=team.url, key=team.code_key)
    with pytest.raises(AssertionError, match=r"(?s)worst rows, of 1:\s+Row 3.*'quality 2'.*'quality 1'"):
        result.require("new better")


@pytest.mark.usefixtures("local")
def test_two_branches_run_their_own_code_on_one_board_at_once(team):
    both = threading.Barrier(2, timeout=60)

    def branch(word):
        def answer(input):
            if input == "word0":
                both.wait()
            return word

        columns = {"bot": {"function": answer, "isolate": False}}
        return proofboard.run("branches", columns, numbered_rows(3), server=team.url, key=team.code_key)

    with ThreadPoolExecutor() as threads:
        results = list(threads.map(branch, ["one", "two"]))
    assert [{cell["output"] for cell in one.to_dict()["cells"]} for one in results] == [{"one"}, {"two"}]
    assert results[0].url == f"{team.url}/runs/{results[0].id}"
    assert results[0].to_dict()["boardId"] == results[1].to_dict()["boardId"]


@pytest.mark.usefixtures("local")
def test_the_failures_of_a_run_on_a_server_are_shown_and_run_again(team, tmp_path, capsys):
    board = write_board(tmp_path, team.fake, name="loop")
    command = Command({"PROOFBOARD_API_KEY": team.ci_key}, capsys)
    assert f" --server {team.url}\n" in command.run(board, "--server", team.url).stdout
    assert "4 of 4 rows failed." in command("show", board, "--server", team.url).stdout
    assert "output: Say word2" in command("show", "--row", 3, "--server", team.url).stdout

    result = proofboard.run_file(board, row=[2, 4], server=team.url, key=team.ci_key)
    assert result.picked and result.failed_rows == [2, 4]
    assert (
        team.admin.runs.get(result.id).picked == "BY_HAND"
        and team.admin.runs.fields(result.id) == result.fields == []
    )
    with pytest.raises(AssertionError, match="No verdict: these 2 rows were picked by hand"):
        result.require("plain>=1")
    whole = next(run for run in team.admin.runs.list() if not run.picked)
    query = """query($a: ID!, $b: ID!) {
        compareRuns(baselineId: $a, candidateId: $b) { candidateSummary { verdict } }
    }"""
    compared = team.admin.graphql(query, a=whole.id, b=result.id)["compareRuns"]
    assert compared["candidateSummary"]["verdict"].startswith("No verdict")
    with pytest.raises(proofboard.ProofboardError, match="cannot have a label"):
        team.admin.runs.set_label(result.id, "main")


def test_reports_come_from_a_server(team, tmp_path):
    paths = [tmp_path / f"{name}.html" for name in ("output", "run", "board")]
    columns = {"wordy": "Say {{input}}", "plain": "{{input}}"}
    server = {"server": team.url, "key": team.ci_key}
    result = proofboard.run("handed over", columns, numbered_rows(12), ["exact"], output=paths[0], **server)
    team.admin.runs.report(result.id, paths[1])
    team.admin.boards.report(team.admin.boards.find("handed over").id, paths[2])
    with pytest.raises(proofboard.ProofboardError, match="no run"):
        team.admin.runs.report("run_gone", paths[1])
    with pytest.raises(proofboard.ProofboardError, match="cannot be written"):
        team.admin.runs.report(result.id, tmp_path)
    assert all("plain is better than wordy" in path.read_text() for path in paths)
    assert f'href="{result.url}"' in paths[0].read_text()
