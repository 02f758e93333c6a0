"""A script that kills a host's children once the host has gone, however it went.

It reads a line for each process group: the id when it starts, and the id's negative when it has ended.
"""

import os
import signal
import sys

if __name__ == "__main__":
    groups = set()
    for number in map(int, sys.stdin):
        groups.add(number) if number > 0 else groups.discard(-number)
    for group in groups:
        try:  # noqa: SIM105 (importing contextlib would double its start-up time)
            os.killpg(group, signal.SIGKILL)
        except OSError:
            pass
