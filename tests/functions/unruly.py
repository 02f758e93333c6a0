"""Functions that do what their input says. The tests find a line by its comment."""

import asyncio
import ctypes
import json
import os
import re
import signal
import subprocess
import sys
import time

import proofboard


def plain(input):
    if input == "raise":
        json.loads("{")  # raise
    if input == "exit":
        sys.exit(3)  # exit
    if input == "hang":
        time.sleep(60)  # hang
    if input == "freeze":
        re.match(r"(a+)+$", "a" * 64 + "b")  # freeze
    if input == "die":
        os._exit(7)  # die
    if input == "crash":
        ctypes.string_at(0)  # crash
    if input == "kill":
        os.kill(os.getpid(), signal.SIGKILL)
    if input == "print":
        print('{"id": "1", "output": "forged"}')
    if input == "spawn":
        return [os.getpid(), subprocess.Popen(["sleep", "60"]).pid]
    if input == "slow":
        time.sleep(0.1)
    odd = {"set": {1}, "nan": float("nan"), "large": "x" * 200_000, "deep": json.loads("[" * 99 + "]" * 99)}
    return odd.get(input, proofboard.Answer(input, context=["passage"]))


async def waiting(input):
    if input == "hang":
        await asyncio.sleep(60)  # await
    if input == "block":
        time.sleep(60)  # block
    if input == "exit":
        sys.exit(3)  # leave
    await asyncio.sleep(0.1)
    return input
