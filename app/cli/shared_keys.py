"""The one case in which a command gives a board file's provider the key of a vendor's own variable."""

from collections.abc import Iterable, Mapping

from app.files.boards.contents import FileProvider
from app.providers.routes import file_key_variable
from app.providers.values import same_address
from app.providers.wire.registry import provider_kinds


def shared_keys(providers: Iterable[FileProvider], environment: Mapping[str, str]) -> dict[str, str]:
    """OPENAI_API_KEY, for each `responses` provider at the address that this key goes to anyway.

    A server must not do this: its users would escape what an admin allows on the provider `openai`.
    """
    chat, responses = provider_kinds()["openai"], provider_kinds()["responses"]
    key = environment.get(chat.key_variable or "")
    own_address = environment.get(chat.url_variable or "") or chat.usual_url(None)
    # Two names can give one variable, as `a-b` and `a b` do. It is set only if each may have the key.
    may_have: dict[str, bool] = {}
    for one in providers:
        variable, address = file_key_variable(one.name), one.base_url or responses.usual_url(None)
        is_openai = one.kind == "responses" and same_address(address, own_address)
        may_have[variable] = may_have.get(variable, True) and is_openai
    return {name: key for name, may in may_have.items() if may and key and not environment.get(name)}
