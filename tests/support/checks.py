"""Grading one output in a test, and a scripted stand-in for a check's paid calls."""

import json

from app.core.cases import Case
from app.core.limits import Limits
from app.providers.wire.messages import Reply
from app.scorers.checks.grades import Subject
from app.scorers.registry import build


def check(kind, **config):
    return build(kind, config, Limits())


def subject(output, expected=None, row="question", metadata=None, **trace):
    return Subject(Case(row, expected, metadata), output, **trace)


def grade(kind, output, expected=None, **config):
    return check(kind, **config).grade(subject(output, expected))


class Script:
    """An `Ask` that gives its replies in turn: text, an object as JSON, a `Reply`, or an error to raise."""

    def __init__(self, *replies):
        self.replies = list(replies)
        self.requests = []

    async def __call__(self, request, via=None):
        self.requests.append(request)
        reply = self.replies.pop(0)
        if isinstance(reply, Exception):
            raise reply
        if isinstance(reply, Reply):
            return reply
        return Reply(reply if isinstance(reply, str) else json.dumps(reply))


def prompt(request):
    return request.messages[-1]["content"]
