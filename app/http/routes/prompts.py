"""The route by which applications fetch a named prompt."""

from starlette.responses import Response

from app.core import jsontext
from app.core.errors import Invalid, did_you_mean
from app.http.responses import json_response
from app.http.rest import Call, route
from app.prompts.names import PRODUCTION, version_number
from app.prompts.queries import fetch_version

_PARAMETERS = ("label", "version")


def _wanted(call: Call) -> str | int:
    """A misspelt parameter is refused, since the answer would else be production's."""
    given = call.request.query_params.multi_items()
    for name, _ in given:
        if name not in _PARAMETERS:
            shown = jsontext.storable(name[:40])
            raise Invalid(f"There is no parameter `{shown}`.{did_you_mean(name, _PARAMETERS)}")
    if given[1:]:
        raise Invalid("Give one `label` or one `version`.")
    name, value = given[0] if given else ("label", PRODUCTION)
    return version_number(value) if name == "version" else value


async def get_prompt(call: Call) -> Response:
    name = call.path("name")
    version = await fetch_version(call.runtime, call.caller, name, _wanted(call))
    # A version never changes, and its id is not used again after its prompt is deleted.
    headers = {"etag": f'"{version.id}"', "cache-control": "private, no-cache"}
    held = {
        tag.strip().removeprefix("W/") for tag in call.request.headers.get("if-none-match", "").split(",")
    }
    if held & {headers["etag"], "*"}:
        return Response(status_code=304, headers=headers)
    facts = {"name": name, "version": version.number, "created_at": version.created_at.isoformat()}
    response = json_response({**facts, "run_id": version.run_id, **jsontext.load(version.content)})
    response.headers.update(headers)
    return response


ROUTES = [route("GET", "/api/v1/prompts/{name}", get_prompt)]
