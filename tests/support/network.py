"""A certificate authority, a TLS front for the fake provider, and a proxy: real servers on loopback."""

import asyncio
import ssl
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from yarl import URL

GATEWAY = "gateway.test"


class Authority:
    """`pem` is its certificate, also in the file `path`. `context` is that of a server named `GATEWAY`."""

    def __init__(self, folder, name="Company CA"):
        self._key, self._name = ec.generate_private_key(ec.SECP256R1()), name
        usage = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
        self.pem = self._issue(name, self._key, x509.BasicConstraints(True, None), usage)
        self.path = folder / f"{name}.pem"
        self.path.write_text(self.pem)
        key = ec.generate_private_key(ec.SECP256R1())
        self.server_key = key.private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        ).decode()
        names = x509.SubjectAlternativeName([x509.DNSName(GATEWAY)])
        (chain := folder / f"{name} server.pem").write_text(
            self._issue(GATEWAY, key, names) + self.server_key
        )
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(chain)

    def _issue(self, name, key, *extensions):
        issuer, subject = (x509.Name.from_rfc4514_string(f"CN={one}") for one in (self._name, name))
        now, day = datetime.now(UTC), timedelta(1)
        builder = x509.CertificateBuilder(
            issuer, subject, key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        for extension in extensions:
            builder = builder.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
        # From Python 3.13 on, a chain without these is refused.
        builder = builder.add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False)
        signer = x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key())
        signed = builder.add_extension(signer, False).sign(self._key, hashes.SHA256())
        return signed.public_bytes(serialization.Encoding.PEM).decode()


async def _relay(reader, writer, port, first=b""):
    async def pump(source, sink):
        with suppress(OSError):
            while data := await source.read(2**16):
                sink.write(data)
        sink.close()

    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    far_writer.write(first)
    try:
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))
    finally:
        far_writer.close()


@asynccontextmanager
async def _listening(handle, context=None):
    tasks = []

    def accept(reader, writer):
        tasks.append(asyncio.create_task(handle(reader, writer)))
        tasks[-1].add_done_callback(lambda _: writer.transport.abort())

    server = await asyncio.start_server(accept, "127.0.0.1", 0, ssl=context)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


@asynccontextmanager
async def tls_front(fake, authority):
    """Gives the fake provider's base URL at `GATEWAY`."""
    async with _listening(lambda *ends: _relay(*ends, URL(fake.root).port), authority.context) as port:
        yield f"https://{GATEWAY}:{port}/v1"


@dataclass
class Proxy:
    """It takes every host for this machine. A `refusal` is a status, whose body quotes the request."""

    url: str = ""
    refusal: int | None = None
    heads: list[str] = field(default_factory=list)

    @property
    def targets(self):
        return [head.split()[1] for head in self.heads]

    async def handle(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        self.heads.append(head.decode())
        method, target, _ = head.decode().split(" ", 2)
        if self.refusal:
            writer.write(b"HTTP/1.1 %d No\r\nContent-Length: %d\r\n\r\n%s" % (self.refusal, len(head), head))
            await reader.read()
        elif method == "CONNECT":
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await _relay(reader, writer, int(target.rpartition(":")[2]))
        else:
            await _relay(reader, writer, URL(target).port, head)


@asynccontextmanager
async def open_proxy():
    proxy = Proxy()
    async with _listening(proxy.handle) as port:
        proxy.url = f"http://127.0.0.1:{port}"
        yield proxy
