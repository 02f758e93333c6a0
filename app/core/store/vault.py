"""Encrypts the secrets that must be read back: providers' keys and endpoints' headers."""

import base64
import hashlib
import os
import secrets

from cryptography.fernet import Fernet, InvalidToken

from app.core.errors import Invalid
from app.core.settings import Settings
from app.core.store.models import StoreValue
from app.core.store.writes import write

SECRET_KEY_FILE = "secret.key"
PROOF = "secret_key_proof"


class Vault:
    def __init__(self, secret_key: str) -> None:
        self._fernet = Fernet(base64.urlsafe_b64encode(hashlib.sha256(secret_key.encode()).digest()))

    def seal(self, secret: str) -> str:
        return self._fernet.encrypt(secret.encode()).decode()

    def unseal(self, sealed: str) -> str:
        return self._fernet.decrypt(sealed).decode()

    def opens(self, sealed: str) -> bool:
        try:
            self.unseal(sealed)
        except InvalidToken:
            return False
        return True


async def open_vault(settings: Settings) -> Vault:
    """Call while the store's start-up lock is held. A key other than the store's first is refused."""
    proof = await StoreValue.get_or_none(id=PROOF)
    vault = Vault(settings.secret_key or _key_from_folder(settings, may_create=proof is None))
    if proof is None:
        await write(PROOF, lambda: StoreValue.create(id=PROOF, value=vault.seal(PROOF)))
        return vault
    if not vault.opens(proof.value):
        source = "PROOFBOARD_SECRET_KEY" if settings.secret_key else settings.data_dir / SECRET_KEY_FILE
        raise Invalid(f"{source} is not the secret key that this database was set up with.")
    return vault


def _key_from_folder(settings: Settings, *, may_create: bool) -> str:
    if not settings.uses_sqlite:
        raise Invalid("PostgreSQL needs PROOFBOARD_SECRET_KEY, the same in every process.")
    path = settings.data_dir / SECRET_KEY_FILE
    if not path.exists():
        if not may_create:
            raise Invalid(f"This database needs its secret key: set PROOFBOARD_SECRET_KEY or restore {path}.")
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
            file.write(secrets.token_urlsafe(32))
            file.flush()
            os.fsync(file.fileno())
    return path.read_text().strip()
