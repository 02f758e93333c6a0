"""A real OpenID Connect provider, and a browser's part in signing in through it.

settings = register(issuer, PUBLIC_URL)  # `issuer` is a fixture
ada = await Browser(api).sign_in(account("ada", groups=["team"]))
await ada.api.query("{ viewer { role } }")
"""

import json
import shutil
import subprocess
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from http.cookies import SimpleCookie
from pathlib import Path

import aiohttp
import pytest
from yarl import URL

from tests.support.api import Api

# Nothing is sent there: `Browser` plays the proxy in front of the server.
PUBLIC_URL = "https://proofboard.test"


@contextmanager
def running_issuer():
    if not (shutil.which("node") and (Path(__file__).parents[2] / "web/node_modules/oidc-provider").exists()):
        pytest.skip("Signing in needs the web client's packages: run `make web`.")
    command = ["node", Path(__file__).with_suffix(".mjs")]
    # It ends when its input is closed.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield next(line.split()[1] for line in process.stdout if line.startswith("issuer "))


def register(issuer, public_url, **metadata):
    """Registers a client, and gives its settings."""
    body = json.dumps({"redirect_uris": [f"{public_url}/auth/callback"], **metadata}).encode()
    request = urllib.request.Request(f"{issuer}/reg", body, {"content-type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
        client = json.load(reply)
    return {
        "PROOFBOARD_PUBLIC_URL": public_url,
        "PROOFBOARD_OIDC_ISSUER": issuer,
        "PROOFBOARD_OIDC_CLIENT_ID": client["client_id"],
        "PROOFBOARD_OIDC_CLIENT_SECRET": client.get("client_secret", ""),
        "PROOFBOARD_OIDC_NAME": "Acme",
        "PROOFBOARD_OIDC_ROLES": "leads=admin, team=editor, lab-team=lab/viewer, typo=edtor",
    }


def account(sub, **claims):
    return {"sub": sub, "name": sub.title(), "email": f"{sub}@example.com", "email_verified": True} | claims


@dataclass
class PersonApi(Api):
    """Sends what the page sends."""

    cookie: str = ""
    person_id: str = ""

    @property
    def headers(self):
        return {"cookie": self.cookie, "origin": PUBLIC_URL, "x-proofboard-person": self.person_id}

    async def websocket(self, **options):
        sent = {"cookie": self.cookie, "origin": PUBLIC_URL}
        return await super().websocket(**{"headers": sent} | options)


class Browser:
    def __init__(self, server):
        self.server, self.cookies = server.with_key(None), SimpleCookie()

    @property
    def cookie(self):
        return "; ".join(f"{name}={one.coded_value}" for name, one in self.cookies.items() if one.value)

    async def request(self, method, path, **headers):
        headers["cookie"] = self.cookie
        reply = await self.server.request(method, path, headers=headers, allow_redirects=False)
        for line in reply.headers.getall("set-cookie", ()):
            self.cookies.load(line)
        return reply

    async def at_issuer(self, claims, changed=None, **asked):
        """Gives the path to which the issuer sends the browser back. `changed` alters what it is asked."""
        begun = await self.request("GET", str(URL("/auth/sign-in").with_query(asked)))
        url = URL(begun.headers["location"]).update_query(changed or {})
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as session:
            while url.host == "127.0.0.1":
                form = {"claims": json.dumps(claims)} if url.path.startswith("/interaction/") else None
                reply = await session.request(
                    "POST" if form else "GET", url, data=form, allow_redirects=False
                )
                assert reply.status == 303, await reply.text()
                url = url.join(URL(reply.headers["location"]))
        return url.raw_path_qs

    async def come_back(self, path):
        self.landed = (await self.request("GET", path)).headers["location"]
        status = (await self.request("GET", "/auth/status?refusal")).json
        self.id, self.refusal = status["personId"], status["refusal"]
        self.api = PersonApi(self.server.url, None, self.server.session, self.cookie, self.id or "nobody")
        return self

    async def sign_in(self, claims, changed=None, **asked):
        return await self.come_back(await self.at_issuer(claims, changed, **asked))

    async def role(self):
        """Or the code of the refusal."""
        answer = await self.api.raw("{ viewer { role } }")
        return (
            answer["errors"][0]["extensions"]["code"]
            if "errors" in answer
            else answer["data"]["viewer"]["role"]
        )
