"""Users' own functions. Their code runs in a host (`proofboard.functions`), which connects to the engine.

A job's `FunctionAdapter` and the host's `Connection` may be in different processes, and talk over the bus.
"""
