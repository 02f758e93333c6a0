"""What the processes of `children.py` run. Its arguments are a module's path and the seconds for an answer.

Each line of input is a JSON list of arguments for that module's `answer`, whose result is a line of output.
"""

import faulthandler
import json
import sys
from importlib.util import module_from_spec, spec_from_file_location


def main(path: str, seconds: int) -> None:
    spec = spec_from_file_location("answering", path)
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    for line in sys.stdin:
        # Unlike a signal handler, this timer fires while native code holds the interpreter's lock.
        faulthandler.dump_traceback_later(seconds, exit=True)
        answer = module.answer(*json.loads(line))
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
