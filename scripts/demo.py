"""`make demo`: runs a board file and then, on a terminal, serves it."""

import argparse
import os
import socket
import subprocess
import sys
from pathlib import Path

from app.cli.process import DEFAULT_HOST, DEFAULT_PORT

PROOFBOARD = str(Path(sys.executable).with_name("proofboard"))


def free_port() -> int:
    try:
        listener = socket.create_server((DEFAULT_HOST, DEFAULT_PORT))
    except OSError:
        listener = socket.create_server((DEFAULT_HOST, 0))
    with listener:
        return int(listener.getsockname()[1])


def serve() -> None:
    port = str(free_port())
    ask = [PROOFBOARD, "keys", "link", "--url", f"http://{DEFAULT_HOST}:{port}"]
    link = subprocess.check_output(ask, text=True).strip()
    command = [PROOFBOARD, "serve", "--port", port]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        # Its first line says that it is ready.
        if server.stdout and server.stdout.readline():
            print(f"\nSee the board at {link}\nCtrl-C stops the server.", flush=True)
        try:
            sys.exit(server.wait())
        except KeyboardInterrupt:
            # The terminal has sent the server that signal too.
            server.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board")
    parser.add_argument("--build-page", action="store_true", help="run `make web` before serving")
    arguments = parser.parse_args()
    # The demo keeps to its own store, whatever this shell sets for a real one.
    for name in ("DATABASE_URL", "REDIS_URL", "ADMIN_KEY", "SECRET_KEY", "PUBLIC_URL"):
        os.environ.pop(f"PROOFBOARD_{name}", None)

    subprocess.run([PROOFBOARD, "run", arguments.board], check=True)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return
    if arguments.build_page:
        print("\nPreparing the web page…", flush=True)
        subprocess.run(["make", "--silent", "web"], stdout=subprocess.DEVNULL, check=True)
    else:
        print("\nOnly the API is served: the web page needs npm with Node.js 20.19 or later.")
    serve()


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
