"""The board's `providers`. Without consent, a key of the user's goes only to the address that it is for."""

import re
from dataclasses import dataclass, field
from urllib.parse import quote, urlencode, urlsplit

from app.core.jsontext import Json
from app.core.names import unused_name
from app.files.promptfoo.entries import Unsupported
from app.files.promptfoo.environment import variable_named
from app.files.promptfoo.nunjucks import has_tags
from app.files.promptfoo.providers import Provider
from app.files.promptfoo.reading import Reading, Secret
from app.files.promptfoo.variables import compact
from app.files.promptfoo.vendors import VENDORS, Vendor
from app.providers.routes import file_header_variable, file_key_variable
from app.providers.values import clean_url, same_address
from app.providers.wire.registry import provider_kinds

KEYS = (
    *("apiKey", "apiKeyEnvar", "apiKeyRequired", "apiBaseUrl", "apiHost", "apiVersion", "headers"),
    *("organization", "region", "projectId", "cost", "inputCost", "outputCost"),
)
CREDENTIAL = re.compile(r"(?i)(auth|authorization|cookie|key|token|secret|password)$")
_PROJECT_VARIABLES = ("VERTEX_PROJECT_ID", "GOOGLE_PROJECT_ID", "GOOGLE_CLOUD_PROJECT")


@dataclass(frozen=True, slots=True)
class _Key:
    """The user's `variable`, which the file may have asked for by name, or else the file's `template`."""

    variable: str | None = None
    template: str = field(default="", repr=False)
    is_asked: bool = field(default=True, compare=False)


def _name_at(url: str) -> str:
    """No two hosts give the same PROOFBOARD_KEY_ variable, so a key that is set for one reaches no other."""
    return "at " + re.sub(r"[^a-z0-9.:]", r"\g<0>\g<0>", urlsplit(url).netloc.rpartition("@")[2].lower())


def _azure_url(url: str, deployment: str, version: str) -> str:
    """The kind adds the API's path to a resource's bare endpoint, but not to a gateway's own path."""
    if (path := urlsplit(url).path) and "/openai" not in path:
        url += f"/openai/deployments/{quote(deployment, safe='')}" if version else "/openai/v1"
    return f"{url}?{urlencode({'api-version': version})}" if version else url


class Connections:
    """`concurrency` is the file's `maxConcurrency`."""

    def __init__(self, reading: Reading, concurrency: int | None) -> None:
        self._reading, self._users, self._concurrency = reading, reading.environment.users, concurrency
        self._names: dict[tuple[str, _Key], str] = {}
        self._providers: dict[str, dict[str, Json]] = {}
        # As the environment's variables alone would set them up.
        self._usual: dict[str, dict[str, Json]] = {}

    def name_for(self, provider: Provider, vendor: Vendor, model: str) -> str:
        own = self._reading.environment.own | {
            key: one.text() for key, one in provider.entry["env"].fields().items()
        }
        usual = self._usual_url(vendor)
        if not ((url := self._chosen_url(provider, vendor, own) or usual) or vendor.region_variables):
            advice = f"Give it `apiHost`, or set {vendor.url_variables[0]}."
            raise Unsupported(provider.id, provider.entry, f"It has no address. {advice}")
        key, fields = self._key(provider, vendor, own), self._fields(provider, vendor, model, url, own)
        if (name := self._names.get(identity := (compact(fields), key))) is None:
            name = vendor.name if same_address(url, usual) else _name_at(url or "")
            self._names[identity] = name = unused_name(name, set(self._providers))
            self._providers[name] = self._without_secret_headers(provider, name, fields)
            self._give_key(provider, name, vendor, url, key)
            kind = provider_kinds()[vendor.kind]
            if name == vendor.kind and key.variable and key.variable == kind.key_variable:
                given = self._users.get(kind.url_variable or "")
                address = vendor.address(given, is_host=False) if given else vendor.url
                self._usual[name] = {"kind": vendor.kind, "base_url": address}
        if prices := _prices(provider):
            self._providers[name].setdefault("prices", {})[model] = prices
        return name

    def declared(self) -> dict[str, dict[str, Json]]:
        """Leaves out those that the environment sets up anyway, so that the board needs no other variable."""
        plain = [name for name, fields in self._providers.items() if fields == self._usual.get(name)]
        for name in plain:
            self._reading.keys.pop(file_key_variable(name), None)
        return {name: fields for name, fields in self._providers.items() if name not in plain}

    def _fields(
        self, provider: Provider, vendor: Vendor, model: str, url: str | None, own: dict[str, str]
    ) -> dict[str, Json]:
        def given(key: str, *variables: str) -> str:
            written = provider.setting(key).text() or next(
                (own[one] for one in variables if own.get(one)), ""
            )
            if not written or variable_named(written) in variables:
                return next(filter(None, map(self._users.get, variables)), "")
            return self._reading.environment.render(written, {})

        if vendor.kind == "azure" and url:
            url = _azure_url(url, model, given("apiVersion"))
        headers = {name: entry.text() for name, entry in provider.setting("headers").fields().items()}
        if organization := provider.setting("organization").text():
            headers["OpenAI-Organization"] = organization
        is_vertex = vendor.kind == "vertex"
        fields = {
            "kind": vendor.kind,
            "base_url": url,
            "region": vendor.region_variables
            and (given("region", *vendor.region_variables) or "us-central1" * is_vertex),
            "project": is_vertex and given("projectId", *_PROJECT_VARIABLES),
            "headers": headers,
            "concurrency": self._concurrency,
        }
        return {key: value for key, value in fields.items() if value}

    def _without_secret_headers(
        self, provider: Provider, name: str, fields: dict[str, Json]
    ) -> dict[str, Json]:
        kept = {key: value for key, value in fields.items() if key != "headers"}
        for header, value in fields.get("headers", {}).items():
            if CREDENTIAL.search(header) or has_tags(value):
                kept.setdefault("secret_headers", []).append(header)
                secret = Secret(
                    self._reading.environment.render(value, {}), f"the `{header}` in {provider.entry.place}"
                )
                self._reading.keys[file_header_variable(name, header)] = secret
            else:
                kept.setdefault("headers", {})[header] = value
        return kept

    def _usual_url(self, vendor: Vendor) -> str | None:
        for variable in vendor.url_variables:
            if self._users.get(variable):
                return vendor.address(self._users[variable], is_host=variable.endswith("_HOST"))
        return vendor.url

    def _chosen_url(self, provider: Provider, vendor: Vendor, own: dict[str, str]) -> str | None:
        given = {key: provider.setting(key).text() for key in ("apiHost", "apiBaseUrl")}
        for key, template in (given | {name: own.get(name, "") for name in vendor.url_variables}).items():
            variable = variable_named(template)
            is_usual = variable in vendor.url_variables and own.get(variable or "", template) == template
            url = (
                self._users.get(variable or "")
                if is_usual
                else self._reading.environment.render(template, {})
            )
            if url:
                address = vendor.address(url, is_host=key.upper().endswith("HOST"))
                with provider.entry.placing():
                    return clean_url(address)
        return None

    def _key(self, provider: Provider, vendor: Vendor, own: dict[str, str]) -> _Key:
        template, named = provider.setting("apiKey").text(), provider.setting("apiKeyEnvar").text()
        variable = variable_named(template) if template else named
        if template and not variable:
            return _Key(template=template)
        is_asked = bool(variable)
        if not variable:
            usual = [name for name in vendor.key_variables if name in own or self._users.get(name)]
            variable = next(iter([*usual, *vendor.key_variables]), None)
        if variable in own:
            return _Key(inner) if (inner := variable_named(own[variable])) else _Key(template=own[variable])
        return _Key(variable, is_asked=is_asked)

    def _give_key(self, provider: Provider, name: str, vendor: Vendor, url: str | None, key: _Key) -> None:
        environment, target, variable = self._reading.environment, file_key_variable(name), key.variable
        if self._users.get(target):
            return
        if variable is None:
            if key.template:
                source = f"the key in {provider.entry.place}"
                self._reading.keys[target] = Secret(environment.render(key.template, {}), source)
            return
        # Without an address, it is a cloud's own.
        owners = [one for one in (VENDORS.values() if url else [vendor]) if variable in one.key_variables]
        if any(same_address(url, self._usual_url(one)) for one in owners):
            # A server on the user's own machine or network may need no key.
            if (url or "").startswith("https://") and not self._users.get(variable):
                self._reading.unset_keys.append(variable)
            # A cloud is also reached without a key, as the machine's own identity.
            if url or self._users.get(variable):
                self._reading.keys[target] = Secret(self._users.get(variable, ""), f"${variable}")
        elif key.is_asked or environment.allows(variable):
            self._reading.keys[target] = Secret(environment.of_user(variable) or "", f"${variable}")
        elif self._users.get(variable):
            reason = (
                f"It is not sent to {urlsplit(url or '').hostname}, which the file chose. If it is needed, "
                f"add --allow-env {variable}, or set {target}."
            )
            self._reading.note(variable, provider.entry, reason, harmless=True)


def _prices(provider: Provider) -> dict[str, float] | None:
    """promptfoo's are for one token, and a board's for a million."""
    given = {
        side: provider.setting(f"{side}Cost") or provider.setting("cost") for side in ("input", "output")
    }
    if not all(type(entry.value) in (int, float) for entry in given.values()):
        return None
    return {side: round(entry.value * 1e6, 9) for side, entry in given.items()}
