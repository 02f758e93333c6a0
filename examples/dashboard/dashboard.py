"""Prints a line whenever one of an organization's runs moves, and its scores when it ends.

PROOFBOARD_URL=http://127.0.0.1:8000 PROOFBOARD_KEY=… python dashboard.py
"""

import json
import os
import sys
import time
from collections.abc import Iterator
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

UPDATES = "subscription { runUpdates { id status spent board { name } progress { settled total } } }"
SCORES = """query ($id: ID!) {
  run(id: $id) { summaries { column { letter name } verdict metrics { scorerName mean } } }
}"""
ENDED = ("COMPLETED", "CANCELLED", "FAILED")
# The server sends a heartbeat every 5 seconds.
SILENCE_SECONDS = 60
RETRY_SECONDS = 3


def post(query: str, accept: str, **variables: str) -> HTTPResponse:
    headers = {
        "Authorization": f"Bearer {os.environ['PROOFBOARD_KEY']}",
        "Content-Type": "application/json",
        "Accept": accept,
    }
    body = json.dumps({"query": query, "variables": variables}).encode()
    request = Request(f"{os.environ['PROOFBOARD_URL'].rstrip('/')}/graphql", body, headers)
    response: HTTPResponse = urlopen(request, timeout=SILENCE_SECONDS)
    return response


def data_of(text: bytes) -> Any:
    result = json.loads(text)
    if "errors" in result:
        sys.exit(result["errors"][0]["message"])
    return result["data"]


def updates() -> Iterator[Any]:
    with post(UPDATES, "text/event-stream") as events:
        for line in events:
            if line.startswith(b"data: "):
                yield data_of(line.removeprefix(b"data: "))["runUpdates"]


def show(text: str) -> None:
    """Names are other people's text, which must not steer the terminal."""
    print("".join(character if character.isprintable() else " " for character in text), flush=True)


def show_scores(run_id: str) -> None:
    with post(SCORES, "application/json", id=run_id) as response:
        run = data_of(response.read())["run"]
    for summary in run["summaries"] if run else ():
        scored = [metric for metric in summary["metrics"] if metric["mean"] is not None]
        means = ", ".join(f"{metric['scorerName']} {metric['mean']:.2f}" for metric in scored)
        column = summary["column"]
        show(f"  {column['letter']} {column['name']}: {means}  {summary['verdict'] or ''}")


def watch() -> None:
    for run in updates():
        name = run["board"]["name"] if run["board"] else run["id"]
        spent = "" if run["spent"] is None else f"${run['spent']}"
        show(f"{name}  {run['status']}  {run['progress']['settled']}/{run['progress']['total']}  {spent}")
        if run["status"] in ENDED:
            show_scores(run["id"])


def main() -> None:
    if not {"PROOFBOARD_URL", "PROOFBOARD_KEY"} <= os.environ.keys():
        sys.exit("Set PROOFBOARD_URL and PROOFBOARD_KEY.")
    while True:
        try:
            watch()
        except (OSError, HTTPException) as failure:
            if isinstance(failure, HTTPError) and failure.code < 500 and failure.code != 429:
                sys.exit(f"The server refused: {failure}. Check PROOFBOARD_URL and PROOFBOARD_KEY.")
            print(f"{failure}. Trying again.", file=sys.stderr)
        time.sleep(RETRY_SECONDS)


if __name__ == "__main__":
    main()
