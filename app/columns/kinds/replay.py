"""A column that sends each row's own request to its model."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace

from app.columns.kinds.prompt import Prompt
from app.columns.kinds.traced import TRACE
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.wire.messages import ChatRequest, Route
from app.providers.wire.reasoning import default_max_tokens
from app.providers.wire.validation import check_params, check_response_format, check_tools
from proofboard.rendering import templates

_MOST_ROOM_TOKENS = 16_000


def check_settings(fields: Mapping[str, Json], limits: Limits) -> None:
    """Of a row's input. Its parameters pass the check of a column's, so that a budget holds."""
    with within(place="The field `params`"):
        check_params(fields.get("params") or {}, limits)
    with within(place="The field `tools`"):
        check_tools(fields.get("tools") or None)
    with within(place="The field `response_format`"):
        check_response_format(fields.get("response_format") or None)


def _fields(case: Case) -> Mapping[str, Json]:
    return case.input if isinstance(case.input, dict) else {}


def _recorded_tokens(case: Case) -> int:
    with suppress(KeyError):
        if isinstance(tokens := templates.find(case.metadata, f"{TRACE}.output_tokens"), int):
            return tokens
    return 0


class Replay(Prompt):
    """A model, called with each row's own tools, response format and parameters. The column's own win."""

    title = "Replay"
    fields = ("provider_id", "model", "messages", "params")

    def inspect(self, case: Case, limits: Limits) -> None:
        super().inspect(case, limits)
        check_settings(_fields(case), limits)

    def request(self, case: Case) -> ChatRequest:
        own = _fields(case)
        given = {**(own.get("params") or {}), **self.config.params}
        # With null a column takes away a parameter that its model refuses.
        params = {name: value for name, value in given.items() if value is not None}
        # The call had no ceiling, and our default one would cut off a replay that is only as long.
        room = min(2 * _recorded_tokens(case), _MOST_ROOM_TOKENS)
        if "max_tokens" not in params and room > default_max_tokens(self.config.model or "", params):
            params["max_tokens"] = room
        return replace(
            super().request(case),
            params=params,
            tools=own.get("tools") or None,
            response_format=own.get("response_format") or None,
        )

    def reuse_key(self, routes: Mapping[str, Route], case: Case) -> str:
        route = routes[self.route_id or ""]
        return jsontext.digest(route.kind, route.base_url, jsontext.dump(asdict(self.request(case))))


KIND = Replay
