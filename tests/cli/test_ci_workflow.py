import shlex
import shutil
from pathlib import Path

from tests.docs.following import documented_job
from tests.support.board_files import Command, numbered_rows, write_board
from tests.support.fake_provider import Answer, echo

KEY = "sk-a-key-that-must-not-be-cached"


def test_the_documented_workflow_caches_answers_and_no_secret(capsys, fake, tmp_path, monkeypatch):
    job = documented_job("compare")
    [step] = [step for step in job["steps"] if step.get("name") == "Compare"]
    [cached] = {step["with"]["path"] for step in job["steps"] if "cache" in step.get("uses", "")}
    command = Command(job["env"] | dict.fromkeys(step["env"], KEY) | {"OPENAI_BASE_URL": fake.url}, capsys)
    columns = [{"model": "small", "prompt": text} for text in ("Say {{input}}", "{{input}}")]
    monkeypatch.chdir(tmp_path)
    Path("evals").mkdir()
    write_board(Path("evals"), fake, providers={}, columns=columns, rows=numbered_rows(8)).rename(
        "evals/board.yaml"
    )

    refusal = Answer(status=400, body={"error": {"message": f"Not with {KEY}"}})
    fake.respond = lambda call: refusal if call.prompt == "word0" else echo(call)
    assert command(*shlex.split(step["run"])[1:]).status == 3
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert "secret.key" not in {path.name for path in files}
    assert not any(KEY.encode() in path.read_bytes() for path in files)

    shutil.copytree(cached, "cache")
    shutil.rmtree(cached)
    shutil.copytree("cache", cached)
    fake.respond = echo
    assert command(*shlex.split(step["run"])[1:]).status == 0
    assert "16 answers, 15 reused" in Path("summary.md").read_text()
