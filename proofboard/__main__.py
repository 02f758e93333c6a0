"""Starts the `proofboard` command.

The engine's packages have common names: `app`, `schema` and `workers`. So the wheel keeps them in the folder
`_engine`, which only the command's own process puts on its path.
"""

import gc
import sys
from pathlib import Path


def main() -> int:
    package = Path(__file__).parent
    # In a clone, they lie beside this package.
    engine = package / "_engine" if (package / "_engine").is_dir() else package.parent
    sys.path.insert(0, str(engine))

    from app.cli import entry

    status = entry.main()
    # Python's last collections would only delay the exit, by a twentieth of a short run.
    gc.freeze()
    return status


if __name__ == "__main__":
    # `python -m` puts the working folder first, where a user's `json.py` would replace the real one.
    if not sys.flags.safe_path:
        del sys.path[0]
    sys.exit(main())
