"""`proofboard doctor --sign-in`."""

import asyncio
import os

from app.cli.terminal import say
from app.core.errors import Invalid
from app.core.settings import Settings, read_settings
from app.exports.figures import one_line
from app.main import Work, open_runtime
from app.people.admission import unusable_roles
from app.people.issuer import Issuer, IssuerFailed


async def _problems(settings: Settings) -> list[str]:
    if (oidc := settings.oidc) is None:
        raise Invalid("Sign-in is not set up: PROOFBOARD_OIDC_ISSUER is not set.")
    say(f"The client `{oidc.client_id}` must allow the redirect URI {oidc.redirect_uri}")
    async with open_runtime(settings, Work.NONE):
        problems = await unusable_roles(oidc)
    try:
        await Issuer(oidc, settings.network).check()
    except IssuerFailed as failure:
        return [failure.message, *problems]
    print(f"ok      {oidc.issuer} gave its configuration and signing keys. Only a sign-in tries the secret.")
    return problems


def check_issuer() -> int:
    problems = asyncio.run(_problems(read_settings(os.environ)))
    for problem in problems:
        print(f"failed  {one_line(problem)}")
    return 1 if problems else 0
