"""Calling users' functions where their owner started them, for a run that is worked on somewhere else.

A `Host` gives each function a `Pool` of processes, in which `runner` makes the calls. `link` connects a host
to a server. `child` and what it imports also run on the user's own interpreter, so they use nothing but
the standard library of Python 3.9.
"""
