"""The commit and the branch that a run is recorded with."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

# CI checks out a commit, on no branch, and names the branch in one of these.
_BRANCH_VARIABLES = (
    "GITHUB_HEAD_REF",
    "GITHUB_REF_NAME",
    "CI_COMMIT_REF_NAME",
    "CIRCLE_BRANCH",
    "BRANCH_NAME",
)
_COMMIT_VARIABLES = ("GITHUB_SHA", "CI_COMMIT_SHA", "CIRCLE_SHA1", "GIT_COMMIT")


def commit_and_branch(folder: Path, environment: Mapping[str, str]) -> tuple[str | None, str | None]:
    """None where neither git nor the CI service says."""

    def ask(arguments: list[str], variables: tuple[str, ...]) -> str | None:
        try:
            answer = subprocess.run(
                ["git", *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=10
            ).stdout.decode(errors="replace")
        except (OSError, subprocess.TimeoutExpired):
            answer = ""
        return answer.strip() or next(filter(None, map(environment.get, variables)), None)

    return (
        ask(["rev-parse", "--quiet", "--verify", "HEAD"], _COMMIT_VARIABLES),
        ask(["symbolic-ref", "--quiet", "--short", "HEAD"], _BRANCH_VARIABLES),
    )
