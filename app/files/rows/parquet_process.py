"""The program that reads Parquet for `parquet.py`: the file on its input, JSON Lines on its output.

It runs by its path and imports nothing of ours, so that it starts quickly and stays small.
"""

import base64
import json
import math
import sys
from typing import Any

_ROWS_AT_A_TIME = 128
# Where pandas keeps a DataFrame's index.
_INDEX_COLUMN = "__index_level_"
DAMAGED = 3


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        is_map = bool(value) and isinstance(value[0], tuple)
        return {str(key): _plain(item) for key, item in value} if is_map else list(map(_plain, value))
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeDecodeError:
            return base64.b64encode(value).decode()
    # NaN is how pandas says that a value is missing.
    return None if isinstance(value, float) and math.isnan(value) else value


def _write_rows() -> None:
    from arro3.io import read_parquet

    for batch in read_parquet(sys.stdin.buffer, batch_size=_ROWS_AT_A_TIME):
        names = [name for name in batch.schema.names if not name.startswith(_INDEX_COLUMN)]
        for values in zip(*(batch.column(name).to_pylist() for name in names), strict=True):
            row = _plain(dict(zip(names, values, strict=True)))
            sys.stdout.buffer.write(json.dumps(row, ensure_ascii=False, default=str).encode() + b"\n")


def main(seconds: int, memory_bytes: int) -> int:
    if sys.platform == "linux":
        import resource

        for limit, wanted in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_CPU, seconds),
            (resource.RLIMIT_AS, memory_bytes),
        ):
            most = resource.getrlimit(limit)[1]
            if most == resource.RLIM_INFINITY or most > wanted:
                resource.setrlimit(limit, (wanted, wanted))
    try:
        _write_rows()
    except MemoryError:
        raise
    except BaseException:  # A panic of the library's is no `Exception`.
        return DAMAGED
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
