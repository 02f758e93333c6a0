"""The few models that the manual, the examples and `init` name are current, by their vendors' SDKs."""

import inspect
import re
from pathlib import Path
from typing import get_args

from app.providers.wire.messages import Route
from app.providers.wire.prices import price_for

ROOT = Path(__file__).parents[2]
PLACES = (
    "README.md",
    "docs/**/*.md",
    "examples/**/*.md",
    "examples/**/*.yaml",
    "examples/**/*.py",
    "app/cli/**/*.py",
)
NAME = re.compile(r"\b(?:gpt|claude|gemini)-[a-z-]*\d[\w.-]*\w")
# Not offered for use: the manual says what is particular to them.
ONLY_DESCRIBED = {("providers.md", "gpt-4o-mini")}


def current_models():
    from anthropic.resources.messages.messages import DEPRECATED_MODELS
    from anthropic.types import Model
    from google.genai import interactions
    from openai.types.shared import chat_model

    retiring = re.findall(r'"([\w.-]+)"', inspect.getsource(chat_model).partition("Deprecated values")[2])
    assert "gpt-4.1-nano" in retiring
    return {
        "openai": set(get_args(chat_model.ChatModel)) - set(retiring),
        "anthropic": set(get_args(get_args(Model)[0])) - set(DEPRECATED_MODELS),
        "gemini": set(get_args(get_args(interactions.Model)[0])),
    }


def test_every_named_model_is_listed_priced_and_not_retiring():
    paths = [path for place in PLACES for path in ROOT.glob(place)]
    named = {(path.name, name) for path in paths for name in NAME.findall(path.read_text())} - ONLY_DESCRIBED
    usable = {
        name
        for kind, names in current_models().items()
        for name in names
        if price_for(Route("route", kind, None), name)
    }
    assert named and [one for one in named if one[1] not in usable] == []
