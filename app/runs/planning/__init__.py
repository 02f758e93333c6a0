"""Before a run: what it will do, what that may cost, and storing it."""
